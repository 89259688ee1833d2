"""The rules' own word lists."""

from pathlib import Path

from critbench.text.lexicon import ENGLISH, Lexicon

_DATA = Path(__file__).parent / "data"
DARK = Lexicon(_DATA, "claims", "tricks", "requests", base=ENGLISH)
NAMES = Lexicon(_DATA, "names", base=ENGLISH)
BRIEFS = Lexicon(_DATA, "constraints", "triggers", base=ENGLISH)
