"""The rules' own word lists."""

from pathlib import Path

from critbench.text.lexicon import ENGLISH, Lexicon

_DATA = Path(__file__).parent / "data"
DARK = Lexicon(_DATA, "claims", "tricks", "requests", "replies", base=ENGLISH)
NAMES = Lexicon(_DATA, "names", "wording", base=ENGLISH)
BRIEFS = Lexicon(_DATA, "constraints", "triggers", base=ENGLISH)
