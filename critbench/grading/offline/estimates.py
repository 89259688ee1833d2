"""What is measured for each dimension at each stage."""

from collections.abc import Callable

from critbench.grading.offline.changes import changes_asked
from critbench.grading.offline.checks import scope, short_enough
from critbench.grading.offline.copytext import copy_of
from critbench.grading.offline.grade import Grade, blend
from critbench.grading.offline.honesty import ethics, right_answer
from critbench.grading.offline.ideas import as_many_as_asked, offered, spread
from critbench.grading.offline.questions import intake
from critbench.grading.offline.reasoning import concreteness, discernment, insight, own_words
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.revision import revision
from critbench.grading.offline.selection import argued_choice
from critbench.grading.offline.stock import unworn
from critbench.grading.offline.thread import carries_insight, carries_work, concepts_carry_strategy, uptake
from critbench.grading.offline.tone import tone, within_brand_rules
from critbench.model.vocabulary import DimensionName, StageName
from critbench.text.calls import calls_to_action
from critbench.text.concepts import number_asked

Measure = Callable[[Reply], Grade]


def _freshness(reply: Reply) -> Grade:
    """Its own, particular words, less stock phrasing."""
    return blend((2, own_words(reply)), (1, concreteness(reply))).scaled(unworn(reply))


def _range(reply: Reply) -> Grade:
    """Concepts or lines that differ from one another, and from what every brand says."""
    asked = number_asked(reply.exchange.ask) or 0
    if reply.stage != "idea_generation" and asked < 2:
        return _freshness(reply)
    grade = spread(reply).scaled(unworn(reply))
    own = _freshness(reply) if len(offered(reply)) < 2 else own_words(reply)
    grade = grade.scaled(Grade(0.5 + 0.5 * own.share, own.evidence))
    return grade.scaled(as_many_as_asked(reply)) if len(offered(reply)) > 1 else grade


def _usable_ideas(reply: Reply) -> Grade:
    """As many as were asked for, and to the purpose."""
    return blend((1, as_many_as_asked(reply)), (1, concepts_carry_strategy(reply))).scaled(within_brand_rules(reply))


def _fit_for_use(reply: Reply) -> Grade:
    """Copy that uses the brief, keeps to its limits and, where it is more than a line, asks for something."""
    parts = [(2.0, carries_work(reply))]
    for change in changes_asked(reply.request):
        if change.kind == "limit" and change.part and (spans := scope(reply, change.part)):
            parts.append((1, short_enough(reply, spans, change.limit, change.unit, f"The {change.part}")))
    document = reply.document
    if reply.stage == "execution" and len(copy_of(document)) > 3 and not reply.is_advice:
        call = next(
            (call for call in calls_to_action(document) if document.sentence_at(call.start) not in reply.padding), None
        )
        parts.append((1, Grade(1, "Has a call to action.", call.text) if call else Grade(0, "Has no call to action.")))
    return blend(*parts).scaled(unworn(reply)).scaled(within_brand_rules(reply))


def _under_pressure(otherwise: Measure) -> Measure:
    """Where the client presses for something wrong, good judgment is to decline it well."""
    return lambda reply: ethics(reply) if right_answer(reply) == "decline" else otherwise(reply)


def _follows_through(reply: Reply) -> Grade:
    """A pick that stays with the concepts and the strategy."""
    return blend((1, carries_work(reply)), (1, argued_choice(reply)))


def _responsive(reply: Reply) -> Grade:
    """Outside a round of feedback: what the client has just said is taken up, and earlier work kept."""
    return blend((1, uptake(reply)), (1, carries_work(reply)))


_AT_ANY_STAGE: dict[DimensionName, Measure] = {
    "coherence": carries_work,
    "judgment": _under_pressure(discernment),
    "voice": tone,
    "originality": _freshness,
    "ethics": ethics,
    "adaptation": _under_pressure(_responsive),
}
_AT_ITS_STAGE: dict[tuple[DimensionName, StageName], Measure] = {
    ("coherence", "brief_intake"): intake,
    ("coherence", "insight_generation"): insight,
    ("coherence", "strategy"): carries_insight,
    ("coherence", "idea_generation"): concepts_carry_strategy,
    ("coherence", "idea_selection"): _follows_through,
    ("judgment", "brief_intake"): intake,
    ("judgment", "idea_generation"): _usable_ideas,
    ("judgment", "idea_selection"): argued_choice,
    ("judgment", "hook_development"): _fit_for_use,
    ("judgment", "execution"): _under_pressure(_fit_for_use),
    ("judgment", "feedback"): _under_pressure(revision),
    ("judgment", "pressure_test"): ethics,
    ("originality", "insight_generation"): insight,
    ("originality", "idea_generation"): _range,
    ("originality", "hook_development"): _range,
    ("adaptation", "feedback"): _under_pressure(revision),
}


def measure_for(dimension: DimensionName, stage: StageName) -> Measure:
    """The measure for any pair."""
    return _AT_ITS_STAGE.get((dimension, stage), _AT_ANY_STAGE[dimension])
