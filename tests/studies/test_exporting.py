from pathlib import Path

import pandas as pd

import critbench
from tests.loopback import failure
from tests.studies.staged import counting_judge, play


def test_the_csv_holds_what_the_frame_holds(cli):
    play("a", [7, "autofail", None])
    frame = critbench.load_results("a")
    assert list(frame.scenario_id) == ["s00", "s01", "s02"]
    assert frame.overall_percentage.fillna(-1).tolist() == [70, 0, -1]
    assert list(frame.complete) == [True, True, False] and "out of order" in frame.error[2]
    saved = pd.read_csv(cli("export", "a", "--json").json["out"])
    assert list(saved.columns) == list(frame.columns)
    pd.testing.assert_frame_equal(saved[["voice", "cost", "autofail"]], frame[["voice", "cost", "autofail"]])


def test_each_level_has_one_row_an_observation_and_a_fallback_gives_no_score(server):
    server.respond = lambda call: counting_judge(call) if "birch" in call.prompt else failure(403)
    play("a", [7, 4, 1], judges=["openai/a", "openai/b"], base_url=server.url)
    assert critbench.load_results("a").overall_percentage.mean() == 55
    assert list(critbench.load_results("a", by="dimension").percentage) == [70, 40]
    assert list(critbench.load_results("a", by="criterion").points) == [7] * 3 + [4] * 3
    by_judge = critbench.load_results("a", by="judge").groupby("judge").points.sum()
    assert by_judge.to_dict() == {"openai/a": 33, "openai/b": 33}


def test_an_export_replaces_only_an_earlier_export(cli):
    play("a", [7])
    Path("mine.csv").write_text("name,budget\nkites,40\n")
    assert [cli("export", "a", "--out", name).code for name in ("x.xlsx", "x.xlsx", "mine.csv", "x.pdf")] == [
        0,
        0,
        2,
        2,
    ]
    assert "kites" in Path("mine.csv").read_text()
    assert "Did you mean 'criterion'" in cli("export", "a", "--by", "criteria").err
