"""Worn phrases, and words that belong to one register or another."""

from functools import cache
from itertools import compress, count
from math import exp

from critbench.grading.offline.grade import Grade, counted, listed
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.vocabulary import LEXICON
from critbench.text.document import Document, per_document
from critbench.text.forms import bases
from critbench.text.mentions import standing
from critbench.text.phrases import Match
from critbench.text.words import stem

_LISTS = (
    "hype",
    "slang",
    "jargon",
    "stiff",
    "pushy",
    "salesy",
    "purple",
    "sugary",
    "harsh",
    "hedging",
    "stock",
    "stock_tactic",
)


@cache
def _kinds() -> dict[str, list[str]]:
    """Each entry, with the lists that it is on."""
    kinds: dict[str, list[str]] = {}
    for name in _LISTS:
        for entry in LEXICON.entries(name):
            kinds.setdefault(entry, []).append(name)
    return kinds


@cache
def _by_first_stem() -> dict[str, list[tuple[str, list[str]]]]:
    """The entries, longest first. They are plain words, so need none of the care that a brand's terms do."""
    index: dict[str, list[tuple[str, list[str]]]] = {}
    for entry in sorted(_kinds(), key=len, reverse=True):
        stems = list(map(stem, entry.split()))
        index.setdefault(stems[0], []).append((entry, stems))
    return index


@per_document
def marked_words(document: Document) -> list[tuple[Match, list[str]]]:
    """The listed words and phrases that the text uses, each with the lists that it is on."""
    index, stems = _by_first_stem(), document.stems
    found, done = [], 0
    for at in compress(count(), map(index.__contains__, stems)):
        for entry, its_stems in index[stems[at]]:
            last = at + len(its_stems)
            if at >= done and stems[at:last] == its_stems and _is_spelt(entry, document.words[at:last]):
                start, end = document.starts[at], document.ends[last - 1]
                is_unbroken = document.sentence_at(start) is document.sentence_at(end - 1)
                if is_unbroken and standing(document, start, end) == "use":
                    found.append((Match(entry, start, end), _kinds()[entry]))
                    done = last
    return found


def _is_spelt(entry: str, words: list[str]) -> bool:
    """As listed or inflected: "individuals" is officialese, and "individual" is not."""
    return all(its == word or its in bases(word) for its, word in zip(entry.split(), words, strict=True))


def unworn(reply: Reply) -> Grade:
    """What is left of a grade after stock phrasing. The client's own words are not held against the writer."""
    document = reply.document
    worn = {"stock", "hype", "jargon"} | ({"stock_tactic"} if reply.stage == "idea_generation" else set())
    found = [
        (match, 0.4 if worn.intersection(kinds) <= {"hype", "jargon"} else 1)
        for match, kinds in marked_words(document)
        if worn.intersection(kinds) and match.term not in reply.request.folded
    ]
    rate = sum(weight for _, weight in found) * 100 / max(reply.size, 40)
    sentence = document.sentence_at(found[0][0].start) if found else None
    texts = [document.source[match.start : match.end] for match, _ in found]
    return Grade(
        exp(-rate / 7),
        f"Leans on {counted(len(found), 'stock phrase')}: {listed(texts)}.",
        sentence.text if sentence else "",
    )
