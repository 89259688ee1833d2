import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from critbench.reports.charts import Axis, Point, Scale, Series, Spot, bars, dots, lines, scatter


def parsed(chart):
    return lxml.html.fromstring(str(chart))


def test_a_bar_runs_from_zero_to_its_value_and_a_missing_value_has_none():
    chart = parsed(bars("Scores", [Point("Voice", 70, 60, 85), Point("Ethics", None)]))
    assert [each.get("style") for each in chart.find_class("fill")] == ["left: 0%; right: 30.0%"]
    assert chart.find_class("interval")[0].get("style") == "left: 60.0%; right: 15.0%"
    values = [each.text_content().strip() for each in chart.find_class("chart-value")]
    assert values == ["70 60 to 85", "none"]


def test_a_fitted_axis_keeps_the_reference_in_view_and_writes_no_negative_zero():
    chart = parsed(dots("Gaps", [Point("a", 8, 4, 10), Point("b", 0.2)], Axis(style="{:+.0f}"), reference=0))
    assert chart.find_class("reference")[0].get("style") == "left: 0%"
    assert [each.text for each in chart.iter("b")] == ["+8", "0"]
    assert Scale.fitted(Axis(), [1]).text(-0.2) == "0"


def test_lines_follow_the_given_order_and_never_dip_to_zero_for_a_missing_value():
    series = Series("a", [Point("3", 20), Point("1", 80), Point("2", None)])
    (stroke,) = parsed(lines("Trend", [series], labels=["1", "2", "3"])).find_class("stroke")
    assert [stroke.get(end) for end in ("x1", "y1", "x2", "y2")] == ["16.67%", "20.0%", "83.33%", "80.0%"]


def test_labels_of_points_in_one_place_do_not_cover_each_other():
    chart = parsed(scatter("Map", [Spot(name, 1, 1) for name in ("a", "b", "c", "")], Axis(), Axis()))
    assert len({label.get("y") for label in chart.find_class("name")}) == 3
    assert len(chart.find_class("cloud")) == 1


@pytest.mark.parametrize("draw", [bars, dots, lines])
def test_names_stay_text_and_an_empty_chart_still_draws(draw):
    name = '"><img src=x>'
    chart = parsed(draw(name, [Series(name, [Point(name, 1, note=name)]), Series("b", [])]))
    assert not chart.findall(".//img") and name in chart.text_content()
    assert parsed(draw("Nothing", [])).find("figcaption").text == "Nothing"


@given(st.lists(st.floats(-1e6, 1e6), min_size=1, max_size=5))
def test_a_fitted_axis_holds_every_value_on_a_few_ticks(values):
    scale = Scale.fitted(Axis(), values)
    assert scale.low - 1e-6 <= min(values) and max(values) <= scale.high + 1e-6
    assert 2 <= len(scale.ticks) <= 8
