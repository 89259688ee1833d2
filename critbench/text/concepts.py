"""The concepts that a reply offers, and the number that a request asks for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from critbench.text.document import Block, Document, parse, per_document
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import marked_roles, roles
from critbench.text.words import words_of

NUMBER_WORDS = {word: value for value, word in enumerate(ENGLISH.entries("number_word"), 1)}
NUMBER_WORDS |= {word: 10 * value for value, word in enumerate(ENGLISH.entries("tens"), 3)}
_NOT_A_CONCEPT = ENGLISH.words("not_a_concept")
_NAMING_LABELS = ("name", "title", "concept", "idea", "headline", "tagline", "hook", "subject", "subject line")
_QUOTA = ENGLISH.cues("quota")
_NOT_A_QUOTA = ENGLISH.cues("not_a_quota")
_REQUESTS = ENGLISH.cues("requests")
_NOT_OVER_CONCEPTS = ENGLISH.cues("not_over_concepts")
_OVER_CONCEPTS = ENGLISH.cues("over_concepts")
_ONLY_ONE = ENGLISH.cues("only_one_concept")
_NUMBERED = ENGLISH.cues("numbered_concept")
_IN_PROSE = ENGLISH.cues("concept_in_prose")
_NAME_END = re.compile(r"\*\*|__|\s[-–—]\s|[–—:(]|[.!?](?=\s)")
_MARKED_NAME = re.compile(r"[\"“*]+([^\"“”*]{2,60})[\"”*]")
_TITLE_CASE_NAME = re.compile(r"(?<=[\w,:] )([A-Z][\w'’-]+(?: (?:(?:an?|the|of|on|in|to|for|and) )*[A-Z0-9][\w'’-]*)*)")
_TRIM = " \t\r\n*_\"“”'‘’:.-–—#)"


@dataclass(frozen=True, slots=True)
class Concept:
    """One option in a reply. `body` is all of its text, name included: `source[start:end]`."""

    name: str
    body: str
    start: int
    end: int
    number: int | None = None  # as the reply numbers it
    head: Block | None = field(default=None, compare=False, repr=False)  # its heading, item, row or label
    signposted: bool = False  # in prose, by such words as "the second idea"


def number_asked(request: str) -> int | None:
    """How many concepts, lines or options the request asks for; the least, where it gives a range."""
    asked = []
    for sentence, found in _QUOTA.scan(parse(request)):
        if not _NOT_A_QUOTA.search(sentence.folded[: found.start("least")]):
            word = found["least"].split()[0]
            number = int(word) if word.isdigit() else NUMBER_WORDS.get(word) or _LOOSE.get(word, 6)
            wanted = bool(_REQUESTS.search(sentence.folded[: found.start("least")]) or not found.start())
            asked.append((number > 1, wanted, -sentence.start - found.start("least"), number))
    return max(asked)[-1] if asked else None


_LOOSE = {"half": 6, "dozen": 12, "couple": 2, "pair": 2, "trio": 3}


@per_document
def concepts(document: Document) -> list[Concept]:
    """The options offered, whether as headings, list items, table rows, labelled lines or prose."""
    return next(iter(concept_readings(document)), [])


@per_document
def concept_readings(document: Document) -> list[list[Concept]]:
    """Each way in which the reply can be read as a set of options, likeliest first."""
    offered = [block for block in document.blocks if block.sentences and not is_aside(document, block)]
    numbered = [block for block in offered if block.kind != "row" and _NUMBERED.search(block.sentences[0])]
    readings = [_sections(document, _shallowest(numbered))]
    groups = sorted(_peer_groups(offered), key=lambda group: (len(group) < 2, _rank(group[0]), -len(group)))
    if not readings[0] and (sentence := _ONLY_ONE.first(document)) and not (groups and groups[0][0].number):
        whole = Concept(_name(sentence.block), document.source[sentence.start :], sentence.start, len(document.source))
        return [[whole], *(_sections(document, group) for group in groups)]
    if len(groups) > 1 and _only_sorts(document, *groups[:2]):
        groups.pop(0)
    readings += [_sections(document, group) for group in groups]
    readings += [
        _in_prose(document),
        _quoted(document),
        _sections(document, _paragraphs(document, offered), marked=False),
    ]
    return sorted(filter(None, readings), key=lambda reading: len(reading) < 2)


def _only_sorts(document: Document, headings: Sequence[Block], items: Sequence[Block]) -> bool:
    """Whether bare headings only sort named items into groups, such as "Safe" and "Brave"."""
    bare = all(
        block.kind == "heading"
        and block.number is None
        and block.end < items[-1].start
        and document.blocks[block.index + 1].kind == "item"
        for block in headings
    )
    names = {item.label for item in items if " " in item.label and item.label.istitle()}
    return bare and 2 * len(names) > len(items)


def is_aside(document: Document, block: Block) -> bool:
    """Whether a block is among the notes, steps or rejects. A list item's own name does not make it so."""
    parent = block.parent
    if parent and parent.sentences and block.kind != "heading" and (parent.leads_in or parent.level):
        lead = parent.sentences[-1]
        if _OVER_CONCEPTS.search(lead) and marked_roles(document)[lead.index] != "rejected":
            return False
        if _NOT_OVER_CONCEPTS.search(lead):
            return not any(_NUMBERED.search(each.sentences[0]) for each in (parent, block))
    named = block.kind == "item" or block.number is not None or _NUMBERED.search(block.sentences[0])
    marked = parent if named and block.kind != "row" else block
    if marked and marked.kind == "heading" and block.kind == "heading":
        return False
    sentences = marked.sentences if marked else ()
    return bool(sentences) and marked_roles(document)[sentences[-1].index] in ("talk", "rejected")


