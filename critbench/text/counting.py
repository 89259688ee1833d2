"""How many concepts a reply offers: the number that is certain, and the most that a reader could find."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from critbench.text.concepts import Concept, concept_readings, is_aside, is_part, number_asked
from critbench.text.document import Block, Document, Sentence
from critbench.text.entries import (
    ANNOUNCES,
    COMPARED,
    FRAMES,
    OPENING,
    PLACEHOLDER,
    WITHDRAWN,
    is_called_one,
    is_generic,
    is_title,
    standings,
)
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import roles
from critbench.text.words import fold

_ONLY_ONE = ENGLISH.cues("only_one_concept")
_NAMES_ONE = ENGLISH.cues("names_one_concept")
_GOES_ON = ENGLISH.cues("goes_on")
_ANOTHER = ENGLISH.cues("another_concept")
_PERHAPS_ANOTHER = ENGLISH.cues("perhaps_another")
_STEP = ENGLISH.cues("step")
_PARTING = re.compile(r";|,? (?:or|and) | [/|^] |, |<li")
_STRONG_PARTING, _WEAK_PARTING = r";| [/|] ", r",? (?:and|or) (?!.*,)|, "
_A_THING = re.compile(r"\W*(?:(?:and|or) )?(?:an?|the|\w+s|\w+ \w+s)\b", re.IGNORECASE)
_STRESSED = re.compile(
    r"(?<![*\w])[*_]{1,2}([^*_\n]{2,60})[*_]|(?:^|(?<= is )|(?<=called ))([A-Z][\w' ]{3,40}?)(?=[,.:]|$| [a-z]+s\b)"
)
_A_LINE = 16  # words


class Count(NamedTuple):
    """Any reader would find `sure` concepts, and none more than `possible`."""

    sure: int
    possible: int


def count_concepts(document: Document) -> Count:
    """Steps, parts, framing, placeholders, rejects and repeats are not concepts."""
    readings = concept_readings(document)
    laid_out = [each for each in readings if each[0].head and len(each) > 1]
    if not laid_out:
        count = _running_text(document, readings)
        return Count(count.sure, max(count))
    # The likeliest layout may be a summary table or a list of aims, with the concepts apart from it.
    first, *others = laid_out
    apart = [each for each in others[:3] if each[-1].start < first[0].start and _are_named(each)]
    counts = [_laid_out(document, each) for each in (first, *apart)]
    return Count(max(each.sure for each in counts), max(map(max, counts)))


def _are_named(reading: Sequence[Concept]) -> bool:
    some = reading[:COMPARED]
    return sum(is_title(each.name) or is_called_one(each) for each in some) * 2 > len(some)


def _laid_out(document: Document, reading: Sequence[Concept]) -> Count:
    """Headings, items, rows or labelled lines, with any concept that is added in another form."""
    heads = [concept.head for concept in reading[:COMPARED] if concept.head]
    if columns := _in_columns(heads):
        return Count(columns, columns)
    lead = [each for each in document.sentences if each.end <= reading[0].start]
    found = standings(document, reading)
    sure, possible = found.count(True), len(found) - found.count(False)
    steps = sum(bool(_STEP.search(head.sentences[0])) for head in heads) * 2 > len(heads)
    named = _are_named(reading)
    if steps and not named:
        sure, possible = 1, 1 if lead and not any(map(ANNOUNCES.search, lead)) else possible
    elif not named and _sets_up_one(lead):
        bullets = heads[0].kind == "item" and not any(head.number or head.label for head in heads)
        parts = sure * 2 < len(reading) or any(map(_ONLY_ONE.search, lead)) or (bullets and _is_pitched(lead))
        sure, possible = 1, 1 if parts else possible
    elif any(map(_ONLY_ONE.search, lead)) or not (named or _is_introduced(heads[0], lead)):
        sure = 1
    elif _announced(lead) == possible and found.count(None) == 1 and all(each.number for each in reading):
        sure += reading[-1].name != reading[found.index(None)].name
    added, loose = _beside(document, reading)
    inner = _inside(document, [each for each, it in zip(reading, found, strict=True) if it is not False])
    sure = min(sure, _announced(lead) or sure) + added
    return Count(max(sure, inner.sure), max(possible + added + loose, inner.possible))


def _in_columns(heads: Sequence[Block]) -> int:
    """The number of columns, in a table whose rows are the parts of each concept."""
    parts = sum(head.kind == "row" and is_generic(head.cells[0]) for head in heads)
    header = heads[0].parent
    numbered = any(map(str.isdigit, heads[0].text[:20].partition(" |")[0]))
    return len(header.cells) - 1 if header and parts * 2 > len(heads) and not numbered else 0


def _is_introduced(first: Block, lead: Sequence[Sentence]) -> bool:
    """Whether nothing above a list of unnamed entries suggests that it lists something else."""
    if any(map(ANNOUNCES.search, lead[-3:])) or not lead or FRAMES.search(lead[-1]):
        return True
    if lead[-1].block.leads_in:
        return not lead[-1].folded.rstrip(": ").endswith("s")
    return bool(first.number or first.label or first.kind != "item" or lead[-1].block.kind == "heading")


def _sets_up_one(lead: Sequence[Sentence]) -> bool:
    """Whether the text above a list puts forward a single concept, whose parts the list may be."""
    for sentence in reversed(lead):
        if _ONLY_ONE.search(sentence):
            return True
        if ANNOUNCES.search(sentence):
            return False
        titled = (
            is_title(sentence.text.strip('*"“” ')) if sentence.block.kind == "heading" else _names(sentence)
        )
        if titled or _NAMES_ONE.search(sentence):
            return True
    return False


def _is_pitched(lead: Sequence[Sentence]) -> bool:
    """Whether the text above a list is a concept's name, and then its description."""
    name = next((each for each in reversed(lead) if each.block.kind == "heading"), None)
    return bool(
        name and name is not lead[-1] and not any(map(is_generic, name.text.split()[-1:])) and _names(name)
    )


