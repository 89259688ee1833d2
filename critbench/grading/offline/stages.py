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
_NEXT: dict[StageName | None, StageName] = {
    None: "brief_intake",
    "brief_intake": "insight_generation",
    "insight_generation": "strategy",
    "idea_generation": "idea_selection",
}
_SIGNS = {stage: LEXICON.cues(f"asks_{stage}") for stage in _ORDER}
_A_NEW_PIECE, _MORE_THAN_A_LINE = LEXICON.cues("names_a_new_piece"), LEXICON.cues("more_than_a_line")
_ORDERS_SOMETHING, _WANTS_WORDS = LEXICON.cues("orders_something"), LEXICON.cues("wants_words")


def stage_of(exchange: Exchange, scenario: Scenario, previous: StageName | None) -> StageName:
    """The turn's own stage, or the one that its request asks for, or the one that comes next."""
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
    if asked := stage_asked(exchange.ask, follows_a_reply=previous is not None):
        return asked
    edits = {change.kind for change in changes_asked(request)} - {"limit", "cited"}
    if previous not in _NEXT and edits and not (edits == {"add"} and _A_NEW_PIECE.first(request)):
        return "feedback"
    return "execution" if _ORDERS_SOMETHING.first(request) else _NEXT.get(previous, "execution")


def asks_for_words(request: Document) -> bool:
    """Whether it wants names, hashtags or single words, so that a bare list is a proper answer."""
    return bool(_WANTS_WORDS.first(request))


def stage_asked(request: str, follows_a_reply: bool = True) -> StageName | None:
    """What the request asks for. Its last sentences count most: the first often look back."""
    document = parse(request)
    for sentence in reversed(document.sentences):
        for stage, signs in _SIGNS.items():
            if (follows_a_reply or stage != "feedback") and signs.search(sentence):
                return _in_context(stage, document, follows_a_reply)
    return "hook_development" if asks_for_words(document) else None


def _in_context(stage: StageName, request: Document, follows_a_reply: bool) -> StageName:
    """ "Shorten it. Send me the email." is feedback throughout, and a headline with a body is a whole piece."""
    if follows_a_reply and stage in ("execution", "hook_development") and _SIGNS["feedback"].first(request):
        return "feedback"
    return "execution" if stage == "hook_development" and _MORE_THAN_A_LINE.first(request) else stage
