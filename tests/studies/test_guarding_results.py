"""Slips that would give a wrong figure, or lose someone's work, without a word."""

from pathlib import Path

import openpyxl
import pytest

import critbench
from tests.cases import criterion, save, scenario, transcript, turn
from tests.studies.test_calibrating import write


def test_an_export_with_a_sheet_added_is_not_replaced(cli):
    critbench.run(save(scenario()), agent=lambda messages: "Tea.", enable_llm=False, out="run")
    assert [cli("export", "run", "--out", "a.xlsx").code for _ in range(2)] == [0, 0]
    book = openpyxl.load_workbook("a.xlsx")
    book.create_sheet("Notes")["A1"] = "Keep"
    book.save("a.xlsx")
    assert cli("export", "run", "--out", "a.xlsx").code == 2
    assert "Notes" in openpyxl.load_workbook("a.xlsx").sheetnames


@pytest.mark.parametrize(("judged", "code"), [([20, 40, 60, 80, 100], 2), ([1, 2, 3, 4, 55], 2), ([1] * 5, 0)])
def test_ratings_on_two_scales_are_refused_and_a_stingy_judge_is_not(cli, judged, code):
    rows = [[item, "", "q", "p", "human", item + 1] for item in range(5)]
    rows += [[item, "", "q", "j", "judge", score] for item, score in enumerate(judged)]
    outcome = cli("calibrate", write(rows))
    assert (outcome.code, "one scale" in outcome.err) == (code, bool(code))


def test_validate_refuses_what_run_would(cli):
    save(scenario(), "mine/a.yaml")
    save(scenario(), "mine/b.yaml")
    assert [file["valid"] for file in cli("validate", "mine", "--json").json["files"]] == [True, False]
    Path("brand.yaml").write_text("name: Hobwell\nbanned_phrases: [£1,200]\n", encoding="utf-8")
    assert "would part £1,200 at its comma" in cli("validate", "brand.yaml").err


def test_a_line_that_opens_with_a_colon_is_still_in_the_body():
    short = scenario(turn(1, [criterion(check={"part": "body", "max_words": 8})]))
    body = "Body: The kettle outlives the kitchen.\n{}: spare lids are back in every shop."
    scores = [critbench.score(transcript(body.format(each)), short)["overall_score"] for each in ("Good news", "CTA")]
    assert scores == [0, 1]