def _names(sentence: Sentence) -> list[str]:
    """The titles that it stresses, quotes or opens with."""
    block = sentence.block
    text = block.text[max(sentence.start - block.start - 2, 0) : sentence.end - block.start + 2]
    marked = _STRESSED.finditer(re.sub('["“”]', "*", text).lstrip(".!? "))
    return [name for found in marked if is_title(name := (found[1] or found[2]).strip(".,: "))]


def _announced(lead: Sequence[Sentence]) -> int | None:
    """The number that the writer says is coming."""
    said = [each for each in lead if ANNOUNCES.search(each) and not re.search(r" and |plus", each.folded)]
    return number_asked(said[0].text) if len(said) == 1 else None


def _beside(document: Document, reading: Sequence[Concept]) -> tuple[int, int]:
    """Outside the layout: the blocks offered as one more concept, and the others that might be one."""
    ends = {concept.head: concept.end for concept in reading}
    names = [fold(concept.name) for concept in reading[:COMPARED] if is_title(concept.name)]
    added = loose = covered = 0
    for block in document.blocks:
        covered = ends.get(block, covered)
        if block in ends or not block.sentences or is_aside(document, block):
            continue
        if not covered:
            loose += block.kind != "heading" and not block.leads_in and bool(_names(block.sentences[0]))
            continue
        text, first = document.unquoted[block.start : block.end][:OPENING], block.sentences[0]
        if any(cues.search(text) for cues in (FRAMES, WITHDRAWN, PLACEHOLDER)) or any(map(text.count, names)):
            continue
        if _ANOTHER.search(first) and block.spaced and not (block.leads_in or block.depth):
            added += 1
        elif _PERHAPS_ANOTHER.search(first) or _ANOTHER.search(first):
            loose += 1
        elif block.start >= covered and not (block.leads_in or _GOES_ON.search(first)):
            section = any(
                each and each.kind == "heading" and is_generic(each.text) for each in (block, block.parent)
            )
            remark = block.kind == "paragraph" and roles(document)[first.index] == "talk"
            loose += not (section or remark or is_generic(block.label))
    return added, loose


def _inside(document: Document, reading: Sequence[Concept]) -> Count:
    """The items under heads that may only sort them, as "Safe" and "Brave" do."""
    groups = {
        each.head
        for each in reading
        if each.head
        and not is_called_one(each)
        and len(each.head.sentences) == 1
        and (each.head.kind == "heading" or len(each.head.body) < 30)
    }
    members = [each for each in document.blocks if each.parent in groups and each.sentences]
    items = [each for each in members if each.kind != "paragraph" or each.label]
    labels = [each.label for each in items if each.label]
    wholes = [
        each for each in items if not is_generic(each.label or each.text) and not is_aside(document, each)
    ]
    if len(set(labels)) < len(labels):
        return Count(0, 0)
    numbered = [each.number for each in wholes] == list(range(1, len(wholes) + 1))
    titled = sum(is_title(each.label or each.text.strip("*")) for each in wholes) * 2 > len(wholes)
    sorted_into_groups = (numbered or titled) and len({each.parent for each in wholes}) > 1
    described = len(members) > len(items) and not (numbered or len(labels) > 1)
    return Count(len(wholes) * sorted_into_groups, len(wholes) * (not described))


