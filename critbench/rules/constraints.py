"""How a constraint in plain words is read: what it forbids, what it requires, and what is left to judges."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from critbench.rules.lexicon import BRIEFS
from critbench.text.document import Document, Span
from critbench.text.words import fold, words_of

Force = Literal["forbids", "may forbid", "requires", "prefers"]

_FORCES: tuple[Force, ...] = ("prefers", "requires", "forbids")
_GOVERNORS = [(force, BRIEFS.cues(force)) for force in _FORCES]
_FORBIDS_AFTER = BRIEFS.cues("forbids_after")
_REQUIRES_AFTER = BRIEFS.cues("requires_after")
_ALLOWS_AFTER = BRIEFS.cues("allows_after")
_CONDITION = BRIEFS.cues("condition")
_NO_CONDITION = BRIEFS.cues("no_condition")
_INTRODUCES = BRIEFS.cues("introduces")
_PERHAPS_WORDS = BRIEFS.cues("perhaps_words")
_OWN_WORDING = BRIEFS.cues("own_wording")
_NOT_WORDING = BRIEFS.cues("not_wording")
_UNQUOTED = BRIEFS.cues("unquoted_words")
_MARK = BRIEFS.cues("mark")
_NO_PHRASE = BRIEFS.words("not_a_phrase")
_FILLER = BRIEFS.words("rule_words")
_MARK_NAMES = {
    "excl": "exclamation marks",
    "emoj": "emoji",
    "em": "em dashes",
    "hash": "hashtags",
    "semi": "semicolons",
}
_LIST_ONLY = re.compile(r'(?:[ ,;/&()]|""|\b(?:or|and|nor|oder|und|ou|et|ni|o|y)\b)*')
_ODD_QUOTES = re.compile(r"(?:\*\*?|\b_|[\[‹])([^*_\]›]{1,80}+)(?:\*\*?|_\b|[\]›])")
_ITEM = re.compile(
    r"(?:^|[,;]|\b(?:or|and|nor)\b)(?: *(?:or|and)\b)? *(.+?)(?= *(?:[,;]|\b(?:or|and|nor|is|are|because)\b|$))"
)
_HAS_A_VERB = re.compile(r"(?:is|are|will|would|works|does|reads|sounds)\b")
_WITH_AN_APOSTROPHE = re.compile(
    r"(?<!\w)['‘]([\w -]{1,40}(?:s| ['‘’]n)['’](?: (?!or |and )[\w-]+){1,2})['’](?=$|[,.;)]| or | and )"
)
_MARK_ALLOWED = re.compile(r" (?:(?:is|are) )?(?:ok|okay|fine|welcome)\b")
_MARK_EXCEPTED = re.compile(r",? (?:other than|apart from|aside from|besides|beyond|but|bar|save)\b")
_RENAMED = re.compile(r"\b(?:call|refer to|describe|label|address|shorten|abbreviate|confuse)(?: \w+){0,2} $")
_ITS_NEW_NAME = re.compile(r'(?: \w+){0,2}? (?:as |to |with |an? )*""')
_ANY_NEGATIVE = re.compile(r"n't\b|\b(?:no|not|never)\b")


@dataclass(frozen=True)
class Reading:
    """One constraint as the rules understand it."""

    constraint: str
    forbids: tuple[str, ...] = ()
    sometimes: tuple[str, ...] = ()  # those of `forbids` that come with a condition, so a use is `review`
    requires: tuple[str, ...] = ()
    prefers: tuple[str, ...] = ()  # wording that it allows or suggests
    marks: tuple[str, ...] = ()  # punctuation that it forbids
    prose: bool = True  # it says more than the rules can check
    conditional: bool = False

    @property
    def sentence(self) -> str:
        """The reading, for a user."""
        always = [f"“{phrase}”" for phrase in self.forbids if phrase not in self.sometimes]
        doubtful = [f"“{phrase}”" for phrase in self.sometimes]
        (doubtful if self.conditional else always).extend(self.marks)
        parts = [f"forbids {_listed(always)}"] if always else []
        if doubtful:
            parts.append(f"sends {_listed(doubtful)} to review, as it may not always apply")
        if self.requires:
            wanted = _listed([f"“{phrase}”" for phrase in self.requires])
            looked_for = "" if self.conditional else ", which the gate looks for in each piece"
            parts.append(f"asks for {wanted}{looked_for}")
        if not parts:
            return "Forbids no exact words, so only judges can check it."
        said = "; ".join(parts)
        return f"{said[0].upper()}{said[1:]}{'; the rest is for judges' if self.prose else ''}."


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def read_constraint(constraint: str) -> Reading:
    """Each quoted phrase takes its force from the nearest governing word in its clause."""
    text = _with_plain_quotes(constraint)
    forces: dict[str, Force | None] = {}
    marks: list[str] = []
    unread, conditional = False, False
    for clause in _clauses(text):
        outline = text.unquoted[clause.start : clause.end].replace("\0", "")
        hedged = _has_a_condition(outline)
        conditional |= hedged
        for phrase, force in _phrases(text, clause):
            forces[phrase] = "may forbid" if force == "forbids" and hedged else force
            outline = outline if '"' in outline else outline.replace(fold(phrase), " ")
        for mark in _MARK.every(outline):
            before, after = mark.string[: mark.start()], mark.string[mark.end() :]
            if _force(before, after) in ("forbids", "may forbid") and not _MARK_ALLOWED.match(after):
                conditional |= _is_narrowed(before, after)
                marks.append(next(name for start, name in _MARK_NAMES.items() if mark[0].startswith(start)))
                outline = outline.replace(mark[0], " ")
        unread |= not _FILLER.issuperset(words_of(outline))

    def having(*wanted: Force | None) -> tuple[str, ...]:
        return tuple(phrase for phrase, force in forces.items() if force in wanted)

    checked = having("forbids") or marks
    return Reading(
        constraint,
        forbids=having("forbids", "may forbid"),
        sometimes=having("may forbid"),
        requires=having("requires"),
        prefers=having("prefers"),
        marks=tuple(dict.fromkeys(marks)),
        prose=bool(not checked or unread or conditional or having("may forbid", "requires", None)),
        conditional=conditional,
    )


def _is_narrowed(before: str, after: str) -> bool:
    """Whether only some of a mark are forbidden, as in "no generic hashtags" and "no emoji other than 🌙"."""
    item = re.split(r"[,:;/]|\b(?:or|and|nor)\b", before)[-1]
    governed = max((found.end() for _, cues in _GOVERNORS for found in cues.every(item)), default=0)
    return not _FILLER.issuperset(words_of(item[governed:])) or "^" in item or bool(_MARK_EXCEPTED.match(after))


def _with_plain_quotes(constraint: str) -> Document:
    """Where nothing is in quotation marks, emphasis or brackets stand for them, and an open one is closed."""
    text = Document(_WITH_AN_APOSTROPHE.sub(r'"\1"', constraint.replace("`", '"').replace("''", '"')))
    if text.quotations:
        return text
    plain = _ODD_QUOTES.sub(lambda found: f'"{found[1]}"', text.source)
    return Document(plain + '"' * (fold(plain).count('"') % 2))


def _has_a_condition(outline: str) -> bool:
    for found in _NO_CONDITION.every(outline):
        outline = outline.replace(found[0], " ")
    return bool(_CONDITION.search(outline))


def _phrases(text: Document, clause: Span) -> Iterator[tuple[str, Force | None]]:
    """Each phrase that a clause holds up, with what the clause does with it."""
    quoted = [span for span in text.quotations if clause.start <= span.start < clause.end]
    for start, end in quoted:
        # A comma or a last stop inside the quotation marks is the sentence's own.
        phrase = text.source[start:end].strip().rstrip(",;").removesuffix("." if clause.end - end < 3 else "")
        before, after = text.unquoted[clause.start : start - 1], text.unquoted[end + 1 : clause.end]
        if phrase:
            yield phrase, _force(before.replace("\0", ""), after.replace("\0", ""))
    if not quoted:
        outline = text.folded[clause.start : clause.end]
        surely = _UNQUOTED.search(outline)
        for start, end in _listed_after(surely or _PERHAPS_WORDS.search(outline)):
            force = _force(outline[:start], outline[end:]) if surely else "may forbid"
            phrase = text.source[clause.start + start : clause.start + end]
            yield phrase, "forbids" if surely and force == "may forbid" else force


def _clauses(text: Document) -> Iterator[Span]:
    """A semicolon parts clauses, unless it parts the items of a list."""
    start, listing = 0, ":" in text.unquoted and not text.quotations
    for stop in re.finditer(r'(?<!e\.g)(?<!i\.e)\.(?: |$)|;(?! "\0+"(?:;|\W*$)) |$', text.unquoted):
        if not (listing and stop[0] == "; "):
            if stop.start() > start:
                yield Span(start, stop.start())
            start = stop.end()


def _listed_after(cue: re.Match[str] | None) -> Iterator[Span]:
    """The short unquoted items after "the words" or "never say"."""
    if cue is None:
        return
    for item in _ITEM.finditer(cue.string[cue.end() :]):
        words = item[1].split()
        if not 0 < len(words) <= 3 or _NO_PHRASE.intersection(words):
            break
        yield Span(cue.end() + item.start(1), cue.end() + item.end(1))


def _force(before: str, after: str) -> Force | None:
    """What the words around a phrase do with it. A ban that may not be about its use only `may forbid`."""
    listing = _LIST_ONLY.match(after)
    rest = after[listing.end() if listing else 0 :]
    if _RENAMED.search(before) and _ITS_NEW_NAME.match(after) and not after.startswith((" or ", " and ")):
        return None  # the thing that is not to be called something else
    # In `Never say "cheap" ("affordable" is fine)`, the brackets speak for themselves.
    if _ALLOWS_AFTER.search(rest) and '(""' not in after[: len(after) - len(rest)]:
        return "prefers"
    if _FORBIDS_AFTER.search(rest):
        return "forbids"
    if _REQUIRES_AFTER.search(rest):
        return "requires"
    governors = [(found.end(), -found.start(), force) for force, cues in _GOVERNORS for found in cues.every(before)]
    if not governors:
        own = _OWN_WORDING.search(before) or (_OWN_WORDING.search(rest) and not _ANY_NEGATIVE.search(rest))
        return None if own or '""' in rest else "may forbid"
    end, start, force = max(governors)
    if force != "forbids":
        return force
    _, follows_another, between = before[end:].rpartition('""')
    own_clause = _HAS_A_VERB.match(rest) and between.strip()[-1:] in (",", "-", "~", "(")
    direct = _LIST_ONLY.fullmatch(between.removeprefix(":")) or _FILLER.issuperset(words_of(between) or ["-"])
    introduced = _INTRODUCES.search(between if follows_another else before[-start:])
    is_wording = (direct or introduced) and not own_clause and not _NOT_WORDING.search(before)
    return "forbids" if is_wording else "may forbid"
