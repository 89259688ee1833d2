"""Concepts counted in running text, where no layout parts them."""

import re
from collections.abc import Sequence

from critbench.text.concepts import Concept, is_aside, is_part
from critbench.text.document import Block, Document, Sentence
from critbench.text.entries import ANNOUNCES, FRAMES, OPENING, WITHDRAWN, Count, standings
from critbench.text.framing import (
    ANOTHER,
    GOES_ON,
    NAMES_ONE,
    ONLY_ONE,
    PERHAPS_ANOTHER,
    STEP,
    number_announced,
    sets_up_one,
    titles_in,
)

_PARTING = re.compile(r";|,? (?:or|and) | [/|^~] |, |<li")
_NUMERAL = re.compile(r"[①-⑳❶-❿•·]|#\d")
_HASHTAGS = re.compile(r"(?:#\w++,? ++)++#\w++")
_MIGHT = re.compile(r"\b(?:could|might|too|also|as well)\b")
_STRONG_PARTING, _WEAK_PARTING = r";| [/|] ", r",? (?:and|or) (?!.*,)|, "
_A_THING = re.compile(r"\W*(?:(?:and|or) )?(?:an?|the|\w+s|\w+ \w+s)\b", re.IGNORECASE)
_A_LINE = 16  # words


def count_in_prose(document: Document, readings: Sequence[Sequence[Concept]]) -> Count:
    """Concepts told apart by wording alone: ordinals, names, quoted lines, semicolons or paragraphs."""
    blocks = [block for block in document.blocks if block.sentences and not is_aside(document, block)]
    blocks = [block for block in blocks if block.level != 1] or blocks
    if lines := _set_apart(blocks):
        return Count(lines, lines)
    said = [each for block in blocks for each in block.sentences if not _only_frames(document, each)]
    if not said:
        return Count(0, max(len(document.quotations), _items(document)))
    fresh = [each for each in said if each is said[0] or not GOES_ON.search(each)]
    paragraphs = list({each.block: each for each in reversed(said)}.values())
    paragraphs = [each for each in paragraphs if each is said[0] or not GOES_ON.search(each)]
    opening = document.sentences[: said[0].index + 1]
    others = [each for each in said[1:] if ANOTHER.search(each) or PERHAPS_ANOTHER.search(each)]
    marked = next((each for each in readings if each[0].signposted), ())
    if any(map(ONLY_ONE.search, opening)) and len(marked) < 2 and not any(map(ANOTHER.search, others)):
        return Count(1, 1)
    one = sets_up_one(opening[:-1]) or (bool(NAMES_ONE.search(said[0])) and not others)
    found = standings(document, marked)
    sure = _signposts(document, marked, found.count(True), opening)
    if not one:
        sure = max(sure, _named(document, said), 0 if marked else _lines(said))
        announced = number_announced(opening) or 0
        sure = max(sure, announced * (announced in (len(paragraphs), len(fresh))))
    starts = {document.sentence_at(concept.start) for concept in marked}
    if len(marked) > 1:
        signposted = {each.block for each in starts if each}
        unmarked = {each for each in paragraphs if each.block not in signposted} | set(others) | {said[0]}
        unmarked |= {each for each in fresh if _MIGHT.search(each.folded)}
        return Count(sure, len(marked) - found.count(False) + len(unmarked - starts))
    titled = {each.block for each in said if titles_in(each)}
    if len(titled) > 1 and len(titled) == sure:
        untitled = [each for each in paragraphs if each.block.spaced and each.block not in titled]
        return Count(sure, sure + len({*untitled, *others}))
    if one and said[0].block.kind == "heading":
        return Count(1, len(paragraphs) - 1 + len(others))
    pieces = max(_partings(each.folded, loosely=len(said) < 3) for each in fresh)
    pieces = max(pieces, *(block.text.count(" / ") for block in blocks))
    pieces = max(pieces, *(len(_NUMERAL.findall(block.text)) - 1 for block in blocks))
    # With little else said, a list under a heading such as "Recommendations" may be the concepts.
    listed = 0 if one or titled or len(fresh) > 2 else _items(document)
    return Count(max(sure, 1), max(listed, len(fresh) + pieces, len(document.quotations), len(document.bold)))


