"""Competitors' names, told from the common words that some of them share."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from critbench.model.result import Finding, Severity
from critbench.rules.context import Context
from critbench.rules.findings import quoting
from critbench.rules.lexicon import NAMES
from critbench.rules.terms import outside
from critbench.text.document import Document, parse
from critbench.text.lexicon import content_stems
from critbench.text.mentions import setting_of, standing_in
from critbench.text.phrases import Match, Phrases, bases
from critbench.text.words import stems_of, words_of

_NAME_BEFORE = NAMES.cues("name_before")
_NAME_AFTER = NAMES.cues("name_after")
_WORD_BEFORE = NAMES.cues("word_before")
_WORD_AFTER = NAMES.cues("word_after")
_DATE_BEFORE = NAMES.cues("date_before")
_DATE_AFTER = NAMES.cues("date_after")
_SUBJECT_AFTER = NAMES.cues("subject_after")
_HEAD_NOUN = NAMES.cues("head_noun")
_RIVAL_BEFORE = NAMES.cues("rival_before")
_WANTS_COPY = NAMES.cues("wants_copy")
_SUFFIX = re.compile(
    r"(?:\.(?:com|io|ai|co|net|org|app|co\.uk)|,? (?:inc|ltd|llc|plc|gmbh|corp|co)\.?)$", re.I
)
# Inner capitals, digits and these endings are rare in English words.
_COINED = re.compile(r"(?:[aiouqvz]|ify|[^aeiou]r)$|[a-z][A-Z]|\d")
_DOMAIN = re.compile(r"\.(?:com|io|ai|co|net|org|app|so|dev|us)\b")
_TITLE_EDGE = re.compile(r"[\n\"“”:|.!?]")
_OPENS = re.compile(r"(?:^|[.!?:\"(\[|~>^]|\s-|^\w\))[\s']*$")


@cache
def _words(section: str) -> frozenset[str]:
    return NAMES.words(section)


def _is_common(name: str) -> bool:
    """Whether each word is an ordinary one, or its plural. An ordinary word with -ly on it is a coinage."""
    common = _words("common")
    return all(
        word in common
        or (word[-1] == "s" and common.intersection(bases(word)))
        or not content_stems(stems_of(word))
        for word in words_of(name)
    )


class Competitors:
    """The names that must stay out of the copy."""

    def __init__(self, names: Sequence[str], own_name: str) -> None:
        self._names = {_SUFFIX.sub("", name.strip()).strip() or name: name for name in names}
        self._phrases = Phrases(self._names)
        self._own = Phrases([own_name])

    def check(self, document: Document, context: Context) -> Iterator[Finding]:
        """A finding for each place where a competitor is named."""
        matches = [match for match in self._phrases.find(document) if match.certain]
        if not matches:
            return
        raised = self._named_in(context.request, context.rubric)
        raised_earlier = self._named_in(*context.earlier)
        reported = 0
        for match in outside(matches, self._own.find(document)):
            named = is_name(document, match)
            setting = setting_of(document, match.start, match.end, context.deliverable)
            if named is False or setting is None or match.start < reported:
                continue
            meant = standing_in(document, setting, context.deliverable)
            in_copy = meant == "use" and (
                setting.role == "copy"
                or (setting.quotation is not None and not setting.named)
                or (setting.role == "prose" and _wants_copy(context))
            )
            name, doubt = self._names[match.term], ""
            if not in_copy and match.term in raised:
                doubt = (
                    "The client brought it up, and this seems to be outside the copy. Will readers see it?"
                )
            elif meant == "mention":
                continue
            elif meant == "unsure" or (not in_copy and match.term in raised_earlier):
                doubt = "Is this in the copy, or only talk about it?"
            reported = match.end
            message = f"Names the competitor {name}. {doubt}".strip()
            if named is None:
                message = f"Is this the competitor {name}, or the ordinary word?"
            severity: Severity = "fail" if named and not doubt else "review"
            fix = "Take the name out of anything that readers will see, and say what this brand does."
            yield quoting(document, match.start, match.end, "competitor", severity, message, fix)

    def _named_in(self, *texts: str) -> set[str]:
        documents = [parse(text) for text in texts if text]
        return {
            match.term
            for document in documents
            for match in self._phrases.find(document)
            if match.certain and is_name(document, match) is not False
        }


def _wants_copy(context: Context) -> bool:
    if context.stage in ("brief_intake", "insight_generation", "strategy", "idea_selection"):
        return False
    return bool(_WANTS_COPY.first(parse(context.request)))


def is_name(document: Document, match: Match) -> bool | None:
    """Whether a match is the name and not an ordinary word. None when its setting does not say."""
    sentence = document.sentence_at(match.start)
    if sentence is None:
        return True
    typed = document.source[match.start : match.end]
    before = document.folded[max(sentence.start, match.start - 60) : match.start]
    after = document.folded[match.end : min(sentence.end, match.end + 60)]
    common, calendar = _is_common(match.term), match.term.lower() in _words("calendar")
    if before.endswith("@") or _DOMAIN.match(after):
        return True
    if match.inflected and typed.lower().endswith(("ing", "ed", "ly")):
        return False if common else None
    if match.inflected and (common or typed.islower()) and not (typed[0].isupper() and typed.endswith("s")):
        return False if common else None
    if tag := re.search(r"[#@]\w*$", before):
        whole = len(tag[0]) == 1 and not after[:1].isalnum()
        return (
            True
            if not common
            else False
            if calendar
            else None
            if whole or _RIVAL_BEFORE.search(tag[0][1:] + " ")
            else False
        )
    if calendar:
        return _calendar_name(before, after, typed)
    if typed.lower() == typed.upper():  # a script without capitals
        return True
    as_name = bool(_NAME_BEFORE.search(before) or _NAME_AFTER.search(after))
    as_word = bool(_WORD_BEFORE.search(before) or _WORD_AFTER.search(after))
    if len(typed) == 1:
        return True if as_name and typed.isupper() else None if typed.isupper() else False
    # "sales force" is two ordinary words, whoever trades as one.
    common = common or (len(typed.split()) > len(match.term.split()) and not typed.istitle())
    if typed.islower() and not (match.term.islower() and not common):
        if common:
            return None if _RIVAL_BEFORE.search(before) and not as_word else False
        if as_name or _COINED.search(match.term):
            return True
        return False if _HEAD_NOUN.search(f"{before}^{after}") else None
    if not common:
        return not (
            _OPENS.search(before)
            and _WORD_AFTER.search(after)
            and not as_name
            and not _COINED.search(match.term)
        )
    if _RIVAL_BEFORE.search(before):
        return True
    if typed.split()[-1].islower() and not match.term.split()[-1].islower():
        return False
    if _capitals_tell(document, match, before):
        if as_name or not _in_longer_name(document, match):
            return True
        return False if as_word else None
    if " " in typed and _OPENS.search(before) and not _in_a_title(document, match, fewest=2):
        return True
    if as_name:
        return None if as_word or not _NAME_AFTER.search(after) else True
    if sentence.text == typed and sentence.block.kind == "row":
        return True
    return None if _SUBJECT_AFTER.search(after) and not as_word else False


def _calendar_name(before: str, after: str, typed: str) -> bool | None:
    """A day or a month has its capital either way, so only its neighbours tell."""
    if _DATE_AFTER.search(after) or typed.endswith(("days", "DAYS")):
        return False
    if _NAME_AFTER.search(after) or _RIVAL_BEFORE.search(before):
        return None if _DATE_BEFORE.search(before) and not _RIVAL_BEFORE.search(before) else True
    return None if _NAME_BEFORE.search(before) and not _DATE_BEFORE.search(before) else False


def _capitals_tell(document: Document, match: Match, before: str) -> bool:
    """Whether the capital marks a name: it does not at the start of a sentence, in a title, or for emphasis."""
    typed = document.source[match.start : match.end]
    if _OPENS.search(before) or typed[0].islower() or (typed.isupper() and not match.term.isupper()):
        return False
    return not _in_a_title(document, match, fewest=1)


def _in_a_title(document: Document, match: Match, fewest: int) -> bool:
    """Whether the other long words of its line, label or quotation have capitals too."""
    before = _TITLE_EDGE.split(document.source[max(match.start - 80, 0) : match.start])[-1]
    after = _TITLE_EDGE.split(document.source[match.end : match.end + 80])[0]
    words = re.findall(r"[^\W\d_][\w'’]*", f"{before} {after}")[1:]
    capitals = [word[0].isupper() for word in words if word[0].isupper() or content_stems(stems_of(word))]
    if words:
        return len(capitals) >= fewest and all(capitals)
    # Two words and no full stop, as in "Start Fresh".
    is_a_sentence = document.source.startswith(".", match.end)
    return before.istitle() and bool(content_stems(stems_of(before))) and not is_a_sentence


def _in_longer_name(document: Document, match: Match) -> bool:
    before, after = (
        document.source[max(match.start - 30, 0) : match.start],
        document.source[match.end : match.end + 3],
    )
    return bool(re.search(r"\w [A-Z][a-z]+ $", before) or re.match(r" [A-Z][a-z]", after))
