"""Calls to action in the copy itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from critbench.text.document import Block, Document, Sentence, Span, per_document
from critbench.text.imperatives import imperatives
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import copy_spans, marked_roles, role_of_label, roles
from critbench.text.words import words_of

_PLAIN_ACTIONS = ENGLISH.words("plain_action")
_AFTER_AN_ORDER = ENGLISH.words("stop") | ENGLISH.words("no_verb") | {"online", "early", "free", "direct", "ahead"}
_INVITATION = ENGLISH.cues("calls_to_action")
_HINT = ENGLISH.cues("hints_at_action")
_FIGURE = ENGLISH.cues("asks_nothing")
_PLACE = ENGLISH.cues("place_to_act")
_TO_THE_CLIENT = ENGLISH.cues("to_the_client")
_PERHAPS_TO_THE_CLIENT = ENGLISH.cues("perhaps_to_the_client")
_ONLY_SUGGESTED = ENGLISH.cues("only_suggested")
_ADDRESS = re.compile(
    r"https?://|www\.|\w\.(?:com|org|net|io|co|app|dev|uk|shop|example)\b|\w\.[a-z]{2,8}/|\d{3}[ -]\d{3}|\]\("
)
_BUTTON = re.compile(
    r"\[(?! ?(?:your|name|first|company|insert|product|brand|image|logo|photo|date))[^\]]{2,60}\]|\w *-?>\W*$"
)
_WHOLE_BUTTON = re.compile(r"\[ ?\w+ (?:my|your|the|me|us)(?: [\w']+){0,3} ?>?\](?:\([^()\s]*\))?")
_NOUN_PHRASE = re.compile(r"\w+(?P<hyphen>-\w+)? (?P<noun>[a-z]+)(?P<end>,|\W*$| for\b)")
_LABEL = re.compile(r"\b(?:cta|button|call to action|link|swipe up|sticker)\b")
_BLANK = re.compile(
    r"\W*(?:(?:none|n/?a|tb[dc]|todo|to (?:come|follow|be)|insert|placeholder|omitted|left (?:blank|out)"
    r"|not (?:needed|included|required)|(?:add |a |your |no )*(?:cta|call to action)(?!\W*: *\w))\b|\W*$)"
)
_A_BUTTON = 5  # words


@dataclass(frozen=True, slots=True)
class Call:
    """A line that asks the reader to act. It is not `certain` if it could be a slogan, or meant for the client."""

    start: int
    end: int
    text: str
    certain: bool


def calls_to_action(document: Document, deliverable: bool = False) -> list[Call]:
    """The lines of copy that ask the reader to do something. Talk about a call to action is not one."""
    return list(calls_from_the_end(document, deliverable))[::-1]


def calls_from_the_end(document: Document, deliverable: bool = False) -> Iterator[Call]:
    """The same, last first, since that is where one is soonest found."""
    spans = {span.end: span for span in copy_spans(document, deliverable)}
    # A letter that says "I" or "your copy" reads as talk, so talk is looked at too.
    talk = {each.end: Span(each.start, each.end) for each in document.sentences if each.end not in spans}
    for span in sorted((spans | talk).values(), reverse=True):
        sentence = document.sentence_at(span.start)
        asks = _asks_for_action(document, sentence, span) if sentence else None
        if sentence is None or asks is None:
            continue
        for_readers = deliverable or _is_for_readers(document, sentence, span, span.end in talk)
        if for_readers or (for_readers is None and (asks or span.end not in talk)):
            yield Call(*span, document.source[span.start : span.end], asks and bool(for_readers))


def _asks_for_action(document: Document, sentence: Sentence, span: Span) -> bool | None:
    """True if it plainly does, False if it may, and None if it does not."""
    folded, block = document.folded[span.start : span.end], sentence.block
    if _BLANK.match(folded) or (block.label and _BLANK.match(document.folded[block.body_start : block.end])):
        return None
    if folded == document.folded[sentence.start : sentence.end] and _is_only_suggested(document, sentence):
        return None
    if _INVITATION.search(folded):
        return True
    labelled, marked = _is_labelled(document, sentence), bool(_BUTTON.search(folded))
    is_a_button = bool(_WHOLE_BUTTON.fullmatch(folded.strip()))
    is_command = block.kind == "code" and block.text[:1].islower() and block.text[-1] != "."
    verdict = False if labelled or marked or is_command or _HINT.search(folded) else None
    figures = tuple(found[0] for found in _FIGURE.every(folded))
    for clause in imperatives(folded):
        if clause.wording.startswith(figures):
            continue
        words = words_of(clause.wording)
        plain = not _PLAIN_ACTIONS.isdisjoint(" ".join(words[:length]) for length in (1, 2, 3))
        placed = _PLACE.search(clause.wording.partition(" ")[2])
        plain = plain and (marked or not _may_be_a_noun(clause.wording, block))
        if labelled or is_a_button or (clause.sure and (plain or placed or (marked and clause.known))):
            return True
        verdict = False
    if _ADDRESS.search(folded):
        return not figures
    short = len(words_of(folded)) <= _A_BUTTON
    return True if (marked and folded.endswith(">")) or (labelled and short and folded[-1] != ".") else verdict


def _may_be_a_noun(wording: str, block: Block) -> bool:
    """As in "Reserve harvest, picked in April", "Sign-up sheets", or "Download improvements" over a section."""
    found = _NOUN_PHRASE.match(wording)
    if not found or found["noun"] in _AFTER_AN_ORDER:
        return False
    return bool(found["hyphen"]) or found["end"] == "," or (block.kind == "heading" and found["end"] != " for")


def _is_labelled(document: Document, sentence: Sentence) -> bool:
    block, above = sentence.block, sentence.block.parent
    if block.kind == "row":
        header = above.text.split("|")[sentence.column :][:1] if above and above.kind == "row" else []
        label = " ".join([*header, *(block.cells[:1] if sentence is not block.sentences[0] else [])])
    else:
        is_remark = block.spaced and roles(document)[sentence.index] == "talk"
        label = block.label or (above.text if above and above.index == block.index - 1 and not is_remark else "")
    return bool(label) and label.count(" ") < _A_BUTTON and bool(_LABEL.search(" ".join(words_of(label))))


def _is_for_readers(document: Document, sentence: Sentence, span: Span, is_talk: bool) -> bool | None:
    """Whether a line is copy, and not a word to the client. None where it could be either."""
    block, marked = sentence.block, marked_roles(document)[sentence.index]
    is_label = span.end <= block.body_start + 1 and role_of_label(block.label) == "copy"
    if marked in ("talk", "rejected") or (is_talk and is_label):
        return False
    if is_talk and _only_quotes_a_call(document, sentence):
        return None
    if not is_talk and span.start > sentence.start and roles(document)[sentence.index] == "talk":
        return not _is_only_suggested(document, sentence)
    if _is_set_apart(document, block):
        return marked == "copy" or not is_talk or bool(_PLACE.search(sentence)) or None
    note = _first_notes(document).get(block)
    stands_apart = block.index > 0 and block.spaced and not document.blocks[block.index - 1].leads_in
    if note is not None and note <= sentence.index:
        return False if stands_apart or block.leads_in else None
    if stands_apart and (block.text.strip("*_").startswith("(") or _PERHAPS_TO_THE_CLIENT.search(sentence)):
        return None
    fenced = _fenced_copy(document)
    if fenced and not fenced.start <= block.index <= fenced.end:
        return False if is_talk else None
    is_last_word = block is document.blocks[-1] and block.index > 0
    return None if is_talk and is_last_word and not _PLACE.search(sentence) else True


def _is_only_suggested(document: Document, sentence: Sentence) -> bool:
    """Whether a sentence quotes a line to say that it might be added, or was left out."""
    before, mark, _ = document.unquoted[sentence.start : sentence.end].partition('"')
    return bool(mark and _ONLY_SUGGESTED.search(before))


def _only_quotes_a_call(document: Document, sentence: Sentence) -> bool:
    """Whether a sentence quotes something, and its own words ask for nothing."""
    own = document.unquoted[sentence.start : sentence.end]
    return '"' in own and not (_INVITATION.search(own) or any(each.sure for each in imperatives(own)))


def _is_set_apart(document: Document, block: Block) -> bool:
    """By a label, a quote bar, a fence, a table or quotation marks round the whole of it."""
    if block.quoted or block.kind in ("code", "row") or (block.label and role_of_label(block.label) == "copy"):
        return True
    quotation = document.quotation_at(block.start + min(4, len(block.text) // 2))
    return bool(quotation and quotation.end >= block.end - 4)


@per_document
def _first_notes(document: Document) -> dict[Block, int]:
    """For each block, the sentence from which it speaks to the client of using the copy."""
    return {
        sentence.block: sentence.index
        for sentence, cue in reversed(_TO_THE_CLIENT.scan(document))
        if not document.quotation_at(sentence.start + cue.start())
    }


@per_document
def _fenced_copy(document: Document) -> Span | None:
    """The first and last block of the copy, where quotation, a heading or a pair of rules shows its bounds."""
    rules = [block.index for block in document.blocks if block.kind == "rule"]
    if len(rules) > 1:
        return Span(rules[0], rules[-1])
    headed = [block for block in document.blocks if block.level and role_of_label(block.text) == "copy"]
    if headed:
        return Span(headed[0].index, len(document.blocks))
    apart = [block for block in document.blocks if block.sentences and _is_set_apart(document, block)]
    loose = [block for block in document.blocks if block.sentences and not block.leads_in]
    quoted = [block for block in apart if block.quoted or not (block.label or block.level)]
    # A quotation in the middle of a piece is part of it, and no fence.
    opens = quoted and all(
        block.kind == "heading" or block in apart[:3] or roles(document)[block.sentences[0].index] == "talk"
        for block in loose
        if block.index < quoted[0].index
    )
    return Span(apart[0].index, apart[-1].index) if opens else None
