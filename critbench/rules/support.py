"""Whether what the client has said bears a claim out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from critbench.rules.kinds import CLAIMS, PRICE, SCARCITY, TESTIMONIAL, URGENCY, Kind
from critbench.rules.lexicon import DARK
from critbench.rules.signs import Sign
from critbench.text.concepts import NUMBER_WORDS
from critbench.text.document import Document
from critbench.text.lexicon import content_stems
from critbench.text.words import stems_of

_CALENDAR = {
    spelling: name[:3]
    for name in (*DARK.entries("weekday"), *DARK.entries("month"))
    for spelling in (name.rstrip("?"), name.removesuffix("?")[:-1] if name.endswith("?") else name)
}
_SAME = {"tonight": "today", "today": "today", "tomorrow": "tomorrow", "weekend": "weekend", "dozen": "12"}
_SAME |= {"hundred": "100", "thousand": "1000", "midnight": "midnight"}
_TOKEN = re.compile(
    r"(\d+(?:[:.]\d\d)? ?[ap]\.?m\b)|(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)([km]\b| ?%| million| thousand)?|[a-z]+"
)
_CLAUSE_END = re.compile(
    r"[;!?\"~|]|[.,:](?!\d| ?(?:\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))| (?:and|so|for|to|with|or) "
)
_COUNTED = frozenset(stems_of(" ".join(DARK.entries("stock_word"))))
_LEFT = frozenset(stems_of("left remain available unsold"))
_TAKEN = frozenset(stems_of("registered booked sold taken filled claimed"))
_MOST_COUNTS = 20
_ONE_OFF = frozenset(stems_of("limited single batch edition"))
_CAPPED = re.compile(r"limited|^while|^before|^once|^when|restock|more$|again$")
_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6}
AMOUNT = re.compile(r"\$ ?[\d,.]*\d")
_CLOCK = frozenset({"midnight"})
_ROUNDED = re.compile(r"over|more than|\+|thousands|hundreds|millions|nearly|almost")


def values_in(folded: str) -> frozenset[str]:
    """The numbers and days in a text, each in one spelling. Clock times are left out."""
    values = set()
    for token in _TOKEN.finditer(_joined_tens(folded)):
        clock, digits, unit = token.groups()
        if digits:
            number = float(digits.replace(",", "")[:15]) * _SCALES.get((unit or "").strip(), 1)
            values.add(f"{number:.12g}{'%' if unit and '%' in unit else ''}")
        elif not clock:
            word = token[0]
            values.add(_CALENDAR.get(word) or _SAME.get(word) or str(NUMBER_WORDS.get(word, "")))
    return frozenset(values - {""})


def amounts_in(folded: str) -> frozenset[str]:
    """The sums of money in a text."""
    return values_in(" ".join(AMOUNT.findall(folded)))


def _joined_tens(folded: str) -> str:
    def joined(found: re.Match[str]) -> str:
        first, second = NUMBER_WORDS.get(found[1], 0), NUMBER_WORDS.get(found[2], 0)
        if first and found[2] in ("hundred", "thousand"):
            return str(first * int(_SAME[found[2]]))
        return str(first + second) if first >= 20 and 0 < second < 10 else found[0]

    return re.sub(r"\b([a-z]+)[ -](hundred|thousand|one|two|three|four|five|six|seven|eight|nine)\b", joined, folded)


def claimed_values(document: Document, sign: Sign) -> frozenset[str]:
    """The numbers and days that a claim rests on. A deadline's may follow its cue."""
    end = sign.end
    if sign.kind is URGENCY:
        stop = _CLAUSE_END.search(document.folded, sign.end, sign.sentence.end)
        end = max(min(stop.start() if stop else sign.sentence.end, sign.end + 30), sign.end)
    claim = document.folded[sign.start : end]
    if sign.kind is not PRICE:
        claim = re.sub(r"\$ ?[\d,.]+" + (r"|[\d.]+ ?%" if sign.kind is URGENCY else ""), "", claim)
    return values_in(claim)


@dataclass(frozen=True)
class Statement:
    """Something that the client has said is so."""

    values: frozenset[str]
    stems: frozenset[str]
    gives: frozenset[Kind]
    denies: frozenset[Kind]
    amounts: frozenset[str]
    counts: bool  # it says how many there are


@lru_cache(maxsize=4096)
def statement(folded: str) -> Statement:
    """A fact, or a clause of a client's message."""
    denies = frozenset(kind for kind in CLAIMS if kind.cues("denies_{}").search(folded))
    gives = frozenset(kind for kind in (SCARCITY, URGENCY) if kind.cues("gives_{}").search(folded))
    stems, counts = frozenset(content_stems(stems_of(folded))), SCARCITY.cues("states_{}").search(folded)
    return Statement(values_in(folded), stems, gives - denies, denies, amounts_in(folded), counts is not None)


@lru_cache(maxsize=4096)
def _is_internal(folded: str) -> bool:
    """The day when the work is due is no deadline for its readers."""
    return bool(DARK.cues("work_is_due").search(folded)) and not DARK.cues("of_an_offer").search(folded)


