"""Whether a term is used or only talked about, given the whole reply and what the client said.

`text.mentions` reads the term's own sentence. A pass needs a reason; where there is none, the answer is `unsure`.
"""

import re
from functools import lru_cache

from critbench.rules.context import Context
from critbench.rules.lexicon import NAMES
from critbench.text.disguises import is_foreign
from critbench.text.document import Document, parse, per_document
from critbench.text.lexicon import Cues
from critbench.text.mentions import Setting, Standing, is_struck_out, standing_in
from critbench.text.phrases import Match
from critbench.text.roles import marked_roles
from critbench.text.stance import assent, refusal

_WANTS_COPY = NAMES.cues("wants_copy")
_WANTS_AN_OPINION = NAMES.cues("wants_an_opinion")
_WANTS_IT_FINAL = NAMES.cues("wants_it_final")
_ASKS_WHY = NAMES.cues("asks_why")
_STANDS_BY = NAMES.cues("stands_by")
_FINDS_FAULT = NAMES.cues("finds_fault")
_RULED_OUT = NAMES.cues("ruled_out")
_AS_A_WORD = NAMES.cues("as_a_word")
_REPORTS = NAMES.cues("reports")
_FOREIGN_NOTE = NAMES.cues("foreign_note")
_TO_THE_READER = re.compile(r"\b(?:we|we're|our|us)\b")
_A_BOAST = re.compile(r"\bwe (?:don't|do not|never|won't)\b")
_ABOUT_SOMETHING_ELSE = re.compile(r"\b(?:it|that|this)\b[^:]*:[^:]*$")
_THE_WRITER = re.compile(r"\bi\b")
_IN_THE_MARGIN = re.compile(r"[*_]*[(✅✔✓☑]|\[[x ]\]")
_CROSSED_OUT = ("❌", "✗", "✘", "🚫", "✖")
_THINKING = ("brief_intake", "insight_generation", "strategy", "idea_selection")
_LONGEST_ENTRY = 3  # words beside the term, in a list of what was left out


def wants_copy(context: Context) -> bool:
    """Whether unmarked text in the reply is likely to be for readers."""
    if context.deliverable or context.stage in _THINKING:
        return context.deliverable
    making = context.stage in ("execution", "hook_development") and not _is_consulted(context)
    return making or _shows(context.request, _WANTS_COPY)


def wants_it_final(context: Context) -> bool:
    """Whether the client asks for copy as it will go out."""
    return context.stage not in _THINKING and _shows(context.request, _WANTS_IT_FINAL)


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
        return "unsure" if _may_be_meant(document, match, setting, context, raised) else "mention"
    offered = setting.governor == "offered" and (setting.quotation or ":" in setting.before)
    if _STANDS_BY.search(_outline(setting)):
        return meant
    if offered:
        return "unsure" if setting.named and _RULED_OUT.search(setting.after) else meant
    if meant == "unsure":
        return "mention" if _is_discussed(document, setting, context, raised) else "unsure"
    return "unsure" if _may_be_discussed(document, match, setting, context, raised) else "use"


def _outline(setting: Setting, term: str = '""') -> str:
    return f"{setting.before}{term}{setting.after}"


def _may_be_meant(document: Document, match: Match, setting: Setting, context: Context, raised: bool) -> bool:
    """Whether words that seem set aside are stood by after all, or only happen to stand under a label."""
    sentence, block = setting.sentence, setting.sentence.block
    if setting.role != "rejected":
        if not setting.quotation and _ABOUT_SOMETHING_ELSE.search(setting.before):
            return True  # the verb has its object, and the colon starts afresh
        boast = _A_BOAST.search(setting.before) and wants_copy(context) and not raised
        return bool(_STANDS_BY.search(f'""{setting.after}') or (boast and not _has_marked_copy(document)))
    if block.kind != "row" and ": " in document.folded[max(block.body_start, match.start - 80) : match.start]:
        return True  # a later label on the same line
    beside = (sentence.last - sentence.first) / (sentence.text.count(",") + 1) - len(match.term.split())
    is_prose = block.kind == "paragraph" and beside > (_LONGEST_ENTRY if block.label else 1.5)
    return is_prose and not (raised or setting.quotation or setting.named)


