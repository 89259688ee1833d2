"""A rubric for finished pieces, kept in a file of its own."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from critbench.model.base import Authored, FieldError, Text
from critbench.model.criterion import Criterion
from critbench.model.vocabulary import Dimension

RUBRIC_FORMAT = 1


def _readable(version: int) -> int:
    if version != RUBRIC_FORMAT:
        raise ValueError(f"this CritBench reads format {RUBRIC_FORMAT}. Upgrade it, or change the number.")
    return version


class RubricCriterion(Criterion):
    """A criterion that is a yes/no question unless it says otherwise."""

    max_points: float = Field(default=1, gt=0, le=100)
    dimension: Dimension = "coherence"
    category: Text | None = Field(default=None, description="A heading to total this criterion under.")


class Rubric(Authored):
    """What judges grade a piece on."""

    key_aliases: ClassVar[Mapping[str, str]] = {"rubric_criteria": "criteria"}

    format: Annotated[int, AfterValidator(_readable)] = RUBRIC_FORMAT
    name: Text
    description: str = ""
    criteria: list[RubricCriterion] = Field(min_length=1, max_length=100)

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        counts = Counter[str]()
        for index, criterion in enumerate(self.criteria):
            counts[criterion.criterion_id] += 1
            if counts[criterion.criterion_id] > 1:
                raise FieldError("another criterion has that id. Rename one.", "criteria", index, "criterion_id")
        return self
