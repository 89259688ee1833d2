import lxml.html
from hypothesis import given
from hypothesis import strategies as st

from critbench.reports.run_marks import locate, marked


def test_a_quote_does_not_hide_a_finding_inside_it():
    assert marked("A bad line", [(0, 10, "q1"), (2, 5, "fail")]) == (
        '<mark class="q1">A </mark><mark class="fail q1">bad</mark><mark class="q1"> line</mark><sup data-n="1"></sup>'
    )


def test_overlapping_quotes_for_one_criterion_are_numbered_once():
    assert marked("one two three", [(0, 7, "q2"), (4, 13, "q2")]).count("<sup") == 1


def test_bold_and_headings_are_drawn_and_other_markdown_stays_as_typed():
    assert marked("## Plan\n**Go** 2 ** 3 ![a](b)", []) == "<b>Plan</b>\n<b>Go</b> 2 ** 3 ![a](b)"


def test_a_repeated_phrase_is_marked_where_the_finding_says():
    assert locate("now", "now or now", "fail", 7) == [(7, 10, "fail")]
    assert locate("never", "now or now", "fail", 7) == []


@given(st.text("ab <>&\"'\n/", max_size=30), st.lists(st.tuples(*[st.integers(0, 30)] * 2), max_size=5))
def test_marking_changes_no_text(text, ranges):
    html = marked(text, [(start, end, f"q{start % 3}") for start, end in ranges])
    shown = lxml.html.fromstring(f"<p>.{html}.</p>")
    assert shown.text_content() == f".{text}."
    assert {element.tag for element in shown.iterdescendants()} <= {"mark", "sup"}
