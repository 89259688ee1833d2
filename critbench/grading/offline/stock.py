"""Worn phrases, and words that belong to one register or another."""

from functools import cache
from math import exp

from critbench.grading.offline.grade import Grade, counted, listed
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.vocabulary import LEXICON
from critbench.text.document import Document, per_document
from critbench.text.mentions import standing
from critbench.text.phrases import Match, Phrases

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
def _lists() -> tuple[Phrases, dict[str, list[str]]]:
    kinds: dict[str, list[str]] = {}
    for name in _LISTS:
        for entry in LEXICON.entries(name):
            kinds.setdefault(entry, []).append(name)
    return Phrases(kinds), kinds


@per_document
def marked_words(document: Document) -> list[tuple[Match, list[str]]]:
    """The listed words and phrases that the text uses, each with the lists that it is on."""
    matcher, kinds = _lists()
    found, done = [], 0
    for match in sorted(matcher.find(document), key=lambda match: (match.start, -match.end)):
        # "Individuals" is officialese, and "individual" is not.
        is_whole = match.certain and match.end - match.start >= len(match.term)
        if is_whole and match.start >= done and standing(document, match.start, match.end) == "use":
            found.append((match, kinds[match.term]))
            done = match.end
    return found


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