def _running_text(document: Document, readings: Sequence[Sequence[Concept]]) -> Count:
    """Concepts told apart by wording alone: ordinals, names, quoted lines, semicolons or paragraphs."""
    blocks = [block for block in document.blocks if block.sentences and not is_aside(document, block)]
    said = [each for block in blocks for each in block.sentences if not _only_frames(document, each)]
    if not said:
        return Count(0, len(document.quotations))
    fresh = [each for each in said if each is said[0] or not _GOES_ON.search(each)]
    paragraphs = list({each.block: each for each in reversed(said)}.values())
    paragraphs = [each for each in paragraphs if each is said[0] or not _GOES_ON.search(each)]
    opening = document.sentences[: said[0].index + 1]
    others = [each for each in said[1:] if _ANOTHER.search(each) or _PERHAPS_ANOTHER.search(each)]
    marked = next((each for each in readings if each[0].signposted), ())
    if any(map(_ONLY_ONE.search, opening)) and not any(map(_ANOTHER.search, others)):
        return Count(1, 1)
    one = _sets_up_one(opening[:-1]) or (bool(_NAMES_ONE.search(said[0])) and not others)
    found = standings(document, marked)
    sure = _signposts(document, marked, found.count(True), opening)
    if not one:
        sure = max(sure, _named(document, said), _lines(said))
        announced = _announced(opening) or 0
        sure = max(sure, announced * (announced in (len(paragraphs), len(fresh))))
    starts = {document.sentence_at(concept.start) for concept in marked}
    if len(marked) > 1:
        signposted = {each.block for each in starts if each}
        unmarked = {each for each in paragraphs if each.block not in signposted} | set(others) | {said[0]}
        return Count(sure, len(marked) - found.count(False) + len(unmarked - starts))
    if one and said[0].block.kind == "heading":
        return Count(1, len(paragraphs) - 1 + len(others))
    listing = [each for each in said if len(said) < 3 or re.search(r"[;:]| or ", each.folded)]
    pieces = max((len(_PARTING.findall(each.folded)) for each in listing), default=0)
    return Count(max(sure, 1), max(len(fresh) + pieces, len(document.quotations), len(document.bold)))


def _signposts(document: Document, marked: Sequence[Concept], count: int, opening: Sequence[Sentence]) -> int:
    """After an unmarked idea, "Alternatively" adds to it, and a bare "First," may begin its steps."""
    if not marked or marked[0].start < opening[-1].end:
        return count
    first = document.folded[marked[0].start : marked[0].end][:OPENING]
    if _STEP.search(first):
        return count if any(map(ANNOUNCES.search, opening)) else 1
    return count + bool(_ANOTHER.search(first) or first.startswith("or"))


def _only_frames(document: Document, sentence: Sentence) -> bool:
    """A greeting, an announcement, a sign-off or a remark on the set, with no concept in it."""
    text = document.unquoted[sentence.start : sentence.end]
    if ";" in text or ": " in text.rstrip() or (_names(sentence) and sentence.index < 2):
        return False
    if sentence.block.leads_in and sentence is sentence.block.sentences[-1] and not _NAMES_ONE.search(text):
        return '"' not in text
    announces = sentence.last - sentence.first < _A_LINE and '"' not in text and ANNOUNCES.search(text)
    return bool(announces or FRAMES.search(text) or WITHDRAWN.search(text))


def _named(document: Document, said: Sequence[Sentence]) -> int:
    """The different titles, or the lines in quotation marks where they are most of the text."""
    kept = set(said)
    lines = {
        document.folded[start:end]
        for start, end in document.quotations
        if document.sentence_at(start) in kept
    }
    mostly_quoted = sum(map(len, lines)) * 2 > sum(len(each.text) for each in said)
    titles: set[str] = set()
    blocks = list({each.block: None for each in said})
    for block in blocks:
        new = [name for each in block.sentences if not WITHDRAWN.search(each) for name in _names(each)]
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
        return len(pieces) if alike and (slashed or len(said) < 3) and not _NAMES_ONE.search(said[0]) else 1
    plain = all(
        len(each.text.split()) <= _A_LINE
        and each.kind != "heading"
        and not is_part(each)
        and not re.match(r"I\b", each.text)
        for each in blocks
    )
    follows = any(
        _GOES_ON.search(each.sentences[0]) or _STEP.search(each.sentences[0]) for each in blocks[1:]
    )
    return len({block.text.casefold() for block in blocks}) if plain and not follows else 1
