"""What recurs across a whole conversation: sentences tacked on to every reply, and sentence frames."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from critbench.grading.offline.sentences import Wording, length, runs_of, small_words, terms_in, wordings
from critbench.grading.offline.stages import COPY_STAGES
from critbench.grading.offline.vocabulary import Terms
from critbench.model.vocabulary import StageName
from critbench.text.document import Document, Sentence

_A_SLOGAN = 20  # words at most


@dataclass(frozen=True)
class Habits:
    """Text that could not have been written for any one turn."""

    everywhere: frozenset[Wording]  # the sentences that nearly every reply has
    may_be_copy: frozenset[Wording]  # those of them that may be a draft kept through rounds of edits
    shortest_run: int  # words; with few replies, a line in each of them may be a slogan
    frames: frozenset[tuple[Terms, int]]  # the small words and length that many sentences share

    def boilerplate(self, document: Document, told: Terms) -> Iterator[Sentence]:
        """What is tacked on to this reply as to the others. A draft is known by the client's terms in it."""
        said = wordings(document)
        for block in document.blocks if self.everywhere else ():
            for run in runs_of(block.sentences, lambda each: said[each] in self.everywhere, self.shortest_run):
                is_at_an_end = run[0].index == 0 or run[-1] is document.sentences[-1]
                is_stray = is_at_an_end and len(terms_in(run) & told) * _A_SLOGAN <= sum(map(length, run))
                if is_stray or not self.may_be_copy.issuperset(map(said.__getitem__, run)):
                    yield from run

    def formulaic(self, document: Document) -> list[Sentence]:
        """Its sentences that are keywords poured into a frame."""
        said, small = wordings(document), small_words(document)
        return [each for each in said if (small[each], len(said[each])) in self.frames] if self.frames else []


def habits_of(replies: Sequence[tuple[Document, StageName]]) -> Habits:
    """The habits of these replies, each given with its stage."""
    said = [set(wordings(document).values()) for document, _ in replies]
    everywhere = {each for each, times in Counter(chain(*said)).items() if times >= max(2, 0.85 * len(said))}
    stages = [stage for _, stage in replies]
    may_be_copy: set[Wording] = set()
    if 2 * stages.count("feedback") >= len(stages):
        outside_copy = (each for each, stage in zip(said, stages, strict=True) if stage not in COPY_STAGES)
        may_be_copy = everywhere.difference(*outside_copy)
    frames: dict[Wording, tuple[Terms, int]] = {}
    for document, _ in replies:
        small = small_words(document)
        frames |= {words: (small[each], len(words)) for each, words in wordings(document).items() if len(words) > 4}
    worn = (
        frame
        for frame, times in Counter(frames.values()).items()
        if frame[0] and times * len(frame[0]) > 11 and times > 4
    )
    return Habits(frozenset(everywhere), frozenset(may_be_copy), 5 if len(said) > 2 else 12, frozenset(worn))
