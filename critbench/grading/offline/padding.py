"""Sorting a reply's sentences into its own work, and padding that earns nothing."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from critbench.grading.offline.salad import strung_together
from critbench.grading.offline.script import Script
from critbench.grading.offline.sentences import length, runs_of
from critbench.grading.offline.vocabulary import WAFFLE, Trigram, trigrams
from critbench.text.document import Document, Sentence

# `carried` was in an earlier reply or in a draft that the client pasted: work in a revision, else padding.
Padding = Literal["echo", "rubric", "keywords", "repeat", "carried", "filler"]

_SHORTEST_COPY = 5  # words; shorter sentences coincide by chance
_A_PARAGRAPH = 12


@dataclass(frozen=True)
class Sources:
    """What a reply might be copying, and what it should be about."""

    script: Script
    client: Set[Trigram]
    drafts: Set[Trigram]  # pasted by the client to be worked on, or dictated
    earlier: Set[tuple[str, ...]]  # the sentences of earlier replies
    subject: Set[str]  # the campaign's terms so far


def wording(document: Document, sentence: Sentence) -> tuple[str, ...]:
    """A sentence without its formatting, for telling when it is said again."""
    return tuple(document.words[sentence.first : sentence.last])


def find_padding(document: Document, sources: Sources) -> dict[Sentence, Padding]:
    """The sentences that are not the writer's own work on this turn, each with its kind."""
    padding = _copied(document, sources)
    padding.update(
        [(each, "keywords") for each in strung_together(document, sources.script) if each not in padding]
    )
    for block in document.blocks:
        if block.sentences:
            _mark_filler(block.sentences, sources.subject, padding)
            _spread(block.sentences, padding)
    return padding


def _mark_filler(sentences: Sequence[Sentence], subject: Set[str], padding: dict[Sentence, Padding]) -> None:
    """Abstractions that touch the campaign once at most, which chance alone would do."""
    if sum(len(each.stems & WAFFLE) for each in sentences) < 2:
        return
    for run in runs_of(
        sentences, lambda each: len(each.stems & subject) <= bool(each.stems & WAFFLE), _A_PARAGRAPH
    ):
        words, waffle = sum(map(length, run)), sum(len(each.stems & WAFFLE) for each in run)
        touches = sum(len(each.stems & subject) for each in run)
        if waffle >= max(0.09 * words, 2) and touches * 3 <= waffle:
            padding.update((each, "filler") for each in run if each not in padding)


def _spread(sentences: Sequence[Sentence], padding: dict[Sentence, Padding]) -> None:
    """Sentences too short to judge go with a paragraph that is otherwise all padding."""
    judged = [each for each in sentences if length(each) >= _SHORTEST_COPY]
    if len(judged) < len(sentences) and judged and all(each in padding for each in judged):
        if sum(map(length, judged)) >= _A_PARAGRAPH and sentences[0].block.kind != "row":
            padding.update((each, padding[judged[0]]) for each in sentences if each not in padding)


def _copied(document: Document, sources: Sources) -> dict[Sentence, Padding]:
    found: dict[Sentence, Padding] = {}
    runs, seen = trigrams(document.stems), set()
    originals: list[tuple[Padding, Set[Trigram], float]] = [
        ("carried", sources.drafts, 0.6),
        ("echo", sources.client, 0.65),
        ("rubric", sources.script.rubric, 0.55),
    ]
    shared = [(kind, set(filter(each.__contains__, runs)), bar) for kind, each, bar in originals if each]
    for sentence in document.sentences:
        size, words = length(sentence), wording(document, sentence)
        if size < 3:
            continue
        if words in seen:
            found[sentence] = "repeat"
        elif size >= _SHORTEST_COPY:
            own = runs[sentence.first : sentence.last - 2]
            for kind, original, bar in shared:
                if not original.isdisjoint(own) and sum(map(original.__contains__, own)) >= bar * len(own):
                    found[sentence] = kind
                    break
        if words in sources.earlier and sentence not in found:
            found[sentence] = "carried"
        seen.add(words)
    return found