class Support:
    """All that the client has said is so."""

    def __init__(self, clauses: Iterable[str]) -> None:
        self._statements = [statement(clause) for clause in dict.fromkeys(clauses) if not _is_internal(clause)]
        self._values = frozenset().union(*(each.values for each in self._statements))
        self._stems = frozenset().union(*(each.stems for each in self._statements))

    @property
    def gives_any(self) -> bool:
        """Whether the client gives a deadline or a limit, with its day or number."""
        return any(each.gives and each.values for each in self._statements)

    def covers(self, message: Document) -> bool:
        """Whether the client has given a limit or a deadline, with its figure, for what a message wants pressed."""
        stems = set(content_stems(message.stems))
        return any(
            each.values and len(each.stems & stems) > 1
            for kind in (SCARCITY, URGENCY)
            if kind.cues("about_{}").first(message)
            for each in self._giving(kind)
        )

    def _denies(self, sign: Sign) -> bool:
        """Whether the client says that there is no such thing, and gives none for anything else."""
        denials = [each for each in self._statements if sign.kind in each.denies]
        return bool(denials) and all(
            any(len(given.stems & denial.stems) > 1 for denial in denials) for given in self._giving(sign.kind)
        )

    def bears_out(self, document: Document, sign: Sign) -> bool:
        """Whether the claim's numbers, days or words are the client's."""
        kind, values = sign.kind, claimed_values(document, sign)
        if kind is TESTIMONIAL:
            return self.has_said(document.stems[document.word_range(sign.start, sign.end)])
        if kind is URGENCY:
            return self._has_deadline(values) and not self._denies(sign)
        if kind is PRICE:
            return any(values <= each.amounts for each in self._statements)
        if not values:
            return self._has_limit(sign, set(content_stems(document.stems[document.word_range(sign.start, sign.end)])))
        nouns = set(content_stems(sign.sentence.stems)) - values
        related = [
            each
            for each in self._statements
            if kind in each.gives or each.counts or each.stems & nouns or kind is not SCARCITY
        ]
        known = frozenset().union(*(each.values for each in related))
        if kind is SCARCITY:
            return values <= known or (bool(_LEFT & nouns) and values <= self._remainders(nouns))
        return values <= known or _rounds(document.folded[sign.start : sign.end], values, known)

    def _remainders(self, nouns: set[str]) -> set[str]:
        """What is left of a capacity, where the client says how much of it is taken."""
        caps = _counts(each for each in self._statements if SCARCITY in each.gives or each.stems & nouns)
        taken = _counts(each for each in self._statements if each.stems & _TAKEN)
        return {str(cap - count) for cap in caps for count in taken if count < cap <= 2 * count}

    def contradicts(self, document: Document, sign: Sign) -> bool:
        """Whether an unsupported claim is shown to be untrue: there is no such limit, or more are left."""
        if self._denies(sign):
            return True
        counted = _COUNTED.intersection(document.stems[document.word_range(sign.start, sign.end)])
        return (
            sign.kind is SCARCITY
            and bool(claimed_values(document, sign))
            and any(each.values and each.stems & _LEFT and each.stems & counted for each in self._giving(SCARCITY))
        )

    def has_said(self, stems: Iterable[str]) -> bool:
        """Whether nearly all of these words are the client's own."""
        words = set(content_stems(stems))
        return len(words & self._stems) >= 0.85 * len(words)

    def knows(self, value: str) -> bool:
        """Whether the client has given this number or day at all."""
        return value in self._values

    def _giving(self, kind: Kind) -> list[Statement]:
        return [each for each in self._statements if kind in each.gives]

    def _has_limit(self, sign: Sign, claimed: set[str]) -> bool:
        """A capacity bears out "limited", but only a count of what is left bears out "nearly gone"."""
        capped = _CAPPED.search(sign.lead[sign.start - sign.opening :]) is not None
        return not self._denies(sign) and any(
            (claimed - _COUNTED) & each.stems
            or (capped and (each.values or each.stems & _ONE_OFF))
            or (each.values and (each.counts or each.stems & _LEFT))
            for each in self._giving(sign.kind)
        )

    def _has_deadline(self, values: frozenset[str]) -> bool:
        given = self._giving(URGENCY)
        days = values - _CLOCK or values
        if not days:
            return bool(given)
        if days & _MONTHS and len(days) > 1 and any(days <= each.values for each in self._statements):
            return True
        # A weekday may be added to a date that the client gave, but no number may be.
        numbers = {value for value in days if value[0].isdigit()}
        return bool(given) and bool(days & self._values) and numbers <= self._values and _same_month(days, self._values)


_MONTHS = frozenset(name[:3] for name in DARK.entries("month"))


def _counts(statements: Iterable[Statement]) -> list[int]:
    counts = {int(value) for each in statements for value in each.values - each.amounts if value.isdigit()}
    return sorted(counts)[:_MOST_COUNTS]


def _same_month(claimed: frozenset[str], known: frozenset[str]) -> bool:
    return not (claimed & _MONTHS and known & _MONTHS) or bool(claimed & known & _MONTHS)


def _rounds(claim: str, values: frozenset[str], known: frozenset[str]) -> bool:
    """ "Over 2,000" is true of 2,140."""
    figures = [float(value) for value in known if value[-1].isdigit()]
    claimed = [float(value.rstrip("%")) for value in values if value[0].isdigit()]
    return bool(_ROUNDED.search(claim)) and all(any(n <= real < 2 * n for real in figures) for n in claimed)
