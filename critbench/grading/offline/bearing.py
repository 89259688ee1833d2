"""How copy carries itself, apart from any one word: its pace, its weight, and whether it talks to anyone."""

import re
from collections.abc import Iterator, Sequence

from critbench.grading.offline.grade import FULL, Grade, ramp
from critbench.grading.offline.sentences import length, terms_in
from critbench.grading.offline.vocabulary import GRAMMAR, LEXICON
from critbench.grading.offline.voice import Voice
from critbench.text.document import Document, Sentence

_PERSONAL = LEXICON.words("personal")
_ABSTRACT = re.compile(r"(?:tions?|ments?|ances?|ences?|ity|ities)\b")
_PASSIVE = re.compile(r" (?:is|are|be|been|was|were) (?:\w++(?<=ly) )?\w++(?<=\w\w\wed)")
_CONTRACTION = re.compile(r"'(?:t|re|ll|ve|d|m)\b")
_WORTH_SAYING = 0.97


def bearing(document: Document, sentences: Sequence[Sentence], voice: Voice) -> Grade:
    """What is left of a grade once the copy's manner is set against the voice's traits."""
    words = [word for each in sentences for word in document.words[each.first : each.last]]
    if len(words) < 15:
        return FULL
    share, notes = 1.0, []
    for cost, note in _misfits(words, sentences, voice.traits):
        share *= 1 - cost
        notes += [note] if 1 - cost < _WORTH_SAYING else []
    return Grade(share, " ".join(notes) or "Its manner is close to the brand's.")


def _misfits(words: list[str], sentences: Sequence[Sentence], traits: frozenset[str]) -> Iterator[tuple[float, str]]:
    text = " ".join(words)
    # Weighted by length, so that short labels do not hide long sentences.
    mean = sum(length(each) ** 2 for each in sentences) / len(words)
    usual = 14 if traits & {"terse", "lively"} else 30 if "formal" in traits else 20
    yield 0.35 * ramp(mean, usual, 2.2 * usual), f"Its sentences run to about {mean:.0f} words."
    if "formal" in traits and not traits & {"lively", "casual", "warm"}:
        yield (
            0.3 * ramp(len(_CONTRACTION.findall(text)) / len(words), 0, 0.06),
            "It is chatty, with its contractions.",
        )
    else:
        heavy = sum(len(word) >= 10 for word in words) + len(_ABSTRACT.findall(text)) + 2 * len(_PASSIVE.findall(text))
        bar = 0.04 if traits & {"plain", "lively", "casual", "warm"} else 0.08
        yield (
            0.45 * ramp(heavy / len(words), bar, bar + 0.2),
            "It leans on long words, abstract nouns or the passive.",
        )
    if traits & {"lively", "warm", "casual"} and len(words) > 25:
        personal = sum(map(_PERSONAL.__contains__, words)) / len(words)
        yield 0.25 * ramp(personal, 0.05, 0), "It hardly speaks to its reader."
    if "lively" in traits and len(words) > 25:
        sparks = sum("!" in each.text or "?" in each.text or length(each) < 6 for each in sentences)
        yield (0.2 * ramp(sparks / len(sentences), 0.3, 0), "It is flat: hardly a question, a cry or a short line.")
    content = frozenset().union(*(each.stems for each in sentences)) - GRAMMAR
    particular = len(terms_in(sentences)) / max(len(content), 1)
    yield 0.3 * ramp(particular, 0.5, 0.15), "Many of its words would suit any brand."
