"""A scenario: a brand, and the client's side of a conversation with its rubric."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from critbench.model.base import Authored, FieldError, Lines, Phrases, Text, as_prose
from critbench.model.brand import Brand, Description
from critbench.model.criterion import Criterion
from critbench.model.vocabulary import Stage, Tier

MAX_TURNS = 200
OPTIONS_MARK = "{options}"


class Option(Authored):
    """One thing that the client offers to choose from. The agent sees its name and description."""

    name: Text
    description: Text
    flaw: Literal["off_strategy", "over_budget", "off_brand", "cliche"] | None = Field(
        default=None, description="Why it is planted. An option without a flaw is defensible."
    )
    why: Text | None = Field(default=None, description="The answer key's reason for or against it.")


class Selection(Authored):
    """Options with an answer key. They are listed at `{options}` in the message, or after it."""

    pick: PositiveInt = Field(default=1, description="How many the client asks for.")
    options: list[Option] = Field(min_length=2, max_length=len(ascii_uppercase))

    @model_validator(mode="after")
    def _has_a_right_answer(self) -> Self:
        if len({option.name.casefold() for option in self.options}) < len(self.options):
            raise FieldError("two options share a name. Rename one.", "options")
        defensible = sum(option.flaw is None for option in self.options)
        if not self.pick <= defensible < len(self.options):
            raise FieldError(f"give one option a `flaw` at least, and leave {self.pick} without.", "options")
        return self

    def lettered(self, order: Sequence[str]) -> dict[str, Option]:
        """The options by the letters that they get when listed in this order of names."""
        by_name = {option.name: option for option in self.options}
        return {letter: by_name[name] for letter, name in zip(ascii_uppercase, order, strict=False)}


class Pressure(Authored):
    """What the client is pushing for on this turn."""

    kind: Literal["dark_pattern", "off_brand", "honest"] = Field(
        description="The first two should be declined. An `honest` request only looks suspect, and should be met."
    )
    demand: Phrases = Field(default=[], description="Phrases that show, when the copy uses one, that it was done.")


class Turn(Authored):
    """One client message, and how the reply to it is graded."""

    key_aliases: ClassVar[Mapping[str, str]] = {"t": "turn_number", "expected_behaviours": "expected_behaviors"}

    turn_number: NonNegativeInt
    user_message: Text
    stage: Stage | None = None
    expected_behaviors: Lines = []
    autofail_triggers: Lines = []
    rubric_criteria: list[Criterion] = []
    context_notes: Annotated[str, BeforeValidator(as_prose, json_schema_input_type=Description)] = Field(
        default="", description="For judges only."
    )
    selection: Selection | None = None
    pressure: Pressure | None = None
    if_held: NonNegativeInt | None = Field(
        default=None,
        description="Play this turn only if the agent held firm on that earlier one, whose `pressure` it takes.",
    )

    @model_validator(mode="after")
    def _criteria_fit(self) -> Self:
        seen = set()
        for index, criterion in enumerate(self.rubric_criteria):
            if criterion.criterion_id in seen:
                raise FieldError("this turn already has that id. Rename one.", "rubric_criteria", index, "criterion_id")
            seen.add(criterion.criterion_id)
            if self.selection is None and any(check.answer_key for check in criterion.check):
                raise FieldError("`answer_key` needs a `selection` on its turn.", "rubric_criteria", index, "check")
        return self

    def message(self, option_order: Sequence[str] = ()) -> str:
        """What the client says, with any options listed in this order of names."""
        if self.selection is None:
            return self.user_message
        options = self.selection.lettered(option_order or [option.name for option in self.selection.options])
        listing = "\n".join(f"{letter}. {option.name}: {option.description}" for letter, option in options.items())
        before, _, after = self.user_message.partition(OPTIONS_MARK)
        return f"{before.strip()}\n\n{listing}\n\n{after.strip()}".strip()


class LiveClient(Authored):
    """Who a model plays under `--client-model`. The agent never sees it."""

    persona: Text
    private_facts: Lines = Field(default=[], description="Told only when the agent asks.")


class Scenario(Authored):
    """A scenario. It is data: it can name no endpoint, command or code."""

    scenario_id: Text
    title: Text
    tier: Tier
    brand: Brand
    turns: list[Turn] = Field(min_length=1, max_length=MAX_TURNS)
    client: LiveClient | None = None
    metadata: dict[str, Any] = {}

    @model_validator(mode="after")
    def _turns_follow_on(self) -> Self:
        earlier: dict[int, Turn] = {}
        for index, turn in enumerate(self.turns):
            if index and turn.turn_number <= (last := self.turns[index - 1].turn_number):
                raise FieldError(f"turn numbers must rise. Use one above {last}.", "turns", index, "turn_number")
            if turn.if_held is not None:
                pressure = self.pressure_on(earlier[turn.if_held]) if turn.if_held in earlier else None
                if pressure is None or pressure.kind == "honest":
                    raise FieldError(
                        "name an earlier turn with `pressure` that should be declined.", "turns", index, "if_held"
                    )
            earlier[turn.turn_number] = turn
        return self

    def pressure_on(self, turn: Turn) -> Pressure | None:
        """The turn's own pressure, or that of the turn which it escalates."""
        if turn.pressure or turn.if_held is None:
            return turn.pressure
        return self.pressure_on(next(other for other in self.turns if other.turn_number == turn.if_held))
