"""The copy, told from the writer's talk about it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from critbench.text.document import Block, Document, Sentence, Span, per_document
from critbench.text.lexicon import ENGLISH
from critbench.text.words import fold, words_of

# `copy` is marked as such by a label or a block quote; `prose` is unmarked; `rejected` is listed as not used.
Role = Literal["copy", "prose", "talk", "rejected"]

_COPY_PARTS = ENGLISH.words("copy_part")
_NOTE_LABELS = ENGLISH.words("note_label")
_REJECTED = ENGLISH.cues("rejected_label")
_BUTTON = ENGLISH.cues("button")
_OPENS_A_LETTER = ENGLISH.cues("opens_a_letter")
_TALK = ENGLISH.cues("talk")
_NUMBERS_AN_IDEA = re.compile(r"\w+, the ")  # as "Third, the fridge note" does
_LONGEST_TITLE = 90


@lru_cache(maxsize=4096)
def role_of_label(label: str) -> Role | None:
    """What a label or heading says of the text under it, if anything."""
    words = [word for word in words_of(label.partition("(")[0]) if word.isalpha() or "'" in word]
    if not words or _REJECTED.search(fold(label).strip()):
        return "rejected" if words else None
    ends = {words[-1], " ".join(words[-2:]), " ".join(words[-3:])}
    if words[0] == "why" and len(words) > 1:
        return "talk" if {"this", "it", "it's", "that's", "these", "works", "i", "not", "they"} & set(words) else None
    if len(words) <= 5 and (
        (ends & _NOTE_LABELS and not _NUMBERS_AN_IDEA.match(label)) or words[0] in ("note", "notes")
    ):
        return "talk"
    named = {*ends, *(end.removesuffix("s") for end in ends), words[0]} & _COPY_PARTS
    return "copy" if named and len(words) <= 5 else None


def _heads(block: Block) -> Role | None:
    """The role that a block's own label gives to its text and to the blocks under it."""
    if block.label and (role := role_of_label(block.label)):
        return None if role == "rejected" and block.number is not None else role
    if block.kind == "heading" and len(block.text) < _LONGEST_TITLE:
        return role_of_label(block.text)
    if block.leads_in and block.sentences and _REJECTED.search(block.sentences[-1]):
        return "rejected"
    return None


@per_document
def marked_roles(document: Document) -> list[Role | None]:
    """For each sentence, the role that layout alone gives it: labels, headings, columns and block quotes."""
    passed_down: list[Role | None] = []
    found: list[Role | None] = []
    columns: list[Role | None] = []
    for block in document.blocks:
        above = passed_down[block.parent.index] if block.parent else None
        own = _heads(block)
        if own is None and above != "rejected" and (block.quoted or block.kind == "code"):
            own = "copy"
        if above == "rejected" and block.kind == "paragraph" and block.spaced and block.parent:
            above = above if block.parent.index == block.index - 1 else None
        role = own or above
        passed_down.append(role)
        is_header = block.kind == "row" and not (block.parent and block.parent.kind == "row")
        if is_header:
            columns = [role_of_label(cell[:_LONGEST_TITLE]) for cell in block.text.split("|")]
        for sentence in block.sentences:
            in_column = block.kind == "row" and sentence.column < len(columns)
            if is_header and in_column and columns[sentence.column] == "rejected" and " " not in sentence.text:
                in_column = False  # "Current" over a column may be a name
            found.append((columns[sentence.column] if in_column else None) or role)
    return found


@per_document
def roles(document: Document) -> list[Role]:
    """The role of each sentence of a chat reply."""
    found: list[Role] = []
    for sentence, marked in zip(document.sentences, marked_roles(document), strict=True):
        block = sentence.block
        if marked in ("talk", "rejected") or (marked and _is_set_apart(block)):
            found.append(marked or "copy")
        elif _is_button(sentence) and not (
            sentence.folded.startswith("yes, i") and speaks_of_the_work(document, sentence)
        ):
            found.append("copy")
        elif speaks_of_the_work(document, sentence):
            found.append("talk")
        else:
            found.append(marked or "prose")
    # Unmarked sentences go with the talk in their paragraph.
    for block in document.blocks:
        if len(block.sentences) > 1 and block.kind != "row":
            within = slice(block.sentences[0].index, block.sentences[-1].index + 1)
            if "talk" in found[within]:
                found[within] = _spread(document, block, found[within])
    for run in _letters(document):
        last = max((each.index for each in run if found[each.index] != "talk"), default=-1)
        for sentence in run:
            if sentence.index < last and found[sentence.index] == "talk":
                found[sentence.index] = "prose"
    return found