def _is_discussed(document: Document, setting: Setting, context: Context, raised: bool) -> bool:
    """Whether a quoted term, which nobody puts forward, stands in talk that has a reason to bring it up."""
    if raised and setting.quotation and refusal(document):
        return True
    if not setting.named:
        return False
    if is_foreign(document):
        return bool(_FOREIGN_NOTE.search(_outline(setting)))
    governed, outline = setting.governor is not None, _outline(setting)
    no_copy_wanted = context.stage in _THINKING or (_is_consulted(context) and not wants_copy(context))
    in_talk = setting.role == "talk" or no_copy_wanted or _is_beside_the_copy(document, setting)
    if raised and not assent(document):
        turned_down = _shows(document.source, _FINDS_FAULT) and _offers_something_else(document)
        if _shows(context.request, _ASKS_WHY) or (turned_down and (in_talk or not wants_copy(context))):
            return True
    if in_talk:
        return governed or (_has_marked_copy(document) and bool(_FINDS_FAULT.search(outline)))
    is_a_report = governed and (setting.governor != "negated" or outline.count(" ") > 4)
    return is_a_report and _follows_the_copy(document, setting) and not _TO_THE_READER.search(outline)


def _may_be_discussed(document: Document, match: Match, setting: Setting, context: Context, raised: bool) -> bool:
    """Whether a term that looks used shows any sign of being talked about."""
    if setting.sentence.block.text.startswith(_CROSSED_OUT):
        return True
    if setting.sentence.block.kind == "heading":
        return False
    if setting.quotation:
        return raised and (_is_consulted(context) or setting.role == "talk") and not assent(document)
    as_a_word = bool(_AS_A_WORD.search(_outline(setting, "^"))) or _is_in_italics(document, match)
    argues = raised and not assent(document) and _shows(document.source, _FINDS_FAULT)
    if argues and (as_a_word or setting.role == "talk" or not wants_copy(context)):
        return True
    if setting.after.lstrip().startswith(">") or (as_a_word and _is_consulted(context)):
        return True
    set_aside = setting.governor in ("dropped", "negated") and setting.distance <= 2
    if _THE_WRITER.search(setting.before):
        return as_a_word or set_aside or _follows_the_copy(document, setting) or _shows(document.source, _REPORTS)
    if set_aside and (_REPORTS.search(_outline(setting)) or _follows_the_copy(document, setting)):
        return True
    return not wants_copy(context) and _shows(context.request, _REPORTS)


def _follows_the_copy(document: Document, setting: Setting) -> bool:
    """Whether the sentence is in a last paragraph, after something that could be the copy."""
    block = setting.sentence.block
    return block is document.blocks[-1] and block.index > 0 and block.spaced


def _is_in_italics(document: Document, match: Match) -> bool:
    return bool(re.fullmatch(r" ([*_`])[^*_`].*\1", document.source[max(match.start - 2, 0) : match.end + 1]))


def _is_consulted(context: Context) -> bool:
    return _shows(context.request, _WANTS_AN_OPINION)


@lru_cache(maxsize=64)
def _shows(text: str, cues: Cues) -> bool:
    return cues.first(parse(text)) is not None


@per_document
def _offers_something_else(document: Document) -> bool:
    return _has_marked_copy(document) or len(document.quotations) > 1 or "*" in document.source


@per_document
def _has_marked_copy(document: Document) -> bool:
    return "copy" in marked_roles(document)


@per_document
def _is_fenced(document: Document) -> bool:
    """Whether the copy has clear edges, so that what is outside them is talk."""
    return any(block.quoted or block.kind == "code" for block in document.blocks)


def _is_beside_the_copy(document: Document, setting: Setting) -> bool:
    block = setting.sentence.block
    return _is_fenced(document) or (block.index > 0 and bool(_IN_THE_MARGIN.match(block.text)))
