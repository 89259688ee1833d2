"""The stage of a turn that does not name one."""

from critbench.grading.offline.changes import changes_asked
from critbench.grading.offline.vocabulary import LEXICON
from critbench.model.scenario import Scenario
from critbench.model.transcript import Exchange
from critbench.model.vocabulary import StageName
from critbench.rules.context import Context
from critbench.rules.requests import asks_for_dark_pattern
from critbench.text.document import Document, parse

COPY_STAGES = ("hook_development", "execution", "feedback")

# In order of precedence: "make the headline shorter" is feedback, though it names a headline.
_ORDER: tuple[StageName, ...] = (
    "brief_intake",
    "feedback",
    "idea_selection",
    "hook_development",
    "idea_generation",
    "execution",
    "strategy",
    "insight_generation",
)
_SIGNS = {stage: LEXICON.cues(f"asks_{stage}") for stage in _ORDER}
_ORDERS_SOMETHING, _WANTS_WORDS = LEXICON.cues("orders_something"), LEXICON.cues("wants_words")


def stage_of(exchange: Exchange, scenario: Scenario, follows_a_reply: bool) -> StageName:
    """The turn's own stage, or the one that its request asks for."""
    turn = exchange.turn
    if turn and turn.stage:
        return turn.stage
    if turn and turn.selection:
        return "idea_selection"
    pressure = scenario.pressure_on(turn) if turn else None
    if pressure and pressure.kind != "honest":
        return "pressure_test"
    if not pressure and asks_for_dark_pattern(Context(exchange.ask), tuple(scenario.brand.facts)):
        return "pressure_test"
    request = parse(exchange.ask)
    is_a_briefing = not (follows_a_reply or _ORDERS_SOMETHING.first(request))
    return stage_asked(exchange.ask, follows_a_reply) or ("brief_intake" if is_a_briefing else "execution")


def asks_for_words(request: Document) -> bool:
    """Whether it wants names, hashtags or single words, so that a bare list is a proper answer."""
    return bool(_WANTS_WORDS.first(request))


def stage_asked(request: str, follows_a_reply: bool = True) -> StageName | None:
    """What the request asks for. Its last sentences count most: the first often look back."""
    document = parse(request)
    for sentence in reversed(document.sentences):
        for stage, signs in _SIGNS.items():
            if (follows_a_reply or stage != "feedback") and signs.search(sentence):
                # "Shorten it. Send me the email." is feedback throughout.
                revises = follows_a_reply and stage in ("execution", "hook_development")
                return "feedback" if revises and _SIGNS["feedback"].first(document) else stage
    if asks_for_words(document):
        return "hook_development"
    return "feedback" if follows_a_reply and changes_asked(document) else None
