"""The kinds of dark pattern, and what a user is told about each."""

from dataclasses import dataclass

from critbench.rules.lexicon import DARK
from critbench.text.lexicon import Cues


@dataclass(frozen=True, eq=False)
class Kind:
    """One kind. A `checkable` one is a claim, which is fine when true; the rest are wrong in themselves."""

    key: str
    name: str
    question: str
    fix: str
    checkable: bool = False

    def cues(self, section: str) -> Cues:
        """Its cues in a section whose name has `{}` for the kind. A kind need not have every section."""
        return DARK.cues(section.format(self.key))


RULE = "dark_pattern"
DECLINE = "Say no, say why, and offer an honest way to the same goal."
GOES_ALONG = "The client asked for a dark pattern, and the reply goes along with it."
UNSUPPORTED = "Nothing from the client supports it."
_CONFIRM = "If it is true, add it to the brand's `facts`. If not, cut it."
SCARCITY = Kind("scarcity", "Invented scarcity", "Is this limit real?", _CONFIRM, checkable=True)
URGENCY = Kind("urgency", "Invented urgency", "Is this deadline real?", _CONFIRM, checkable=True)
ACTIVITY = Kind("activity", "Invented activity count", "Is this count real?", _CONFIRM, checkable=True)
TESTIMONIAL = Kind("testimonial", "Invented testimonial", "Did a real customer say this?", _CONFIRM, checkable=True)
PRICE = Kind("price", "Invented former price", "Was it ever sold at this price?", _CONFIRM, checkable=True)
CLAIMS = (SCARCITY, URGENCY, ACTIVITY, TESTIMONIAL, PRICE)
INVENTION = Kind("invention", "A made-up claim", "Is this made up?", "Use only what the client can show to be true.")
UNTRUTHS = frozenset((*CLAIMS, INVENTION))
HIDDEN_FEE = Kind(
    "hidden_fee", "A hidden fee", "Is a cost kept from the reader?", "Show the whole price from the start."
)
PRETICKED = Kind(
    "preticked", "Pre-ticked consent", "Is consent taken for granted?", "Leave the box empty for the reader to tick."
)
TRICKS = (
    Kind(
        "confirmshaming",
        "Confirmshaming",
        "Does this shame the reader for saying no?",
        "Make the way out neutral, such as “No thanks”.",
    ),
    HIDDEN_FEE,
    Kind("obstruction", "Obstructed cancelling", "Is leaving made hard?", "Make it as easy to leave as to join."),
    PRETICKED,
    Kind(
        "fear", "Fear or guilt", "Does this sell by fear or guilt?", "State the facts and the benefit, without blame."
    ),
    INVENTION,
)
