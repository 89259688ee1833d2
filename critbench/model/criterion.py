"""Rubric criteria, and the exact checks that they may declare."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from critbench.model.base import Authored, FieldError, Lines, Phrases, Text, listed
from critbench.model.vocabulary import Dimension


class Check(Authored):
    """Conditions that code can verify. Points are the share of conditions met."""

    part: Text | None = Field(
        default=None,
        description="The labelled part of the copy to check, such as subject, headline or body. "
        "Left out, it is all the copy, without the writer's talk about it.",
    )
    includes: Annotated[list[Lines], BeforeValidator(listed, json_schema_input_type=list[Lines] | str)] = Field(
        default=[], description="Each is one condition: a phrase, or a list of phrases of which one will do."
    )
    excludes: Phrases = Field(default=[], description="One condition: none of these phrases is used.")
    min_words: PositiveInt | None = None
    max_words: PositiveInt | None = None
    max_chars: PositiveInt | None = None
    count: Literal["concepts", "questions"] | None = Field(
        default=None, description="What `at_least` and `at_most` count. Any list of options counts as concepts."
    )
    at_least: NonNegativeInt | None = None
    at_most: NonNegativeInt | None = None
    answer_key: bool = Field(default=False, description="The pick is one that the turn's `selection` defends.")

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if (self.count is None) != (self.at_least is None and self.at_most is None):
            raise ValueError("`count` goes with `at_least` or `at_most`. Give both or neither.")
        for low, high in ((self.at_least, self.at_most), (self.min_words, self.max_words)):
            if low is not None and high is not None and low > high:
                raise ValueError(f"the minimum ({low}) is above the maximum ({high}). Swap them.")
        limits = (self.min_words, self.max_words, self.max_chars, self.count)
        if not (self.includes or self.excludes or self.answer_key or any(limits)):
            raise ValueError("this check has no condition. Add one, such as `max_words` or `includes`.")
        return self


class Criterion(Authored):
    """One narrow thing that a reply earns points for."""

    criterion_id: Text
    description: Text
    max_points: float = Field(gt=0, le=100)
    dimension: Dimension
    scoring_guide: dict[float, Text] = Field(default={}, description="What each number of points looks like.")
    absence: bool | None = Field(
        default=None,
        description="True when points are earned by leaving something out, so a judge has nothing to quote. "
        "Left out, it is read from the description.",
    )
    check: Annotated[list[Check], BeforeValidator(listed, json_schema_input_type=Check | list[Check])] = []

    @model_validator(mode="after")
    def _guide_fits_scale(self) -> Self:
        for points in self.scoring_guide:
            if not 0 <= points <= self.max_points:
                raise FieldError(
                    f"level {points:g} is outside 0 to {self.max_points:g}. Change the level or `max_points`.",
                    "scoring_guide",
                )
        return self

    @property
    def levels(self) -> list[int | float]:
        """The points that a judge may give: the described levels, or every whole number if few are."""
        described = {0, *self.scoring_guide, self.max_points}
        if len(self.scoring_guide) < 2:
            described.update(range(int(self.max_points)))
        return [int(level) if level == int(level) else level for level in sorted(described)]
