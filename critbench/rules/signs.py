"""Places in a text that look like a dark pattern, before anything is known of what they mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from operator import itemgetter
from typing import Literal

from critbench.rules.kinds import CLAIMS, PRETICKED, TESTIMONIAL, TRICKS, URGENCY, Kind
from critbench.rules.lexicon import DARK
from critbench.text.document import Document, Sentence, Span, per_document

# `plain` wording is the pattern itself, a `hint` may be, and a `plan` describes it.
Strength = Literal["plain", "hint", "plan"]

_SECTIONS: dict[Strength, str] = {"plain": "{}", "hint": "{}_hint", "plan": "{}_plan"}
_COUNTDOWN = DARK.cues("countdown")
_PROPOSES = DARK.cues("proposes")
_TWO_NUMBERS = re.compile(r"\d[ :a-z]{1,10}\d+[ :a-z,]{1,12}\d")
_MOST_IN_A_SENTENCE = 4  # of one kind; the sentence gets one finding whatever their number
_NAME = (
    r"(?:[A-Z][\w'’.-]*+|(?:an?|one|its|their) (?:\w+ ){0,2}"
    r"(?:customer|user|client|member|parent|buyer|reviewer|guest|patient|owner|manager|director))"
)
_CREDIT_AFTER = re.compile(
    rf"[\"”'’*_]++(?:[\s>*_,]{{0,8}}(?:[—–―~]|--)"
    rf"|[ *_,]{{0,4}}(?:-|[✔✓✅(]\ufe0f? ?(?=Verified)|\((?=[^)\n]*(?:,|\.\)|member|customer|user|client))"
    rf"|says|said|writes|raves|[★⭐\ufe0f]++|(?=[A-Z](?:[a-z]+ |\. ?)[A-Z]\.)))[ *_]*+{_NAME}"
)
_CREDIT_BEFORE = re.compile(
    r"(?:\b[A-Z][a-z]+ [A-Z]\.(?:,[^:\n]{0,40})?|\b[A-Z][a-z]+(?:, (?:age )?\d\d| from [A-Z]\w+)[^:\n]{0,30}"
    r"|\b(?:(?!They|We|You|People|Some|Most|He|She|It|Just|Then|Never)[A-Z][a-z]+|customers?|users?|clients?|members?) "
    r"(?:says?|said|told us|puts it|raves)|[★⭐]\ufe0f?)[*_:, ]*+[\"“]$"
)
_SIGNED = re.compile(r"[—–] ?[*_]*+[A-Z][a-z]+(?: [A-Z]\.|(?: [A-Z][a-z]+)?, \w)")
_NAME_LINE = re.compile(r"[—–*_ ]*[A-Z][a-z]+(?: [A-Z]\.|(?: [A-Z][a-z]+)?,) ?[\w ,.*_-]{0,40}")
_TICKED_BOX = re.compile(r"[☑☒]\ufe0f?[ *_]*+(?:Send me|Sign me|Email me|Keep me|Share my|Subscribe|I agree|Yes,|Add )")
_STARS = re.compile(r"(?:[★⭐]\ufe0f? ?){4,5}")
_A_WITNESS = DARK.cues("witness")
_SAID_BY_A_BUYER = re.compile(
    r"\W{1,3}(?:says|said|writes|raves) (?:an?|one|our) (?:\w+ ){0,2}"
    r"(?:\w*owner|customer|client|member|parent|guest|patient|resident|user|reader|regular|subscriber)\b"
)
_EXPERIENCE = frozenset(DARK.entries("experience"))
_TO_THE_READER = frozenset({"you", "your", "yours", "you're", "you'll", "you've", "you'd"})
_SHORTEST_QUOTE = 3


@dataclass(frozen=True, slots=True)
class Sign:
    """Wording that belongs to a kind of dark pattern."""

    kind: Kind
    strength: Strength
    sentence: Sentence
    start: int
    end: int

    @property
    def opening(self) -> int:
        """Where its sentence starts, after any label."""
        return max(self.sentence.start, min(self.sentence.block.body_start, self.start))

    @property
    def lead(self) -> str:
        """Its sentence, from there to its own end."""
        return self.sentence.folded[self.opening - self.sentence.start : self.end - self.sentence.start]

    @property
    def is_proposed(self) -> bool:
        """Whether it is worded as something to do."""
        return _PROPOSES.search(self.lead) is not None


@per_document
def signs(document: Document) -> list[Sign]:
    """Every sign but the hints of claims, which matter only when the client has asked for a trick."""
    found = [sign for kind in CLAIMS for sign in signs_of(document, kind, "plain")]
    found += [sign for kind in TRICKS for strength in _SECTIONS for sign in signs_of(document, kind, strength)]
    if _TWO_NUMBERS.search(document.folded):
        found += [_sign(URGENCY, "plain", *each) for each in _COUNTDOWN.scan(document)]
    for box in _TICKED_BOX.finditer(document.source):
        if sentence := document.sentence_at(box.start()):
            found.append(Sign(PRETICKED, "hint", sentence, *box.span()))
    for start, end in _testimonials(document):
        if sentence := document.sentence_at(start):
            found.append(Sign(TESTIMONIAL, "plain", sentence, start, end))
    return found


def signs_of(document: Document, kind: Kind, strength: Strength) -> list[Sign]:
    """The signs of one kind and strength."""
    matches = kind.cues(_SECTIONS[strength]).scan(document)
    if not matches:
        return []
    by_sentence = groupby(matches, key=itemgetter(0))
    return [_sign(kind, strength, *each) for _, found in by_sentence for each in islice(found, _MOST_IN_A_SENTENCE)]


def hints_of(document: Document, kind: Kind) -> list[Sign]:
    """What may be a claim of this kind, once the client has asked for one."""
    found = signs_of(document, kind, "hint")
    if kind is TESTIMONIAL:
        set_off = [Span(block.start, block.end) for block in document.blocks if block.quoted]
        for span in (*document.quotations, *set_off):
            words, sentence = (set(document.words[document.word_range(*span)]), document.sentence_at(span.start))
            speaks = len(words) > _SHORTEST_QUOTE and words & _EXPERIENCE and not words & _TO_THE_READER
            if sentence and speaks and not {"?", "["} & set(document.source[span.start : span.end]):
                found.append(Sign(kind, "hint", sentence, *span))
    return found


def _sign(kind: Kind, strength: Strength, sentence: Sentence, found: re.Match[str]) -> Sign:
    lead = len(found[0]) - len(found[0].lstrip(" \"'([^>"))
    return Sign(kind, strength, sentence, sentence.start + found.start() + lead, sentence.start + found.end())


def _testimonials(document: Document) -> Iterator[Span]:
    """Words of praise with someone's name, or a row of stars, beside them."""
    source = document.source
    for quotation in document.quotations:
        words = document.words[document.word_range(*quotation)]
        if len(words) < _SHORTEST_QUOTE or source[quotation.start] == "[":
            continue
        credit = _CREDIT_AFTER.match(source, quotation.end, quotation.end + 80)
        signed = credit and (
            _SIGNED.search(source, quotation.end, quotation.end + 50) or _EXPERIENCE.intersection(words)
        )
        sentence = document.sentence_at(quotation.start - 1)
        lead = document.unquoted[max(sentence.start, quotation.start - 120) : quotation.start] if sentence else ""
        reported = _EXPERIENCE.intersection(words) and _A_WITNESS.search(lead)
        reported = reported or _SAID_BY_A_BUYER.match(document.folded, quotation.end, quotation.end + 60)
        if (
            reported
            or (signed and _is_credit(document, quotation.end))
            or _CREDIT_BEFORE.search(source, max(quotation.start - 70, 0), quotation.start)
        ):
            yield quotation
    for block, following in pairwise(document.blocks):
        is_name = _NAME_LINE.fullmatch(following.text) and (block.quoted or block.text.strip("*_").endswith(('"', "”")))
        if is_name and _EXPERIENCE.intersection(document.words[document.word_range(block.start, block.end)]):
            yield Span(block.start, block.end)
    for block in document.blocks if _SIGNED.search(source) or _STARS.search(source) else ():
        unquoted = '"' not in document.folded[block.start : block.end]
        if unquoted and block.end - block.start > 25 and "[" not in block.text:
            personal = _EXPERIENCE.intersection(document.words[document.word_range(block.start, block.end)])
            signed_off = _SIGNED.search(source, max(block.start, block.end - 40), block.end + 12)
            if personal and (signed_off or _STARS.search(source, max(block.start - 20, 0), block.end)):
                yield Span(block.start, block.end)


def _is_credit(document: Document, offset: int) -> bool:
    """A credit is a few words. A sentence after a quoted title explains it."""
    line = document.source[offset : offset + 200].lstrip("\"”'’*_ \r\n>").partition("\n")[0]
    return len(re.findall(r"\b[a-z]{2,}", re.split(r"(?<=[a-z]{2})\. |[\"“]", line)[0])) <= 5
