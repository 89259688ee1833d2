"""Charts as inline HTML and SVG. Places are percentages, so a chart fits any width and its text keeps its size."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from critbench.reports.page import colour_class, fragment

X_AXIS_LETTERS = 44  # as many as fit under a line chart on a phone
LABEL_HEIGHT = 6.0  # of a scatter's label, in percent of the plot


@dataclass(frozen=True)
class Point:
    """A value, with its interval if it has one. None is left undrawn, never drawn as zero."""

    label: str
    value: float | None
    low: float | None = None
    high: float | None = None
    note: str = ""
    colour: int | None = None  # on a row chart, in place of its series' colour


@dataclass(frozen=True)
class Series:
    """Points of one colour. `colour` keeps an agent's colour the same across charts."""

    name: str
    points: Sequence[Point]
    colour: int | None = None


@dataclass(frozen=True)
class Spot:
    """A point of a scatter chart. One with no label is a small dot of the cloud behind the others."""

    label: str
    x: float
    y: float
    highlighted: bool = True
    colour: int | None = None


@dataclass(frozen=True)
class Axis:
    """An end left as None is fitted to the data. `style` is a format string for the values."""

    low: float | None = None
    high: float | None = None
    style: str = "{:.0f}"
    title: str = ""


PERCENT = Axis(0, 100)


@dataclass(frozen=True)
class Scale:
    """An axis with both its ends settled."""

    low: float
    high: float
    step: float
    axis: Axis

    @classmethod
    def fitted(cls, axis: Axis, values: Iterable[float | None]) -> "Scale":
        known = [value for value in (*values, axis.low, axis.high) if value is not None] or [0.0]
        low = min(known) if axis.low is None else axis.low
        high = max(known) if axis.high is None else axis.high
        if math.isclose(low, high, abs_tol=1e-9):
            low, high = (low - 1, high + 1) if axis.low is None else (low, high + 1)
        power = 10 ** math.floor(math.log10((high - low) / 5))
        step = next(size * power for size in (1, 2, 5, 10) if (high - low) / (size * power) <= 5.001)
        if axis.low is None:
            low = math.floor(low / step) * step
        if axis.high is None:
            high = math.ceil(high / step) * step
        return cls(low, high, step, axis)

    def place(self, value: float) -> float:
        """Percent of the way along."""
        return round(min(100, max(0, 100 * (value - self.low) / (self.high - self.low))), 2)

    def down(self, value: float) -> float:
        """Percent of the way from the top."""
        return round(100 - self.place(value), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        first, last = math.ceil(self.low / self.step - 1e-9), math.floor(self.high / self.step + 1e-9)
        return [(count * self.step, f"{count * self.step:g}") for count in range(first, last + 1)]

    def text(self, value: float) -> str:
        text = self.axis.style.format(value)
        return text if any(digit in text for digit in "123456789") else text.lstrip("+-")  # never -0

    def describe(self, point: Point) -> str:
        if point.value is None:
            return "none"
        if point.low is None or point.high is None:
            return self.text(point.value)
        return f"{self.text(point.value)} ({self.text(point.low)} to {self.text(point.high)})"


@dataclass(frozen=True)
class _Drawn:
    name: str
    css: str
    points: Mapping[str, Point]


def _laid_out(
    data: Sequence[Point] | Sequence[Series], axis: Axis, reference: float | None
) -> tuple[list[_Drawn], list[str], Scale]:
    """The series, their labels in the order first met, and a scale that holds them all."""
    series = [each for each in data if isinstance(each, Series)] or [
        Series("", [each for each in data if isinstance(each, Point)])
    ]
    points = [point for each in series for point in each.points]
    values = [value for point in points for value in (point.value, point.low, point.high)]
    drawn = [
        _Drawn(
            each.name,
            colour_class(number if each.colour is None else each.colour),
            {point.label: point for point in each.points},
        )
        for number, each in enumerate(series)
    ]
    labels = list(dict.fromkeys(point.label for point in points))
    return drawn, labels, Scale.fitted(axis, [*values, reference])


def bars(title: str, data: Sequence[Point] | Sequence[Series], axis: Axis = PERCENT) -> Markup:
    """Horizontal bars from zero, a row a label. Several series are grouped under each label."""
    return fragment("charts.html", "rows", title, *_laid_out(data, axis, 0), None, "bar")


def dots(
    title: str, data: Sequence[Point] | Sequence[Series], axis: Axis = PERCENT, reference: float | None = None
) -> Markup:
    """A dot and its interval on each row. `reference` draws a line: no difference, or chance."""
    return fragment("charts.html", "rows", title, *_laid_out(data, axis, reference), reference, "dot")


def lines(
    title: str, data: Sequence[Point] | Sequence[Series], axis: Axis = PERCENT, labels: Sequence[str] = ()
) -> Markup:
    """A line for each series, over evenly spaced labels: in the order of `labels`, or else as first met."""
    drawn, met, scale = _laid_out(data, axis, None)
    order = list(labels) or met
    places = {label: round(100 * (number + 0.5) / len(order), 2) for number, label in enumerate(order)}
    most = max(2, X_AXIS_LETTERS // (1 + max(map(len, order), default=0)))
    shown = order[:: math.ceil(len(order) / most) or 1]
    return fragment("charts.html", "lines", title, drawn, places, shown, scale)


def scatter(title: str, spots: Sequence[Spot], x: Axis, y: Axis) -> Markup:
    """Labelled points. A label that would cover another moves down, with a line back to its point."""
    across, up = Scale.fitted(x, (spot.x for spot in spots)), Scale.fitted(y, (spot.y for spot in spots))
    placed: list[tuple[Spot, float]] = []
    for spot in sorted((spot for spot in spots if spot.label), key=lambda spot: -spot.y):
        near = (top for other, top in placed if abs(across.place(other.x) - across.place(spot.x)) < 40)
        placed.append((spot, max([up.down(spot.y), *(top + LABEL_HEIGHT for top in near)])))
    overflow = max([100, *(top for _, top in placed)]) / 100
    named = [(spot, round(top / overflow, 2)) for spot, top in placed]
    cloud = [spot for spot in spots if not spot.label]
    return fragment("charts.html", "scatter", title, named, cloud, across, up)