def _rank(block: Block) -> int:
    """Outer blocks hold inner ones."""
    if block.kind == "heading":
        return block.level
    return 10 + 2 * block.depth + (block.kind == "item" and block.number is None) + (block.kind == "row")


def _shallowest(blocks: Sequence[Block]) -> list[Block]:
    """Without those that come back to a number already used, as a closing recommendation does."""
    seen: dict[str, Block] = {}
    for block in blocks:
        found = _NUMBERED.search(block.sentences[0])
        seen.setdefault(" ".join(words_of(found[0])) if found else "", block)
    return list(seen.values())


def _peer_groups(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    groups: dict[tuple[str, int], list[Block]] = {}
    for block in blocks:
        header = block.kind == "row" and not (block.parent and block.parent.kind == "row")
        if header or (block.kind == "paragraph" and block.leads_in and not block.label):
            continue
        if block.kind in ("heading", "item", "row") or (block.label and block.body and not block.depth):
            groups.setdefault((block.kind, _rank(block)), []).append(block)
    for group in groups.values():
        numbered = [block for block in group if block.number is not None]
        wholes = [block for block in group if not is_part(block)]
        label, times = Counter(block.label.casefold() for block in group).most_common(1)[0]
        if len(numbered) > 1:
            yield numbered
        elif label and times > 1 and (group[0].parent is group[-1].parent) and group[0].kind != "heading":
            # Records such as "Name:", "Idea:", "Name:", "Idea:" start at each return of the first label.
            yield [block for block in group if block.label.casefold() == label]
        elif wholes:
            yield group if group[0].kind == "item" and 2 * len(wholes) > len(group) else wholes


def is_part(block: Block) -> bool:
    """Whether its label names a part of a concept, or a section that is none."""
    title = block.label or (block.text[:80] if block.kind == "heading" else "")
    return " ".join(words_of(title)) in _NOT_A_CONCEPT


def _paragraphs(document: Document, blocks: Sequence[Block]) -> list[Block]:
    return [
        block
        for block in blocks
        if block.kind in ("paragraph", "quote", "code")
        and not block.leads_in
        and roles(document)[block.sentences[0].index] != "talk"
    ]


def _sections(document: Document, heads: Sequence[Block], marked: bool = True) -> list[Concept]:
    """Each head with the blocks that belong to it."""
    found: list[Concept] = []
    for position, head in enumerate(heads, 1):
        is_last = position == len(heads)
        # A paragraph after the last title closes the reply, unless the titles before it each have their own.
        has_text_below = head.kind == "heading" or (
            is_last and found and all(each.head and each.end > each.head.end for each in found)
        )
        end = head.end
        for index in range(head.index + 1, len(document.blocks) if is_last else heads[position].index):
            block = document.blocks[index]
            outer = block.kind == "heading" and _rank(block) <= _rank(head)
            closing = is_last and block.spaced and block.kind == "paragraph" and not (block.depth or block.label)
            if outer or block.kind == "rule" or (closing and (not has_text_below or end > head.end)):
                break
            end = block.end
        body, number = document.source[head.start : end], _number(head)
        laid_out = head.kind in ("heading", "item", "row") or head.label or number
        found.append(Concept(_name(head), body, head.start, end, number, head if laid_out and marked else None))
    return found


def _number(block: Block) -> int | None:
    numbered = _NUMBERED.search(block.sentences[0])
    word = words_of(numbered[0])[-1] if numbered else ""
    if len(word) == 1 and word.isalpha():
        return ord(word) - ord("a") + 1
    return int(word) if word.isdigit() else NUMBER_WORDS.get(word, block.number)


def _name(block: Block) -> str:
    if block.kind == "row":
        return next((cell for cell in block.cells if len(cell.strip(_TRIM)) > 2), block.text).strip(_TRIM)
    sentence = block.sentences[0]
    numbered = _NUMBERED.search(sentence)
    rest = block.text[sentence.start - block.start + numbered.end() :] if numbered else block.text
    if block.body and not numbered and block.label.casefold() in _NAMING_LABELS:
        rest = block.body
    elif not numbered and block.label and block.text.startswith("**"):
        return block.label.strip(_TRIM)
    name = _NAME_END.split(rest[:200].lstrip(_TRIM), maxsplit=1)[0].strip(_TRIM)
    return name or block.text[:200].strip(_TRIM)


def _in_prose(document: Document) -> list[Concept]:
    starts = sorted({sentence.start + found.start() for sentence, found in _IN_PROSE.scan(document)})
    first = document.sentence_at(starts[0]) if starts else None
    if first and first.block.number == 1:  # "1) ... 2) ..." on one line
        starts = sorted({first.block.start, *starts})
    found = []
    for start, following in zip(starts, [*starts[1:], len(document.source)], strict=False):
        sentence = document.sentence_at(start)
        end = min(following, sentence.block.end if sentence else following)
        body = document.source[start:end].rstrip()
        named = _MARKED_NAME.search(body[:200]) or _TITLE_CASE_NAME.search(body[:120])
        if len(body) > 12:
            name = named[1] if named else " ".join(body[:200].split()[:8])
            found.append(Concept(name.strip(_TRIM), body, start, start + len(body), signposted=True))
    return found


def _quoted(document: Document) -> list[Concept]:
    texts = [(document.source[start:end], start, end) for start, end in document.quotations]
    return [Concept(text.strip(_TRIM), text, start, end) for text, start, end in texts]