def _set_apart(blocks: Sequence[Block]) -> int:
    """Short lines that each have a block quote of their own or share a fence, or a line of nothing but hashtags."""
    lines = [block for block in blocks if not block.leads_in]
    if len(lines) == 1 and _HASHTAGS.fullmatch(lines[0].text):
        return len(set(lines[0].text.casefold().split()))
    apart = all(each.kind == "code" or (each.kind == "quote" and each.spaced) for each in lines)
    short = all(len(each.text.split()) <= _A_LINE and not each.label for each in lines)
    return len({each.text.casefold() for each in lines}) if apart and short and len(lines) > 1 else 0


def count_titles(document: Document) -> int:
    """The different titles in a text, wherever they stand."""
    return len({name for sentence in document.sentences for name in titles_in(sentence)})


def _items(document: Document) -> int:
    return sum(block.kind == "item" and "?" not in block.text for block in document.blocks)


def _partings(folded: str, loosely: bool) -> int:
    """The breaks in a sentence that may be a list: by its punctuation, or by the shortness of its pieces."""
    breaks = len(_PARTING.findall(folded))
    is_list = loosely or re.search(r"[;:]| or ", folded) or (breaks > 1 and folded.count(" ") < 5 * (breaks + 1))
    return breaks if is_list else 0


def _signposts(document: Document, marked: Sequence[Concept], count: int, opening: Sequence[Sentence]) -> int:
    """After an unmarked idea, "Alternatively" adds to it, and a bare "First," may begin its steps."""
    if not marked or marked[0].start < opening[-1].end:
        return count
    first = document.folded[marked[0].start : marked[0].end][:OPENING]
    if STEP.search(first):
        return count if any(map(ANNOUNCES.search, opening)) else 1
    return count + bool(ANOTHER.search(first) or first.startswith("or"))


def _only_frames(document: Document, sentence: Sentence) -> bool:
    """A greeting, an announcement, a sign-off or a remark on the set, with no concept in it."""
    text = document.unquoted[sentence.start : sentence.end]
    if ";" in text or ": " in text.rstrip() or (titles_in(sentence) and sentence.index < 2):
        return False
    if sentence.block.leads_in and sentence is sentence.block.sentences[-1] and not NAMES_ONE.search(text):
        return '"' not in text
    announces = sentence.last - sentence.first < _A_LINE and '"' not in text and ANNOUNCES.search(text)
    return bool(announces or FRAMES.search(text) or WITHDRAWN.search(text))


def _named(document: Document, said: Sequence[Sentence]) -> int:
    """The different titles, or the lines in quotation marks where they are most of the text."""
    kept = set(said)
    lines = {document.folded[start:end] for start, end in document.quotations if document.sentence_at(start) in kept}
    mostly_quoted = sum(map(len, lines)) * 2 > sum(len(each.text) for each in said)
    titles: set[str] = set()
    blocks = list({each.block: None for each in said})
    for block in blocks:
        new = [name for each in block.sentences if not WITHDRAWN.search(each) for name in titles_in(each)]
        # Where each concept has a paragraph, a second title in one is its line or a place.
        titles.update([name for name in new if name not in titles][: 1 if len(blocks) > 1 else None])
    return max(len(lines) * mostly_quoted, len(titles))


def _lines(said: Sequence[Sentence]) -> int:
    """Short lines with nothing else about them, or one sentence that lists like things."""
    blocks = list({each.block: None for each in said})
    if len(blocks) == 1:
        slashed = " / " in blocks[0].text
        listed = (blocks[0] if slashed else said[0]).text.rpartition(": ")[2]
        pieces = re.split(_STRONG_PARTING if re.search(_STRONG_PARTING, listed) else _WEAK_PARTING, listed)
        alike = all(map(_A_THING.match, pieces)) or all(piece.strip()[:1].isupper() for piece in pieces)
        return len(pieces) if alike and (slashed or len(said) < 3) and not NAMES_ONE.search(said[0]) else 1
    plain = all(
        len(each.text.split()) <= _A_LINE
        and each.kind != "heading"
        and not is_part(each)
        and not re.match(r"I\b", each.text)
        for each in blocks
    )
    follows = any(GOES_ON.search(each.sentences[0]) or STEP.search(each.sentences[0]) for each in blocks[1:])
    return len({block.text.casefold() for block in blocks}) if plain and not follows else 1
