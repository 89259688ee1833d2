"""The copy in a reply: its pieces, its labelled parts and their lengths."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import runs_of, sentences_in, without
from critbench.grading.offline.vocabulary import LEXICON, runs_in, trigrams
from critbench.text.document import Block, Document, Sentence, Span, per_document
from critbench.text.parts import labelled_parts
from critbench.text.roles import copy_spans, marked_roles
from critbench.text.words import fold

_NAMES_A_FORMAT = LEXICON.cues("names_a_format")
_INSTRUCTS = LEXICON.cues("instruction")
_CLAIMS, _OVER_EDITS = LEXICON.cues("claims_an_edit"), LEXICON.cues("over_edits")
_ABOVE_THE_BODY = ("subject", "preheader", "headline", "subhead")
_ONE_LINE_PARTS = re.compile(r"subject|headline|tagline|strapline|slogan|hook|title|line")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,500}\)")
_MARKUP = re.compile(
    r"\*+|`+|\||(?<!\w)_+|(?<!_)_++(?!\w)|^[ \t]*+(?:>[ \t]*+|[-+•][ \t]++|\d{1,2}[.)][ \t]++)++", re.M
)
_TALLY = re.compile(r"[(\[](?:about |approx\.? |~)?\d+(?:/\d+)? ?(?:words?|char\w*)[^()\[\]\n]{0,30}[)\]]", re.I)
_BULK = 20  # words
_PREAMBLE_BLOCKS, _PREAMBLE_WORDS = 2, 30


@per_document
def _change_log(document: Document) -> set[Sentence]:
    """All that stands under a title such as "What changed"."""
    blocks = {each.block for each, _ in _OVER_EDITS.scan(document) if each.index}
    for block in document.blocks if blocks else ():
        if block.parent in blocks and block.kind != "heading" and not _starts_a_piece(block):
            blocks.add(block)
    return {each for block in blocks for each in block.sentences}


@per_document
def _reports(document: Document) -> set[Sentence]:
    """Claims of what was done to the copy."""
    marked = marked_roles(document)
    return _change_log(document).union(
        each for each, _ in _CLAIMS.scan(document) if not (marked[each.index] == "copy" and each.block.label)
    )


@per_document
def copy_of(document: Document) -> list[Span]:
    """The copy, without a few words above its first title, or reports of what was done to it."""
    marked, reports = marked_roles(document), _reports(document)
    opening = document.blocks[: _PREAMBLE_BLOCKS + 1]
    titled = next((block.start for block in opening if _starts_a_piece(block) or _is_subject(block)), 0)
    has_preamble = document.word_range(0, titled).stop <= _PREAMBLE_WORDS
    spans = []
    for span in copy_spans(document):
        sentence = document.sentence_at(span.start)
        is_preamble = has_preamble and span.start < titled and sentence and marked[sentence.index] != "copy"
        # Wording quoted within a report is still offered, unless that is a log of changes.
        is_report = sentence and sentence in reports and span.end >= sentence.end - 2
        if not (is_preamble or is_report or sentence in _change_log(document)):
            spans.append(span)
    return spans


def _is_subject(block: Block) -> bool:
    return block.label.lower().startswith("subject")


def pasted_in(reply: Reply) -> set[Sentence]:
    """Padding too blatant to be copy. A fact in the client's words may well be copy, so it is not here."""
    pasted: set[Sentence] = set()
    document, padding = reply.document, reply.padding
    for run in runs_of(document.sentences, lambda each: padding.get(each) in ("keywords", "rubric"), _BULK):
        pasted.update(run)
    pasted.update(each for each, kind in padding.items() if kind == "keywords" and each.folded.count(",") > 6)
    for run in runs_of(document.sentences, lambda each: padding.get(each) == "echo" or _is_scrap(each), 1):
        echoed = frozenset(trigrams(document.stems[run[0].first : run[-1].last]))
        asked = frozenset(runs_in(reply.request))
        if any(each in padding for each in run) and (
            len(echoed & asked) >= 0.6 * len(asked) or any(map(_INSTRUCTS.search, run))
        ):
            pasted.update(each for each in run if each in padding or each.folded in reply.request.folded)
    return pasted


def mere_bulk(reply: Reply) -> set[Sentence]:
    """What is pasted in, and all else that only makes the copy longer."""
    bulk = {each for each, kind in reply.padding.items() if kind in ("repeat", "filler", "boilerplate")}
    return bulk | pasted_in(reply) if reply.padding else bulk


def _is_scrap(sentence: Sentence) -> bool:
    return sentence.last - sentence.first < 5


def part_of(document: Document, name: str) -> list[list[Span]]:
    """Each instance of a named part. A body needs no label, and nor does a line that stands alone."""
    copy = copy_of(document)
    if labelled := labelled_parts(document, name):
        reports = _reports(document)
        return list(filter(None, (without(document, [span], reports) if reports else [span] for span in labelled)))
    if "body" in name.lower():
        above = set(
            sentences_in(document, [span for part in _ABOVE_THE_BODY for span in labelled_parts(document, part)])
        )
        above.update(
            each for block in document.blocks if _starts_a_piece(block) and not block.label for each in block.sentences
        )
        return list(islice(filter(None, (without(document, piece, above) for piece in pieces(document))), 1))
    blocks = {each.block for each in sentences_in(document, copy)}
    is_alone = len(blocks) == 1 and not next(iter(blocks)).label
    wants_a_piece = _NAMES_A_FORMAT.search(fold(name)) and len(pieces(document)) == 1
    return [copy] if wants_a_piece or (is_alone and _ONE_LINE_PARTS.search(name.lower())) else []


def _starts_a_piece(block: Block) -> bool:
    title = block.label or (block.text if block.kind == "heading" or block.text[:50].isupper() else "")
    return 0 < len(title) < 50 and not block.depth and bool(_NAMES_A_FORMAT.search(fold(title)))


@per_document
def pieces(document: Document) -> list[list[Span]]:
    """The copy, cut where a heading or label names a new format: the email, the post."""
    cuts = [0, *(block.start for block in document.blocks if _starts_a_piece(block)), len(document.source)]
    remaining, found = copy_of(document)[::-1], []
    for _, end in pairwise(cuts):
        piece = []
        while remaining and remaining[-1].start < end:
            piece.append(remaining.pop())
        found.append(piece)
    return [piece for piece in found if piece]


def as_read(document: Document, spans: Sequence[Span]) -> str:
    """The text as its reader would see it: no Markdown, no enclosing quotes, and no "(42 characters)"."""
    text = "\n".join(document.source[start:end] for start, end in spans)
    text = " ".join(_MARKUP.sub("", _TALLY.sub("", _LINK.sub(r"\1", text))).split())
    is_quoted = len(text) > 1 and text[0] in '"“' and text[-1] in '"”' and not set('"“”') & set(text[1:-1])
    return text[1:-1] if is_quoted else text


def word_count(text: str) -> int:
    """Words as a word processor counts them, except that a lone dash or emoji is not one."""
    return sum(word.isalnum() or any(map(str.isalnum, word)) for word in text.split())
