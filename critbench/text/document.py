"""A text parsed once into blocks and sentences. Offsets index the source."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import Literal

from markdown_it import MarkdownIt

BlockKind = Literal["paragraph", "heading", "item", "quote", "row", "code"]
_SENTENCE = re.compile(r"\S[^\n]*?(?:[.!?]+[\"'”’)*_]*(?=\s)|$)", re.MULTILINE)
_KINDS: dict[str, BlockKind] = {
    "heading_open": "heading",
    "tr_open": "row",
    "fence": "code",
    "code_block": "code",
}


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Block:
    kind: BlockKind
    start: int
    end: int
    text: str
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True)
class Document:
    source: str
    blocks: tuple[Block, ...]

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for block in self.blocks for sentence in block.sentences]


@cache
def _parser() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False})
        .enable("table")
        .disable(["inline", "reference", "text_join"])
    )


@lru_cache(maxsize=256)
def parse(source: str) -> Document:
    """Parse Markdown or plain text. Rules and grades share the result."""
    starts = [0, *accumulate(len(line) for line in re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", source))]
    blocks = []
    inside: list[BlockKind] = ["paragraph"]
    for token in _parser().parse(source):
        if token.type in ("list_item_open", "blockquote_open"):
            inside.append("item" if token.type == "list_item_open" else "quote")
        elif token.type in ("list_item_close", "blockquote_close"):
            inside.pop()
        elif token.map and (token.type in _KINDS or token.type == "paragraph_open"):
            start, end = starts[token.map[0]], starts[token.map[1]]
            sentences = tuple(
                Sentence(*found.span(), found[0]) for found in _SENTENCE.finditer(source, start, end)
            )
            blocks.append(Block(_KINDS.get(token.type, inside[-1]), start, end, source[start:end], sentences))
    return Document(source, tuple(blocks))
