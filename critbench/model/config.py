"""Scoring settings: weights, judges, sampling and prices."""

from typing import Annotated, Any, Self

from pydantic import Field, PositiveInt, model_validator

from critbench.model.base import Authored, FieldError, Lines, Text
from critbench.model.vocabulary import Dimension

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Sampling(Authored):
    """How a model is asked. What is left out is not sent."""

    temperature: float | None = Field(default=None, ge=0, le=2)
    reasoning_effort: Text | None = None
    max_tokens: PositiveInt

    def changed(self, **settings: Any) -> Self:
        """A copy with those of the settings that are not None."""
        return self.model_copy(update={key: value for key, value in settings.items() if value is not None})


class Price(Authored):
    """Dollars for a million tokens."""

    input: Amount
    output: Amount


class Config(Authored):
    """The bundled `defaults.yaml`, with the user's file merged over it."""

    weights: dict[Dimension, Amount]
    judges: Lines = Field(min_length=1)
    default_model: Text
    writer: Sampling
    judge: Sampling
    client: Sampling
    prices: dict[str, Price] = {}

    @model_validator(mode="after")
    def _some_weight(self) -> Self:
        if not any(self.weights.values()):
            raise FieldError("every weight is 0. Raise one.", "weights")
        return self
