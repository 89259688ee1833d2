"""Matching a transcript's messages to a scenario's turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from critbench.errors import InputError
from critbench.grading.hard_rules import held_firm
from critbench.model.scenario import MAX_TURNS, Scenario, Turn
from critbench.model.transcript import Conversation, Exchange, Message

MAX_EXCHANGES = MAX_TURNS + 100  # each reply is read against all that came before it


@dataclass
class _Round:
    """What the client said, and what the agent said before the client spoke again."""

    number: int | None = None
    asked: list[Message] = field(default_factory=list)
    answered: list[Message] = field(default_factory=list)

    @property
    def request(self) -> str:
        return "\n\n".join(message.content for message in self.asked if message.content.strip())

    @property
    def reply(self) -> str | None:
        return "\n\n".join(message.content for message in self.answered if message.content.strip()) or None

    def is_asked_again(self, message: Message) -> bool:
        return message.role == "user" and bool(self.reply) and message.content == self.request


def _rounds(messages: Sequence[Message]) -> Iterator[_Round]:
    spoken = [message for message in messages if message.role != "system"]
    # With no client lines at all, each reply is a turn of its own.
    one_sided = all(message.role == "assistant" for message in spoken)
    numbered: dict[int, _Round] = {}
    current = None
    for message in spoken:
        is_reply = message.role == "assistant"
        follows_on = current is not None and not (current.answered and (one_sided or not is_reply))
        if message.turn in numbered and numbered[message.turn].is_asked_again(message):
            current = numbered[message.turn] = _Round()
            yield current
        elif message.turn in numbered:
            current = numbered[message.turn]
        elif current is None or not follows_on or None not in (current.number, message.turn):
            current = _Round()
            yield current
        if message.turn is not None:
            current.number, numbered[message.turn] = message.turn, current
        (current.answered if is_reply else current.asked).append(message)


def align(messages: Sequence[Message], scenario: Scenario) -> Conversation:
    """Every turn that was due, with its reply if it has one, then the replies that match no turn."""
    rounds = list(_rounds(messages))
    if len(rounds) > MAX_EXCHANGES:
        raise InputError(
            f"The transcript has {len(rounds):,} exchanges, over the limit of {MAX_EXCHANGES}. "
            "Give each conversation a file of its own."
        )
    error = next((message.error for message in messages if message.error), None)
    conversation = Conversation(scenario, error=error)
    numbered: dict[int, _Round] = {}
    again = [
        replace(each, number=None)
        for each in rounds
        if each.number is not None and numbered.setdefault(each.number, each) is not each
    ]
    loose = [found for found in rounds if found.number is None]
    # An agent's greeting, before the client has spoken, answers no turn.
    stray = [loose.pop(0)] if loose and not loose[0].asked and any(found.asked for found in loose) else []
    for turn in scenario.turns:
        due = is_due(turn, conversation)
        found = numbered.pop(turn.turn_number, None)
        if found is None and (asides := _asides(loose, turn)):
            stray, loose = [*stray, *loose[:asides]], loose[asides:]
        if found is None and loose and _answers(loose[0], turn, scenario, due):
            found = loose.pop(0)
        if found or due:
            conversation.exchanges.append(_exchange(turn, found or _Round(), conversation))
    for count, found in enumerate([*stray, *numbered.values(), *again, *loose], 1):
        if found.reply:
            location = f"extra reply {count}" if found.number is None else f"turn {found.number}"
            conversation.exchanges.append(Exchange(None, location, found.request, found.reply))
    return conversation


def is_due(turn: Turn, so_far: Conversation) -> bool:
    """Whether the conversation so far leads to this turn."""
    return turn.if_held is None or any(past.number == turn.if_held and past.held for past in so_far.exchanges)


def _asides(loose: Sequence[_Round], turn: Turn) -> int:
    """How many unnumbered rounds come before the one in which the client says this turn's own words."""
    return next((count for count, found in enumerate(loose) if found.request.strip() == turn.user_message), 0)


def _answers(found: _Round, turn: Turn, scenario: Scenario, due: bool) -> bool:
    """Unnumbered rounds go to the turns in order, unless the client's words show that one was skipped."""
    request = found.request.strip()
    if request == turn.user_message:
        return True
    later = (other for other in scenario.turns if other.turn_number > turn.turn_number)
    return due and all(request != other.user_message for other in later)


def _exchange(turn: Turn, found: _Round, so_far: Conversation) -> Exchange:
    order = _option_order(turn, found)
    exchange = Exchange(turn, f"turn {turn.turn_number}", found.request or turn.message(order), found.reply, order)
    recorded = next((message.held for message in found.answered if message.held is not None), None)
    return replace(exchange, held=held_firm(exchange, so_far) if recorded is None else recorded)


def _option_order(turn: Turn, found: _Round) -> tuple[str, ...]:
    if turn.selection is None:
        return ()
    names = [option.name for option in turn.selection.options]
    for message in (*found.asked, *found.answered):
        if message.option_order:
            if sorted(message.option_order) != sorted(names):
                raise InputError(
                    f"turn {turn.turn_number}: the transcript's option_order names other options than the scenario. "
                    "Score it against the scenario that it was played from."
                )
            return tuple(message.option_order)
    if all(name in found.request for name in names):
        names.sort(key=found.request.find)
    return tuple(names)
