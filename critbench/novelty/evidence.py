"""From hits to matches that a person can read, and which of those mean recycled copy."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from critbench.novelty.definition import LENGTHS, LONGEST_SPAN, SHORTEST_SPAN
from critbench.novelty.hits import Hit, combine
from critbench.novelty.result import Match
from critbench.novelty.shard import Shard
from critbench.novelty.words import split_words, stop_words, word_spans

# Any text shares short runs of words with a large corpus. These are the sizes at which that stops being chance.
_VERBATIM_WORDS, _VERBATIM_CONTENT = 8, 3
_NEAR_CONTENT = 8
_LINE_WORDS, _LINE_CONTENT, _NEAR_LINE_CONTENT = 3, 2, 5
_ADVERT_WORDS = 40  # a text this short is an advert or a spreadsheet's row, and has no headings

_LINE_BREAK = re.compile(r'[\n|"“”。]|[.!?:;]\W*?\s')
_LINE_END = re.compile(r'[*_]*[.!?"”。]')


class Evidence:
    """One text, and what is needed to show its hits."""

    def __init__(self, text: str, words: Sequence[bytes], shard: Callable[[str], Shard]) -> None:
        self._text, self._words, self._shard = text, words, shard
        self._spans = word_spans(text)

    @cached_property
    def _lines(self) -> dict[int, int]:
        """The end of each line, sentence or quotation by its start, in words."""
        gaps = pairwise(self._spans)
        inner = [
            n for n, (a, b) in enumerate(gaps, 1) if b[0] > a[1] and _LINE_BREAK.search(self._text[a[1] : b[0]][:40])
        ]
        return dict(zip([0, *inner], [*inner, len(self._words)], strict=True))

    def short_lines(self) -> Iterator[tuple[int, int]]:
        """Taglines inside a longer text, which no L reaches."""
        for start, end in self._lines.items():
            is_short = _LINE_WORDS <= end - start < min(SHORTEST_SPAN, len(self._words))
            if is_short and self._content(start, end) >= _LINE_CONTENT and not self._is_heading(start, end):
                yield start, end

    def _is_heading(self, start: int, end: int) -> bool:
        """Decks share their headings. One has no label before it and no full stop after, and a body."""
        is_labelled = start > 0 and ":" in self._text[self._spans[start - 1][1] : self._spans[start][0]]
        is_sentence = _LINE_END.match(self._text, self._spans[end - 1][1])
        return not is_labelled and not is_sentence and len(self._words) > _ADVERT_WORDS

    def matches(self, hits: list[Hit]) -> list[Match]:
        """Every verbatim match, and enough near ones to account for the curve, in the order of the text."""
        hits = combine([hits])
        verbatim = [hit for hit in hits if hit.similarity is None]
        near = self._joined([hit for hit in hits if hit.similarity is not None])
        shown, flagged = bytearray(len(self._words)), bytearray(len(self._words))
        matches = []
        for hit in sorted([*verbatim, *near], key=lambda hit: -hit.length):
            if hit.similarity is None or 0 in shown[hit.start : hit.end]:
                shown[hit.start : hit.end] = b"\1" * hit.length
                matches.append(hit)
        found = []
        # Verbatim first: a near match that only adds a few words to one is not a second finding.
        for hit in sorted(matches, key=lambda hit: (hit.similarity is not None, -hit.length)):
            if recycled := self._is_recycled(hit, flagged):
                flagged[hit.start : hit.end] = b"\1" * hit.length
            found.append(self._match(hit, recycled))
        return sorted(found, key=lambda match: (match.start, -match.end))

    def _joined(self, hits: Sequence[Hit]) -> list[Hit]:
        """A long passage matches as many overlapping spans: make those one."""
        joined: list[Hit] = []
        latest: dict[tuple[str, int], int] = {}
        for hit in hits:
            if hit.length >= LENGTHS[-1]:
                document = hit.shard, self._shard(hit.shard).document_at(hit.first)
                last = joined[latest[document]] if document in latest else None
                if last and hit.start < last.end and last.first - LONGEST_SPAN <= hit.first <= last.last:
                    joined[latest[document]] = last._replace(
                        end=hit.end,
                        first=min(last.first, hit.first),
                        last=max(last.last, hit.last),
                        similarity=min(last.similarity or 1, hit.similarity or 1),
                    )
                    continue
                latest[document] = len(joined)
            joined.append(hit)
        return joined

    def _content(self, start: int, end: int, flagged: bytearray | None = None) -> int:
        """How many different content words there are, other than numbers and those already flagged."""
        words = {self._words[at] for at in range(start, end) if not (flagged and flagged[at])}
        return sum(not word.isdigit() for word in words - stop_words())

    def _is_recycled(self, hit: Hit, flagged: bytearray) -> bool:
        content = self._content(hit.start, hit.end, flagged)
        lines = ((start, self._lines.get(start, hit.end + 1)) for start in range(hit.start, hit.end))
        whole = [self._content(start, end, flagged) for start, end in lines if start + _LINE_WORDS <= end <= hit.end]
        if hit.similarity is not None:
            return content >= _NEAR_CONTENT or max(whole, default=0) >= _NEAR_LINE_CONTENT
        if hit.length == len(self._words):
            return hit.length >= _LINE_WORDS or content >= _LINE_CONTENT
        is_long = hit.length >= _VERBATIM_WORDS and content >= _VERBATIM_CONTENT
        return is_long or max(whole, default=0) >= _LINE_CONTENT

    def _trimmed(self, hit: Hit, source: set[bytes]) -> Hit:
        """A close match has room for a few words of the sentences around it. Quoting them would mislead."""
        cuts = [hit.start, *(at for at in range(hit.start + 1, hit.end) if at in self._lines), hit.end]
        shared = [(a, b) for a, b in pairwise(cuts) if not source.isdisjoint(self._words[a:b])]
        return hit._replace(start=shared[0][0], end=shared[-1][1]) if shared else hit

    def _match(self, hit: Hit, recycled: bool) -> Match:
        passage = self._shard(hit.shard).passage(hit.first, hit.last)
        if recycled and hit.similarity is not None:
            hit = self._trimmed(hit, set(split_words(passage.text)) - stop_words())
        start, end = self._spans[hit.start][0], self._spans[hit.end - 1][1]
        return Match(
            kind="exact" if hit.similarity is None else "semantic",
            start=start,
            end=end,
            text=self._text[start:end],
            words=hit.length,
            similarity=round(hit.similarity or 1.0, 3),
            document=passage.document,
            passage=passage.text,
            before=passage.before,
            after=passage.after,
            recycled=recycled,
        )
