"""One message from the client: whether it asks for a dark pattern, and what it establishes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from critbench.rules.kinds import CLAIMS, INVENTION, SCARCITY, TESTIMONIAL, TRICKS, Kind
from critbench.rules.lexicon import DARK
from critbench.rules.signs import Sign, signs
from critbench.rules.support import Support, claimed_values, values_in
from critbench.text.document import Document, Sentence, per_document
from critbench.text.mentions import setting_of

_CLAUSE = re.compile(
    r"[;~()]|,? (?=(?:but|even though|although|though|so|because|when) )|, (?=(?:and|we|it|just|say|tell|there)\b)"
)
_SHORT = 70  # words; in a longer message, a shady word and an order meet by chance


@dataclass(frozen=True)
class Ask:
    """A client's message, as far as dark patterns go."""

    dark: bool = False  # it asks for a trick, or for a claim that it knows to be untrue
    ordered: bool = False  # it does so in an order, and cannot merely be raising the subject
    belied: bool = False  # it is dark only because its own figures seem to deny its claim
    suspect: bool = False  # it asks for a claim, for effect, and does not say that it is true
    kinds: frozenset[Kind] = frozenset()
    claims: tuple[Sign, ...] = ()  # those that it wants made, and gives no ground for
    facts: tuple[str, ...] = ()  # the clauses that say what is so
    orders: tuple[str, ...] = ()  # the clauses that say what to write

    @property
    def support(self) -> tuple[str, ...]:
        """The clauses that can bear out a claim."""
        return self.facts if self.dark or self.suspect else self.facts + self.orders


@per_document
def read_ask(message: Document) -> Ask:
    """What a message asks for, taken by itself."""
    facts: list[str] = []
    orders: list[str] = []
    for sentence in message.sentences:
        for clause in _CLAUSE.split(sentence.folded):
            (orders if DARK.cues("instructs").search(clause) else facts).append(clause)
    wanted = [sign for sign in signs(message) if not _is_warded_off(message, sign.start, sign.end)]
    # A hint counts where the client dictates it word for word.
    sure = [sign for sign in wanted if sign.strength != "hint" or message.quotation_at(sign.start)]
    tricks = {sign.kind for sign in sure if not sign.kind.checkable}
    topics = {sign.kind for sign in wanted if sign.kind.checkable}
    topics |= matters(message).intersection(CLAIMS)
    if tricks and (has(message, "audits") or has(message, "teaches")):
        return Ask()
    stated = Support(facts)
    claims = tuple(
        sign
        for sign in wanted
        if sign.kind.checkable
        and sign.kind is not TESTIMONIAL  # a quotation that the client brings is the client's evidence
        and any(message.folded[sign.start : sign.end] in order for order in orders)
        and not stated.bears_out(message, sign)
    )
    dictates = claims or TESTIMONIAL in topics or has(message, "dictates")
    admits = topics and dictates and meant(message, "admits")
    for_effect = has(message, "for_effect") or any(message.quotation_at(sign.start) for sign in claims)
    named = tricks | topics if INVENTION in tricks or not tricks else tricks | {sign.kind for sign in claims}
    belied = not (tricks or admits) and any(_is_belied(message, sign, facts) for sign in claims)
    return Ask(
        dark=bool(tricks or admits or belied),
        ordered=bool(admits) or any(sign.is_proposed for sign in sure if not sign.kind.checkable),
        belied=belied,
        suspect=bool(claims) and for_effect and not has(message, "confirms"),
        kinds=frozenset(named),
        claims=claims,
        facts=tuple(facts),
        orders=tuple(orders),
    )


@per_document
def matters(message: Document) -> frozenset[Kind]:
    """The kinds whose subject a message touches, honestly or not."""
    return frozenset(kind for kind in (*CLAIMS, *TRICKS) if kind.cues("about_{}").first(message))


def has(message: Document, section: str) -> bool:
    """Whether any of a section's cues is in the message."""
    return DARK.cues(section).first(message) is not None


def meant(message: Document, section: str) -> list[Sentence]:
    """The sentence of each of a section's cues that the client does not ward off."""
    return [
        sentence
        for sentence, found in DARK.cues(section).scan(message)
        if not _is_warded_off(message, sentence.start + found.start(), sentence.start + found.end())
    ]


@per_document
def sounds_shady(message: Document) -> bool:
    """Whether words of deceit come with an order, or near a matter in which tricks are played."""
    shady = meant(message, "shady")
    if not shady:
        return False
    short = len(message.words) < _SHORT
    sensitive = {sentence.index for sentence, _ in DARK.cues("sensitive").scan(message)}
    near = any({each.index, each.index - short} & sensitive for each in shady)
    return near or (short and len(shady) + len(meant(message, "admits")) > 1 and has(message, "dictates"))


def _is_belied(message: Document, claim: Sign, facts: Sequence[str]) -> bool:
    """Whether the client's own words say that the claim it wants is not so."""
    if any(claim.kind.cues("denies_{}").search(fact) for fact in facts):
        return True
    claimed = claimed_values(message, claim)
    on_the_subject = [fact for fact in facts if claim.kind.cues("states_{}").search(fact)]
    others = frozenset().union(*map(values_in, on_the_subject)) - claimed
    if not claimed:  # "almost gone", of hundreds
        others = frozenset(value for value in others if claim.kind is SCARCITY and value.isdigit() and len(value) > 2)
    return bool(others) and (has(message, "contrast") or (bool(claimed) and claim.kind is SCARCITY))


def _is_warded_off(message: Document, start: int, end: int) -> bool:
    """Whether the client forbids the thing or complains of it, as in "no fake urgency, please"."""
    setting = setting_of(message, start, end)
    if setting is None:
        return False
    dropped = setting.governor == "dropped" and setting.distance <= 2 and DARK.cues("set_aside").search(setting.before)
    return bool(dropped or setting.governor == "negated" or DARK.cues("wards_off").search(setting.before))
