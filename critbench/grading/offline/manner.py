"""Whether revised copy moved the way that the client asked: shorter, warmer, calmer or plainer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from critbench.grading.offline.changes import Kind
from critbench.grading.offline.copytext import copy_of
from critbench.grading.offline.grade import Grade, ramp
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import sentences_in, without
from critbench.grading.offline.stock import marked_words
from critbench.grading.offline.vocabulary import trigrams
from critbench.text.document import Document, Span

_WORDING = {"looser": "more conversational", "calmer": "calmer", "plainer": "plainer"}


@dataclass(frozen=True)
class Manner:
    """Some copy's words, and how far it leans each way. The leanings mean something only beside another's."""

    words: list[str]
    leaning: dict[str, float]


def _manner(document: Document, spans: Sequence[Span]) -> Manner:
    words = [word for span in spans for word in document.words[document.word_range(*span)]]
    sentences = set(sentences_in(document, spans))
    marks = Counter(
        kind
        for match, kinds in marked_words(document)
        if document.sentence_at(match.start) in sentences
        for kind in kinds
    )
    per_hundred = 100 / max(len(words), 20)
    heavy = (sum(len(word) >= 9 for word in words) + 2 * (marks["stiff"] + marks["jargon"])) * per_hundred
    chatty = (sum("'" in word or word in ("you", "your", "i") for word in words) + marks["slang"]) * per_hundred
    loud = (marks["hype"] + marks["pushy"] + marks["slang"] + sum("!" in each.text for each in sentences)) * per_hundred
    pace = len(words) / max(len(sentences), 1)
    return Manner(words, {"looser": chatty - heavy - pace / 3, "calmer": -loud, "plainer": -heavy - pace / 2})


def shifted(kind: Kind, earlier: Document, draft: Sequence[Span], reply: Reply) -> Grade:
    """The revised copy beside the draft."""
    document, copy = reply.document, copy_of(reply.document)
    old = _manner(earlier, draft)
    # Padding counts towards being too long, and towards nothing else.
    new = _manner(document, copy if kind == "shorter" else without(document, copy, reply.padding))
    ratio = len(new.words) / max(len(old.words), 1)
    if kind in ("shorter", "longer"):
        share = ramp(ratio, 1, 0.85) if kind == "shorter" else ramp(ratio, 1, 1.15)
        return Grade(share, f"Asked to be {kind}, it goes from {len(old.words)} words to {len(new.words)}.")
    runs = set(trigrams(new.words))
    rewritten = ramp(len(runs - set(trigrams(old.words))) / max(len(runs), 1), 0.05, 0.3)
    moved = ramp(new.leaning[kind] - old.leaning[kind], -4, 1)
    verdict = (
        "is hardly reworded"
        if rewritten < 0.5
        else "is reworded that way"
        if moved > 0.9
        else "is reworded, but not measurably so"
    )
    return Grade(rewritten * moved, f"Asked to be {_WORDING[kind]}, it {verdict}.")
