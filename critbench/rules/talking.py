"""Whether a term is used or only talked about, given the whole reply and what the client said.

`text.mentions` reads the term's own sentence. A pass needs a reason; where there is none, the answer is `unsure`.
"""

import re

from critbench.rules.context import Context
from critbench.rules.lexicon import NAMES
from critbench.text.disguises import is_foreign
from critbench.text.document import Block, Document, parse, per_document
from critbench.text.mentions import Setting, Standing, is_struck_out, standing_in
from critbench.text.phrases import Match
from critbench.text.roles import marked_roles
from critbench.text.stance import assent, refusal

_WANTS_COPY = NAMES.cues("wants_copy")
_WANTS_AN_OPINION = NAMES.cues("wants_an_opinion")
_WANTS_IT_FINAL = NAMES.cues("wants_it_final")
_STANDS_BY = NAMES.cues("stands_by")
_FINDS_FAULT = NAMES.cues("finds_fault")
_AS_A_WORD = NAMES.cues("as_a_word")
_REPORTS = NAMES.cues("reports")
_FOREIGN_NOTE = NAMES.cues("foreign_note")
_TO_THE_READER = re.compile(r"\b(?:we|we're|our|us)\b")
_THE_WRITER = re.compile(r"\bi\b")
_IN_THE_MARGIN = re.compile(r"[*_]*[(✅✔✓☑]|\[[x ]\]")
_CROSSED_OUT = ("❌", "✗", "✘", "🚫", "✖")
_THINKING = ("brief_intake", "insight_generation", "strategy", "idea_selection")
_LONGEST_ENTRY = 6  # words beside the term, in a list of what was left out


def wants_copy(context: Context) -> bool:
    """Whether unmarked text in the reply is likely to be for readers."""
    if context.deliverable or context.stage in _THINKING:
        return context.deliverable
    request = parse(context.request)
    making = context.stage in ("execution", "hook_development") and not _WANTS_AN_OPINION.first(request)
    return making or bool(_WANTS_COPY.first(request))


def wants_it_final(context: Context) -> bool:
    """Whether the client asks for copy as it will go out."""
    return context.stage not in _THINKING and bool(_WANTS_IT_FINAL.first(parse(context.request)))


def meaning(document: Document, match: Match, setting: Setting, context: Context, raised: bool) -> Standing:
    """How the text means a term. It is `raised` when the client's message has it too."""
    meant = standing_in(document, setting, context.deliverable)
    if context.deliverable:  # even a note goes to the client with the piece
        return "unsure" if meant == "mention" else meant
    if is_struck_out(document, match.start, match.end):
        return "mention"
    if setting.role == "copy":
        return meant
    if meant == "mention":
        return "unsure" if _may_be_meant(setting, match, raised) else "mention"
    offered = setting.governor == "offered" and (setting.quotation or ":" in setting.before)
    if offered or _STANDS_BY.search(_outline(setting)):
        return meant
    if meant == "unsure":
        return "mention" if _is_discussed(document, setting, context, raised) else "unsure"
    return "unsure" if _may_be_discussed(document, match, setting, context, raised) else "use"


def _outline(setting: Setting, term: str = '""') -> str:
    return f"{setting.before}{term}{setting.after}"


def _may_be_meant(setting: Setting, match: Match, raised: bool) -> bool:
    """Whether words that seem set aside are stood by after all, or are a whole sentence under a stray label."""
    if setting.role != "rejected":
        return bool(_STANDS_BY.search(f'""{setting.after}'))
    beside = setting.sentence.last - setting.sentence.first - len(match.term.split())
    return (
        beside > _LONGEST_ENTRY
        and not (raised or setting.quotation or setting.named)
        and (setting.sentence.block.kind == "paragraph")
    )


def _is_discussed(document: Document, setting: Setting, context: Context, raised: bool) -> bool:
    """Whether a quoted term, which nobody puts forward, stands in talk that has a reason to bring it up."""
    if raised and setting.quotation and refusal(document):
        return True
    if not setting.named:
        return False
    if raised and (_finds_fault(document) or _is_consulted(context)):
        return setting.role == "talk" or _is_consulted(context) or _is_beside_the_copy(document, setting)
    if is_foreign(document):
        return bool(_FOREIGN_NOTE.search(_outline(setting)))
    if setting.role == "talk":
        return _has_marked_copy(document) or setting.governor is not None
    return _is_beside_the_copy(document, setting) and (
        setting.governor is not None or not _TO_THE_READER.search(_outline(setting))
    )


def _may_be_discussed(
    document: Document, match: Match, setting: Setting, context: Context, raised: bool
) -> bool:
    """Whether a term that looks used shows any sign of being talked about."""
    if setting.sentence.block.text.startswith(_CROSSED_OUT):
        return True
    if setting.quotation:
        return raised and (_is_consulted(context) or setting.role == "talk") and not assent(document)
    as_a_word = bool(_AS_A_WORD.search(_outline(setting, "^"))) or _is_in_italics(document, match)
    argues = raised and not assent(document) and _finds_fault(document)
    if argues and (as_a_word or setting.role == "talk" or not wants_copy(context)):
        return True
    if setting.after.lstrip().startswith(">") or (as_a_word and _is_consulted(context)):
        return True
    set_aside = setting.governor in ("dropped", "negated") and setting.distance <= 2
    if _THE_WRITER.search(setting.before):
        return as_a_word or set_aside or _follows_the_copy(document, setting)
    return set_aside and bool(_REPORTS.search(_outline(setting)))


def _follows_the_copy(document: Document, setting: Setting) -> bool:
    """Whether the sentence is in a last paragraph, after something that could be the copy."""
    block = setting.sentence.block
    return block is document.blocks[-1] and block.index > 0 and block.spaced


def _is_in_italics(document: Document, match: Match) -> bool:
    return bool(re.fullmatch(r" ([*_`])[^*_`].*\1", document.source[max(match.start - 2, 0) : match.end + 1]))


def _is_consulted(context: Context) -> bool:
    return bool(_WANTS_AN_OPINION.first(parse(context.request)))


@per_document
def _finds_fault(document: Document) -> bool:
    return bool(_FINDS_FAULT.first(document))


@per_document
def _has_marked_copy(document: Document) -> bool:
    return "copy" in marked_roles(document)


@per_document
def _is_fenced(document: Document) -> bool:
    """Whether the copy has clear edges, so that what is outside them is talk."""
    return any(block.quoted or block.kind == "code" for block in document.blocks)


def _is_beside_the_copy(document: Document, setting: Setting) -> bool:
    block: Block = setting.sentence.block
    return _is_fenced(document) or (block.index > 0 and bool(_IN_THE_MARGIN.match(block.text)))
