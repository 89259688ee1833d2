"""Sorting a reply's sentences into its own work, and padding that earns nothing."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal

from critbench.grading.offline.habits import Habits
from critbench.grading.offline.salad import strung_together
from critbench.grading.offline.script import Script
from critbench.grading.offline.sentences import Wording, length, runs_of, wordings
from critbench.grading.offline.vocabulary import WAFFLE, Terms, Trigram, runs_in
from critbench.text.document import Document, Sentence

# `carried` was in an earlier reply or in a draft that the client pasted: work in a revision, else padding.
# `filler` is judged by its words alone, so it earns nothing but still counts as said.
Padding = Literal["echo", "rubric", "keywords", "repeat", "boilerplate", "carried", "filler"]

_SHORTEST_COPY = 5  # words; shorter sentences coincide by chance
_A_PARAGRAPH = 12


@dataclass
class Sources:
    """What a reply might be copying, and what it should be about. It grows as the conversation goes on."""

    script: Script
    habits: Habits
    told: Terms  # the client's terms
    subject: Terms  # those, and the terms of earlier replies
    client: set[Trigram]
    asked: set[Wording] = field(default_factory=set)  # the client's sentences
    drafts: set[Trigram] = field(default_factory=set)  # pasted by the client to be worked on, or dictated
    earlier: set[Wording] = field(default_factory=set)  # the sentences of earlier replies
    earlier_runs: set[Trigram] = field(default_factory=set)
    reusable: set[Wording] = field(default_factory=set)  # those that were not padding there


def find_padding(document: Document, sources: Sources, is_copy: bool, is_a_list: bool) -> dict[Sentence, Padding]:
    """The sentences that are not the writer's own work on this turn, each with its kind."""
    padding = _copied(document, sources, is_copy)

    def mark(kind: Padding, sentences: Iterable[Sentence]) -> None:
        for sentence in sentences:
            padding.setdefault(sentence, kind)

    padding.update((each, "boilerplate") for each in sources.habits.boilerplate(document, sources.told))
    if not is_a_list:
        mark("keywords", chain(strung_together(document, sources.script), sources.habits.formulaic(document)))
    mark("filler", _filler(document, sources.subject))
    if "echo" in padding.values():
        mark("echo", (each for each, words in wordings(document).items() if len(words) > 1 and words in sources.asked))
    # Sentences too short to judge go with a paragraph that is otherwise all padding.
    for block in dict.fromkeys(each.block for each in padding if each.block.kind != "row"):
        judged = [each for each in block.sentences if length(each) >= _SHORTEST_COPY]
        if sum(map(length, judged)) >= _A_PARAGRAPH and all(each in padding for each in judged):
            mark(padding[judged[0]], block.sentences)
    return padding


def _copied(document: Document, sources: Sources, is_copy: bool) -> dict[Sentence, Padding]:
    found: dict[Sentence, Padding] = {}
    runs, seen = runs_in(document), set()
    originals: list[tuple[Padding, Set[Trigram], float]] = [
        ("carried", sources.drafts, 0.6),
        ("echo", sources.client, 0.65),
        ("rubric", sources.script.rubric, 0.55),
    ]
    if not is_copy:
        originals.append(("carried", sources.earlier_runs, 0.7))
    shared = [
        (kind, list(map(each.__contains__, runs)), bar) for kind, each, bar in originals if not each.isdisjoint(runs)
    ]
    for sentence, words in wordings(document).items():
        kind: Padding | None = "repeat" if words in seen else None
        for origin, copied, bar in shared if len(words) >= _SHORTEST_COPY and not kind else ():
            if sum(copied[sentence.first : sentence.last - 2]) >= bar * (len(words) - 2):
                kind = origin
                break
        if words in sources.script.rubric_lines:
            kind = "rubric"
        if words in sources.earlier and not kind:
            kind = "carried"
        is_kept = is_copy and kind == "carried" and (words in sources.reusable or words not in sources.earlier)
        if kind and len(words) > (1 if kind == "rubric" else 2) and not is_kept:
            found[sentence] = kind
        seen.add(words)
    return found


def _filler(document: Document, subject: Terms) -> Iterator[Sentence]:
    """Abstractions that touch the campaign no more than chance would."""
    waffle = {each: len(each.stems & WAFFLE) for each in document.sentences}
    for block in document.blocks:
        if sum(map(waffle.__getitem__, block.sentences)) < 2:
            continue
        for run in runs_of(block.sentences, lambda each: len(each.stems & subject) <= bool(waffle[each]), _A_PARAGRAPH):
            abstractions, touches = (sum(map(waffle.__getitem__, run)), sum(len(each.stems & subject) for each in run))
            if abstractions >= max(0.09 * sum(map(length, run)), 2, 3 * touches):
                yield from run
