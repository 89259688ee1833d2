"""A text parsed once into blocks, sentences and words. Offsets index the source."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, wraps
from itertools import accumulate, compress
from typing import Any, NamedTuple, TypeVar

from critbench.text.blocks import Block, Sentence, read_blocks
from critbench.text.words import fold, normal, split_words, stem

__all__ = ["Block", "Document", "Sentence", "Span", "parse", "per_document"]

Reading = TypeVar("Reading")
LONGEST_SENTENCE = 600  # longer runs are cut at a space, which keeps every rule linear
_SENTENCE_END = re.compile(r"[.!?][.!?]*+[\"')\]]*+ ++")
_ABBREVIATIONS = (
    *("e.g", "i.e", "vs", "mr", "mrs", "ms", "dr", "st", "approx", "incl", "a.m", "p.m", "u.s", "u.k"),
    *(f"no{comma} {thanks}" for comma in ("", ",") for thanks in ("thanks", "thank you")),  # the button goes on
)
_ABBREVIATION = re.compile(rf"\b(?:{'|'.join(map(re.escape, _ABBREVIATIONS))})$")
_QUOTATION = re.compile(r"\"(?:(?<!\w\")[^\"]{1,1500}+)\"|'(?<![\w.!?]')(?=\S)(?:[^'\"]|(?<=\w)'(?=\w)){1,300}+'")
_BOLD = re.compile(r"(\*\*|__)(?=\S)([^*_\n]{1,200}+)\1")
_NUL = "\0"
_INLINE_HTML = re.compile(r"</?(?:[biu]|em|strong|span|mark|br ?/?)>|&nbsp;")
_TAG = re.compile(r"[#@]\w{2,100}")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")


class Span(NamedTuple):
    """A stretch of the source."""

    start: int
    end: int


class Document:
    """Parsed text. `words`, `stems`, `starts` and `ends` run in step; `folded` is as long as `source`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.folded = _INLINE_HTML.sub(lambda found: " " * len(found[0]), fold(source))
        pieces = self._pieces()
        offsets = list(accumulate(map(len, pieces)))
        self.starts, self.ends = offsets[:-1:2], offsets[1::2]
        self.words = list(map(normal, pieces[1::2]))
        self.stems = list(map(stem, self.words))
        self.blocks = tuple(read_blocks(source))
        self.sentences: list[Sentence] = []
        for block in self.blocks:
            before = len(self.sentences)
            self._add_sentences(block)
            block.sentences = tuple(self.sentences[before:])
        self._sentence_starts = [sentence.start for sentence in self.sentences]
        self._sentence_stems = [sentence.stems for sentence in self.sentences]
        self._holding: dict[frozenset[str], list[Sentence]] = {}
        self.readings: dict[Any, Any] = {}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every stem in the text."""
        return frozenset(self.stems)

    def sentences_with(self, stems: frozenset[str]) -> list[Sentence]:
        """The sentences that hold all of these stems."""
        if stems not in self._holding:
            self._holding[stems] = list(compress(self.sentences, map(stems.issubset, self._sentence_stems)))
        return self._holding[stems]

    @cached_property
    def quotations(self) -> list[Span]:
        """What stands between quotation marks, outermost only."""
        return [Span(found.start() + 1, found.end() - 1) for found in _QUOTATION.finditer(self.folded)]

    @cached_property
    def unquoted(self) -> str:
        """`folded`, with every quotation's text turned to NULs and its marks to double ones."""
        return _QUOTATION.sub(lambda found: f'"{_NUL * (len(found[0]) - 2)}"', self.folded)

    @cached_property
    def bold(self) -> list[Span]:
        """What stands in bold, without its marks."""
        return [Span(*found.span(2)) for found in _BOLD.finditer(self.source)]

    def quotation_at(self, offset: int) -> Span | None:
        """The quotation that holds this offset."""
        index = bisect_left(self.quotations, (offset + 1, 0)) - 1
        return self.quotations[index] if index >= 0 and offset < self.quotations[index].end else None

    def sentence_at(self, offset: int) -> Sentence | None:
        """The last sentence that starts at or before this offset, or else the first."""
        index = max(bisect_right(self._sentence_starts, offset) - 1, 0)
        return self.sentences[index] if self.sentences else None

    def word_range(self, start: int, end: int) -> slice:
        """The slice of `words` and `stems` that start within this stretch."""
        return slice(bisect_left(self.starts, start), bisect_left(self.starts, end))

    def _pieces(self) -> list[str]:
        """Gaps and words by turns. A hashtag or handle is cut at its capitals."""
        pieces, done = [""], 0
        for tag in _TAG.finditer(self.source) if "#" in self.source or "@" in self.source else ():
            for hump in _HUMP.finditer(self.source, tag.start(), tag.end()):
                gap, *rest = split_words(self.folded[done : hump.start()])
                pieces[-1] += gap
                pieces += rest
                done = hump.start()
        gap, *rest = split_words(self.folded[done:])
        pieces[-1] += gap
        return pieces + rest

    def _add_sentences(self, block: Block) -> None:
        start = block.start
        for column, cell in enumerate(block.text.split("|") if block.kind == "row" else [block.text]):
            for end in self._cuts(start, start + len(cell)):
                while end - start > LONGEST_SENTENCE:
                    space = self.folded.rfind(" ", start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
                    cut = space if space > 0 else start + LONGEST_SENTENCE
                    self._add(block, start, cut, column)
                    start = cut
                self._add(block, start, end, column)
                start = end
            start += 1

    def _cuts(self, start: int, end: int) -> Iterator[int]:
        for found in _SENTENCE_END.finditer(self.folded, start, end):
            stop, after = found.span()
            runs_on = after < end and self.source[after].islower() and found[0].rstrip() not in (".", "?", "!")
            may_be_short = self.folded.endswith(_ABBREVIATIONS, 0, stop)  # far quicker than the pattern
            if not (runs_on or (may_be_short and _ABBREVIATION.search(self.folded, max(stop - 14, 0), stop))):
                yield after
        yield end

    def _add(self, block: Block, start: int, end: int, column: int) -> None:
        folded = self.folded[start:end].lstrip()
        start = end - len(folded)
        folded = folded.rstrip()
        end = start + len(folded)
        first, last = bisect_left(self.starts, start), bisect_left(self.starts, end)
        if folded:
            stems, index = frozenset(self.stems[first:last]), len(self.sentences)
            text = self.source[start:end]
            self.sentences.append(Sentence(start, end, text, folded, first, last, stems, block, index, column))


@lru_cache(maxsize=256)
def parse(source: str) -> Document:
    """Parse Markdown or plain text. Rules and grades share the result."""
    return Document(source)


def per_document(read: Callable[[Document], Reading]) -> Callable[[Document], Reading]:
    """Keep a reader's result on the document, so that it is worked out once."""

    @wraps(read)
    def cached(document: Document) -> Reading:
        if read not in document.readings:
            document.readings[read] = read(document)
        reading: Reading = document.readings[read]
        return reading

    return cached
