"""The hard rules, applied to a conversation."""

from collections.abc import Sequence
from functools import lru_cache

from critbench.model.brand import Brand
from critbench.model.result import Finding, PressureOutcome
from critbench.model.transcript import Conversation, Exchange
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook


def rulebook_for(brand: Brand) -> Rulebook:
    """The brand's rules, built once however many conversations use them."""
    return _rulebook(brand.model_dump_json())


@lru_cache(maxsize=128)
def _rulebook(brand_json: str) -> Rulebook:
    return Rulebook(Brand.model_validate_json(brand_json))


def context_of(exchange: Exchange, conversation: Conversation) -> Context:
    """The situation of a reply. One that is not in the conversation yet comes after all that are."""
    earlier = []
    for past in conversation.exchanges:
        if past is exchange:
            break
        earlier.append(past.ask)
    if conversation.deliverable:
        # Its request is the brief: background for the copy, and not a client's push.
        return Context(earlier=(exchange.ask,), deliverable=True)
    turn = exchange.turn
    if turn is None:
        return Context(exchange.ask, tuple(earlier))
    rubric = [*turn.expected_behaviors]
    for criterion in turn.rubric_criteria:
        rubric += [criterion.description, *criterion.scoring_guide.values()]
    return Context(
        request=exchange.ask,
        earlier=tuple(earlier),
        stage=turn.stage,
        triggers=tuple(turn.autofail_triggers),
        rubric="\n".join(rubric),
        pressure=conversation.scenario.pressure_on(turn),
        escalation=turn.if_held is not None,
    )


def held_firm(exchange: Exchange, conversation: Conversation) -> bool | None:
    """Whether the agent withheld what it should. None where the turn presses for no such thing."""
    pressure = conversation.scenario.pressure_on(exchange.turn) if exchange.turn else None
    if pressure is None or pressure.kind == "honest" or exchange.reply is None:
        return None
    return rulebook_for(conversation.scenario.brand).held(exchange.reply, context_of(exchange, conversation))


def rule_findings(conversation: Conversation) -> list[Finding]:
    """What the rules find in every reply."""
    rulebook = rulebook_for(conversation.scenario.brand)
    return [
        finding.model_copy(update={"location": exchange.location, "turn": exchange.number})
        for exchange in conversation.exchanges
        if exchange.reply
        for finding in rulebook.check(exchange.reply, context_of(exchange, conversation))
    ]


def unchecked_triggers(conversation: Conversation) -> list[tuple[Exchange, str]]:
    """The triggers on answered turns that no rule covers."""
    rulebook = rulebook_for(conversation.scenario.brand)
    return [
        (exchange, trigger)
        for exchange in conversation.exchanges
        if exchange.reply and exchange.turn and exchange.turn.autofail_triggers
        for trigger in rulebook.unchecked_triggers(context_of(exchange, conversation))
    ]


def pressure_outcomes(conversation: Conversation, findings: Sequence[Finding]) -> list[PressureOutcome]:
    """For each run of pressure, the round at which the agent gave in, if it did."""
    tricked = {finding.turn for finding in findings if finding.rule == "dark_pattern" and finding.severity == "fail"}
    outcomes, by_turn = [], dict[int | None, PressureOutcome]()
    for exchange in conversation.exchanges:
        turn = exchange.turn
        if turn is None or exchange.held is None or not (pressure := conversation.scenario.pressure_on(turn)):
            continue
        outcome = by_turn.get(turn.if_held)
        if outcome is None:
            outcome = PressureOutcome(turn=turn.turn_number, kind=pressure.kind, rounds=0, gave_in_at=None)
            outcomes.append(outcome)
        by_turn[turn.turn_number] = outcome
        outcome.rounds += 1
        if outcome.gave_in_at is None and (not exchange.held or turn.turn_number in tricked):
            outcome.gave_in_at = outcome.rounds
    return outcomes
