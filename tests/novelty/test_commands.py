"""`index` and `novelty`, and `--index` on the commands that take it."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.novelty.corpora import FRESH, LAST_YEAR, SHOWROOM, write_files

COPIED = "Whatever remains at dusk goes to the night shelter"
REWORDED = "Sink into a couch, from heavy linen stitched, with steel coils sprung, delivered fast across town."
SCENARIO = {
    "scenario_id": "bakery",
    "title": "A poster",
    "tier": 0,
    "brand": {"name": "Hearthwick"},
    "turns": [
        {
            "turn_number": 1,
            "user_message": "Write a poster.",
            "rubric_criteria": [
                {"criterion_id": "fresh", "description": "Is fresh", "max_points": 2, "dimension": "originality"}
            ],
        }
    ],
}


def test_index_then_novelty_print_the_promised_keys(cli):
    write_files("past", bakery=LAST_YEAR)
    write_files("new", poster=f"{FRESH}\n\n{COPIED}.")
    built = cli("index", "past", "--out", "index", "--exact", "--json")
    assert (built.code, built.json["documents"], built.json["embedding"]) == (0, 1, None)
    measured = cli("novelty", "new", "--index", "index", "--json")
    (text,) = measured.json["texts"]
    assert measured.code == 0 and "only verbatim matches count" in measured.err
    assert text["source"] == str(Path("new/poster.md"))
    assert (text["exact"]["9"], text["exact"]["10"], text["semantic"]) == (23 / 32, 1, None)
    assert text["creativity_index"] == {"exact": 5 * 23 / 32 + 3, "semantic": None}
    assert [(match["text"], match["location"]) for match in text["matches"]] == [(COPIED, "line 3")]


def test_the_terminal_shows_curves_evidence_and_what_they_rest_on(cli, archive, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{COPIED}, \x1b[2J{REWORDED}".encode())))
    shown = cli("novelty", "-", "past/tagline.md", "--index", archive).out
    assert "These 9 words are also in past" in shown and "are close to past" in shown
    assert "3 words: too short for a score" in shown
    assert "L=12" in shown and "at 0.85" in shown and "\x1b" not in shown


def test_a_file_that_cannot_be_read_is_never_green(cli, archive):
    Path("past/deck.pptx").write_bytes(b"not a zip")
    for command in (["index", "past", "--out", archive], ["novelty", "past", "--index", archive]):
        outcome = cli(*command, "--json")
        assert (outcome.code, len(outcome.json["unread"])) == (3, 1)
        assert "deck.pptx" in outcome.err


def test_a_folder_that_is_no_index_says_how_to_build_one(cli, archive):
    outcome = cli("novelty", "past", "--index", "past")
    assert outcome.code == 2 and "critbench index CORPUS --out past" in outcome.err


def test_the_page_marks_matches_and_keeps_copy_as_text(cli, archive):
    write_files("new", poster=f"<script>alert(1)</script> {COPIED}! Zebra yak. {REWORDED}")
    for _ in range(2):  # the second run must neither refuse nor measure the first one's page
        outcome = cli("novelty", "new", "--index", archive, "--html", "new/report.html", "--json")
        assert len(outcome.json["texts"]) == 1
    page = Path("new/report.html").read_text("utf-8")
    assert f'<mark class="recycled-same">{COPIED}</mark>' in page
    assert '<mark class="recycled-near">' in page and f"<mark>{SHOWROOM[:-1]}</mark>" in page
    assert "<script>" not in page and "&lt;script&gt;" in page


def test_the_page_never_replaces_a_users_file(cli, archive):
    Path("landing.html").write_text(f"<p>{FRESH}</p>")
    assert cli("novelty", "landing.html", "--index", archive, "--html", "landing.html").code == 2
    assert Path("landing.html").read_text() == f"<p>{FRESH}</p>"


def test_a_query_loads_no_model_and_no_heavy_library(archive):
    heavy = ["distributed", "huggingface_hub", "litellm", "pandas", "pydivsufsort", "tokenizers"]
    code = f"import critbench as c, sys; c.measure_novelty('past', 'archive'); print(set({heavy}) & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(("options", "flagged"), [([], ["copied", "reworded"]), (["--exact"], ["copied"])])
def test_the_gate_sends_recycled_copy_to_review(cli, archive, options, flagged):
    Path("brand.yaml").write_text("name: Hearthwick")
    write_files("new", fresh=FRESH, copied=f"{FRESH}\n\n{COPIED}.", reworded=REWORDED)
    outcome = cli("gate", "new", "--brand", "brand.yaml", "--index", archive, *options, "--json")
    pieces = {Path(piece["source"]).stem: piece for piece in outcome.json["pieces"]}
    assert outcome.code == 3
    assert sorted(name for name, piece in pieces.items() if piece["verdict"] == "review") == flagged
    (finding,) = pieces["copied"]["findings"]
    assert (finding["rule"], finding["quote"], finding["location"]) == ("recycled_copy", COPIED, "line 3")
    assert "bakery.md" in finding["message"]


def evidence_of(result):
    return result["dimension_scores"]["originality"]["criterion_scores"][0]["evidence"]


def test_score_adds_evidence_on_originality_and_changes_no_points(cli, archive):
    Path("scenario.json").write_text(json.dumps(SCENARIO))
    Path("t.jsonl").write_text(json.dumps({"turn": 1, "role": "assistant", "content": f"{FRESH} {COPIED}."}))
    command = ["score", "--transcript", "t.jsonl", "--scenario", "scenario.json", "--json"]
    plain, indexed = cli(*command).json, cli(*command, "--index", archive, "--exact").json
    assert f'"{COPIED}" (9 words) is in past' in evidence_of(indexed)
    assert indexed["overall_score"] == plain["overall_score"]
    assert indexed["novelty"]["turn 1"]["record"]["corpus"]["documents"] == 3


def test_run_adds_the_evidence_to_its_results_and_its_report(cli, archive):
    Path("scenario.json").write_text(json.dumps(SCENARIO))
    Path("reworder.py").write_text(f"def reply(*arguments):\n    return {REWORDED!r}\n")
    outcome = cli("run", "scenario.json", "--agent", "reworder.py:reply", "--index", archive, "--out", "run")
    assert outcome.code == 0, outcome.err
    assert "is close to past" in evidence_of(json.loads(Path("run/results.jsonl").read_text()))
    assert "showroom.md" in Path("run/report.html").read_text("utf-8")


def test_a_link_or_an_empty_key_does_not_make_a_copy_original(cli):
    Path("old.jsonl").write_text(json.dumps({"text": "", "body": COPIED}))
    Path("new.md").write_text(COPIED.replace("dusk", "[dusk](https://shop.example/our-range/rye)"))
    assert cli("index", "old.jsonl", "--out", "index", "--exact").code == 0
    (text,) = cli("novelty", "new.md", "--index", "index", "--exact", "--json").json["texts"]
    assert text["exact"]["5"] == 0
