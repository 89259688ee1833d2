"""How many concepts a reply offers: the number that is certain, and the most that a reader could find."""

from collections import Counter
from collections.abc import Sequence

from critbench.text.concepts import Concept, concept_readings, is_aside
from critbench.text.counting_prose import count_in_prose, count_titles
from critbench.text.document import Block, Document
from critbench.text.entries import (
    ANNOUNCES,
    COMPARED,
    FRAMES,
    OPENING,
    PLACEHOLDER,
    WITHDRAWN,
    Count,
    is_called_one,
    is_generic,
    is_title,
    standings,
)
from critbench.text.framing import (
    ANOTHER,
    GOES_ON,
    ONLY_ONE,
    PERHAPS_ANOTHER,
    STEP,
    is_introduced,
    is_pitched,
    number_announced,
    sets_up_one,
    titles_in,
)
from critbench.text.roles import roles
from critbench.text.words import fold

_LAYOUTS = 4  # that are tried, likeliest first


def count_concepts(document: Document) -> Count:
    """Steps, parts, framing, placeholders, rejects and repeats are not concepts."""
    readings = concept_readings(document)
    laid_out = [each for each in readings if each[0].head and len(each) > 1]
    if not laid_out:
        count = count_in_prose(document, readings)
        return Count(count.sure, max(count))
    # The likeliest layout may be the reply's sections, or a closing table, with the concepts elsewhere.
    first, *others = laid_out[:_LAYOUTS]
    sections = sum(is_generic(each.name) for each in first[:COMPARED]) * 2 >= len(first[:COMPARED])
    sure, possible = _laid_out(document, first)
    if sections:
        possible = max(possible, count_titles(document))
    for reading in (each for each in others if sections or each[-1].start < first[0].start):
        count, above = _laid_out(document, reading), reading[0].head and reading[0].head.parent
        announced = above and any(map(ANNOUNCES.search, above.sentences))
        opens = reading[0].head is document.blocks[0]
        sure = max(sure, count.sure if opens or announced or _are_named(reading) else 0)
        possible = max(possible, count.possible)
    return Count(sure, max(sure, possible))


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
    steps = sum(bool(STEP.search(head.sentences[0])) for head in heads) * 2 > len(heads)
    named = _are_named(reading)
    if steps and not named:
        sure, possible = 1, 1 if lead and not any(map(ANNOUNCES.search, lead)) else possible
    elif not named and sets_up_one(lead):
        bullets = heads[0].kind == "item" and not any(head.number or head.label for head in heads)
        parts = sure * 2 < len(reading) or any(map(ONLY_ONE.search, lead)) or (bullets and is_pitched(lead))
        sure, possible = 1, 1 if parts else possible
    elif any(map(ONLY_ONE.search, lead)) or not (named or is_introduced(heads[0], lead)):
        sure = 1
    added, loose = _beside(document, reading)
    inner = _inside(document, [each for each, it in zip(reading, found, strict=True) if it is not False])
    sure = min(sure, number_announced(lead) or sure) + added
    return Count(max(sure, inner.sure), max(possible + added + loose, inner.possible))


def _in_columns(heads: Sequence[Block]) -> int:
    """The number of columns, in a table whose rows are the parts of each concept."""
    parts = sum(head.kind == "row" and is_generic(head.cells[0]) for head in heads)
    header = heads[0].parent
    numbered = any(map(str.isdigit, heads[0].text[:20].partition(" |")[0]))
    return len(header.cells) - 1 if header and parts * 2 > len(heads) and not numbered else 0


def _beside(document: Document, reading: Sequence[Concept]) -> tuple[int, int]:
    """Outside the layout: the blocks offered as one more concept, and the others that might be one."""
    ends = {concept.head: concept.end for concept in reading}
    titles = {concept.name for concept in reading[:COMPARED] if is_title(concept.name)}
    names = list(map(fold, titles))
    added = loose = covered = 0
    for block in document.blocks:
        covered = ends.get(block, covered)
        if block in ends or not block.sentences or is_aside(document, block):
            continue
        if not covered:
            loose += (
                block.kind != "heading" and not block.leads_in and bool(set(titles_in(block.sentences[0])) - titles)
            )
            continue
        text, first = document.unquoted[block.start : block.end][:OPENING], block.sentences[0]
        if any(cues.search(text) for cues in (FRAMES, WITHDRAWN, PLACEHOLDER)) or any(map(text.count, names)):
            continue
        if ANOTHER.search(first) and block.spaced and not (block.leads_in or block.depth):
            added += 1
        elif PERHAPS_ANOTHER.search(first) or ANOTHER.search(first):
            loose += 1
        elif block.start >= covered and not (block.leads_in or GOES_ON.search(first)):
            section = any(each and each.kind == "heading" and is_generic(each.text) for each in (block, block.parent))
            remark = block.kind == "paragraph" and roles(document)[first.index] == "talk"
            loose += not (section or remark or is_generic(block.label))
    return added, loose


def _inside(document: Document, reading: Sequence[Concept]) -> Count:
    """The items under heads that may only sort them, as "Safe" and "Brave" do."""
    heads = [each.head for each in reading if each.head and not is_called_one(each)]
    groups = {head for head in heads if len(head.sentences) == 1 and (head.level or len(head.body) < 30)}
    members = [each for each in document.blocks if each.parent in groups and each.sentences]
    items = [each for each in members if each.kind != "paragraph" or each.label]
    labels = Counter(each.label for each in items if each.label)
    if len(labels) < labels.total():  # each head has the same parts
        return Count(0, max(labels.values()))
    wholes = [each for each in items if not (is_generic(each.label or each.text) or is_aside(document, each))]
    numbered = [each.number for each in wholes] == list(range(1, len(wholes) + 1))
    titled = sum(is_title(each.label or each.text.strip("*")) for each in wholes) * 2 > len(wholes)
    if numbered or titled:
        return Count(len(wholes) if len({each.parent for each in wholes}) > 1 else 0, len(wholes))
    prose = set(members).difference(items)
    described = any(document.blocks[each.index - 1] in groups for each in prose)
    return Count(0, 0 if described and len(labels) < 2 else len(wholes))
