from pathlib import Path

import pytest

from critbench import gate
from tests.files.builders import SCAN, lines, pdf


@pytest.fixture
def waive(run, cli):
    """Gates a path, and waives its first finding."""

    def waive_first(path):
        finding = run(path, "--json", "--out", "out").json["pieces"][0]["findings"][0]
        outcome = cli("waive", finding["id"], "--by", "Creative director", "--reason", "No: it's #1", "--from", "out")
        assert outcome.code == 0, outcome.err

    return waive_first


def verdicts(path):
    return {piece["location"]: piece["verdict"] for piece in gate(path, "brand.yaml")["pieces"]}


def test_the_id_on_screen_is_all_that_a_reviewer_needs(run, cli, write):
    shown = run(write("a.md", "Our unbeatable rye.")).out
    finding = shown.partition(" id ")[2].split()[0]
    assert cli("waive", finding, "--by", "Creative director", "--reason", "A real award").code == 0
    outcome = run("a.md", "--report", "r.html")
    assert outcome.code == 0
    assert "Waived by Creative director: A real award" in outcome.out
    assert "A real award" in Path("r.html").read_text(encoding="utf-8")
    assert Path("brand.waivers.yaml").exists()


@pytest.mark.parametrize(
    ("edited", "verdict", "lapsed"),
    [
        ("New opening.\n\nBaked at six. Our unbeatable\nrye. Come by.", "pass", 0),
        ("Baked at five. Our unbeatable prices.", "fail", 1),
        ("Baked at five. Our unbeatable rye. Artisanal too.", "fail", 0),
        ("Baked at five. Our unbeatable rye.\n\nOur unbeatable rye.", "fail", 0),
    ],
)
def test_a_waiver_covers_one_finding_while_its_sentence_stands(waive, write, edited, verdict, lapsed):
    waive(write("a.md", "Baked at five. Our unbeatable rye."))
    result = gate(write("a.md", edited), "brand.yaml")
    assert (result["verdict"], len(result["lapsed_waivers"])) == (verdict, lapsed)


def test_a_waiver_keeps_to_its_file_from_any_working_folder(waive, write, monkeypatch):
    waive(write("work/a.md", "Unbeatable."))
    write("work/b.md", "Unbeatable.")
    monkeypatch.chdir("work")
    assert [gate(name, "../brand.yaml")["verdict"] for name in ("a.md", "b.md")] == ["pass", "fail"]


def test_a_waiver_does_not_pass_to_a_twin_row(waive, write):
    waive(write("a.csv", "Product,Headline\nRye,Unbeatable\nSpelt,Unbeatable\n"))
    assert verdicts("a.csv") == {"row 2": "pass", "row 3": "fail"}
    write("a.csv", "Product,Headline\nSpelt,Unbeatable\nRye,Unbeatable\n")
    assert verdicts("a.csv") == {"row 2": "fail", "row 3": "pass"}
    assert verdicts(write("a.csv", "Product,Headline\nSpelt,Unbeatable\n")) == {"row 2": "fail"}


def test_a_waived_scan_comes_back_when_the_file_changes(waive, tmp_path):
    waive(pdf(tmp_path / "a.pdf", lines("Rye"), SCAN))
    assert verdicts("a.pdf") == {"": "pass"}
    assert verdicts(pdf(tmp_path / "a.pdf", lines("Rye"), SCAN.replace("ID x", "ID y"))) == {"": "review"}


def test_waiving_keeps_earlier_waivers_and_comments(waive, write):
    waive(write("a.md", "Unbeatable. Artisanal."))
    write("brand.waivers.yaml", Path("brand.waivers.yaml").read_text() + "# agreed on the call\n")
    waive("a.md")
    assert "# agreed on the call" in Path("brand.waivers.yaml").read_text()
    (piece,) = gate("a.md", "brand.yaml")["pieces"]
    assert [finding["waiver"]["reason"] for finding in piece["waived"]] == ["No: it's #1"] * 2


def test_a_waiver_needs_a_real_id_a_name_and_a_reason(run, cli, write):
    finding = run(write("a.md", "Unbeatable."), "--json", "--out", "results/x").json["pieces"][0]["findings"][0]
    assert "has the finding ffff" in cli("waive", "ffff", "--by", "A", "--reason", "B").err
    assert "needs a name and a reason" in cli("waive", finding["id"], "--by", "A", "--reason", " ").err
    write("brand.waivers.yaml", "waivers:\n  - {source: a.md, rule: banned_phrase, context: Unbeatable., by: A}\n")
    assert "brand.waivers.yaml:2: waivers[0].reason: missing" in run("a.md").err
