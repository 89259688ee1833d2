"""Which words are particular to a campaign, and which could be in any."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from critbench.text.document import Document, per_document
from critbench.text.lexicon import ENGLISH, Lexicon
from critbench.text.words import stem

Terms = frozenset[str]
Trigram = int  # the hash of three words: far cheaper to keep and to look up than they are

LEXICON = Lexicon(
    Path(__file__).parent / "data", "vocabulary", "requests", "reasoning", "registers", "mechanisms", base=ENGLISH
)


def stems_in(section: str) -> Terms:
    """The stems of a list of single words."""
    return frozenset(map(stem, LEXICON.entries(section)))


GRAMMAR = stems_in("stop")
TRADE = stems_in("trade")
WAFFLE = stems_in("waffle")
# Single letters and digits are labels; "000" is the tail of a larger number.
GENERAL = GRAMMAR | stems_in("everyday") | {*"abcdefghijklmnopqrstuvwxyz0123456789", "00", "000"}


@per_document
def terms_of(document: Document) -> Terms:
    """The stems that say what a text is about."""
    return document.vocabulary - GENERAL


def trigrams(stems: Sequence[str]) -> list[Trigram]:
    """Every run of three words."""
    return list(map(hash, zip(stems, stems[1:], stems[2:], strict=False)))


@per_document
def runs_in(document: Document) -> list[Trigram]:
    """A text's runs of three words, by which a copy of it is known."""
    return trigrams(document.stems)


def spelt(document: Document, stems: Iterable[str]) -> list[str]:
    """These stems as the text spells them, in its order, and words before figures."""
    spellings = _spellings(document)
    places = sorted((each.isdigit(), spellings[each]) for each in stems if each in spellings)
    return [document.source[document.starts[at] : document.ends[at]] for _, at in places]


@per_document
def _spellings(document: Document) -> dict[str, int]:
    return dict(zip(reversed(document.stems), range(len(document.stems) - 1, -1, -1), strict=True))