def _letters(document: Document) -> Iterator[list[Sentence]]:
    """The sentences that follow each subject line, body label or greeting, up to a heading, rule or note."""
    run: list[Sentence] | None = None
    for block in document.blocks:
        opens = bool(block.sentences and _OPENS_A_LETTER.search(block.sentences[0]))
        if opens or block.kind in ("heading", "rule") or _heads(block) in ("talk", "rejected"):
            yield run or []
            run = [] if opens else None
        if run is not None and not (block.leads_in and not block.label):
            run += block.sentences
    yield run or []


def _is_button(sentence: Sentence) -> bool:
    discussed = '" ' in sentence.folded  # the quotation ends, and the sentence goes on
    return sentence.folded.startswith("[") or (not discussed and bool(_BUTTON.search(sentence)))


def _is_set_apart(block: Block) -> bool:
    return block.quoted or block.kind in ("code", "row") or bool(block.label and role_of_label(block.label))


def speaks_of_the_work(document: Document, sentence: Sentence) -> bool:
    """Whether a sentence's own words, outside quotation marks, are a writer's to a client."""
    return any(not document.quotation_at(sentence.start + cue.start()) for cue in _TALK.every(sentence))


def _spread(document: Document, block: Block, own: list[Role]) -> list[Role]:
    """Talk runs on through a paragraph until a colon hands over to copy."""
    spread: list[Role] = []
    talking = True
    for sentence, role in zip(block.sentences, own, strict=True):
        spread.append("talk" if talking and role != "copy" else role)
        if role == "talk":
            talking = handover(document, sentence) is None
    return spread


_HANDS_OVER = ENGLISH.cues("hands_over")


def handover(document: Document, sentence: Sentence) -> int | None:
    """Where copy starts within a sentence of talk, as in "Here is the line: ..."."""
    found = _HANDS_OVER.search(sentence) if ": " in sentence.folded else None
    return sentence.start + found.end() if found else None


def role_at(document: Document, offset: int, deliverable: bool = False) -> Role:
    """The role of the text at an offset. In a deliverable all is copy but what a label sets aside."""
    sentence = document.sentence_at(offset)
    if sentence is None:
        return "prose"
    if deliverable:
        marked = marked_roles(document)[sentence.index]
        return marked if marked in ("talk", "rejected") and marked else "copy"
    role = roles(document)[sentence.index]
    if role == "talk" and (start := handover(document, sentence)) is not None and offset >= start:
        return "prose"
    return role


@per_document
def _copy_spans(document: Document) -> list[Span]:
    spans = []
    for sentence, role in zip(document.sentences, roles(document), strict=True):
        block = sentence.block
        if role in ("copy", "prose"):
            if block.kind == "heading" and not block.label and _heads(block):
                continue
            start = max(sentence.start, block.body_start) if _heads(block) else sentence.start
        else:
            start = (handover(document, sentence) if role == "talk" else None) or sentence.end
        if start < sentence.end:
            spans.append(Span(start, sentence.end))
    for quotation in document.quotations:
        within = document.sentence_at(quotation.start)
        if within and role_at(document, quotation.start) == "talk" and _is_offered(within, quotation):
            spans.append(quotation)
    return sorted(spans)


_OFFERS = ENGLISH.cues("put_forward")
_SETS_ASIDE = ENGLISH.cues("set_aside")


def _is_offered(sentence: Sentence, quotation: Span) -> bool:
    before = sentence.folded[: max(quotation.start - sentence.start - 1, 0)].rstrip()[-60:]
    if before.endswith(":") or (not before and quotation.end >= sentence.end - 2):
        return True
    return bool(_OFFERS.search(before[-20:])) and not _SETS_ASIDE.search(before)


def copy_spans(document: Document, deliverable: bool = False) -> list[Span]:
    """The copy, sentence by sentence, without its labels and without the talk about it."""
    if deliverable:
        return [Span(sentence.start, sentence.end) for sentence in document.sentences]
    return _copy_spans(document)
