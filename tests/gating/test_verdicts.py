import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from critbench import InputError, gate
from tests.files.builders import SCAN, deck, lines, pdf, picture, word


def found(result):
    return [
        (finding["rule"], finding["severity"], finding["quote"], finding["location"])
        for piece in result["pieces"]
        for finding in piece["findings"]
    ]


def test_pieces_come_worst_first_and_the_worst_decides(run, write):
    write("work/a.md", "Rye, baked at five.")
    write("work/b.key", "slides")
    write("work/c.txt", "Rye.\n\nOur unbeatable rye.")
    write("work/d.csv", "Headline;Body\nRye;Artisanal, unlike Bakorama\n")
    outcome = run("work", "--json")
    assert [(Path(piece["source"]).name, piece["verdict"]) for piece in outcome.json["pieces"]] == [
        ("d.csv", "fail"),
        ("c.txt", "fail"),
        ("b.key", "review"),
        ("a.md", "pass"),
    ]
    assert found(outcome.json) == [
        ("banned_phrase", "fail", "Artisanal", "row 2, Body (B2)"),
        ("competitor", "fail", "Bakorama", "row 2, Body (B2)"),
        ("banned_phrase", "fail", "unbeatable", "line 3"),
        ("unread", "review", "", ""),
    ]
    assert (outcome.code, run("work/a.md", "work/b.key").code, run("work/a.md").code) == (1, 3, 0)


def test_a_pass_says_what_it_rests_on(run, write):
    outcome = run(write("a.md", "Rye. ![A loaf](loaf.png)"))
    assert "Verdict: pass (rules only)" in outcome.out
    assert "(rules only, text only)" in outcome.out
    assert "Constraint: Never talk down to the reader" in outcome.out
    assert "1 picture" in outcome.out
    assert run("a.md", "--review-pictures").code == 3


@pytest.mark.parametrize(
    "line",
    [
        "    unbeatable rye",
        "```\nunbeatable\n```",
        "> unbeatable",
        "~~unbeatable~~",
        "[unbeatable]: rye",
        "<!-- unbeatable -->",
        "#unbeatable",
        "un\u00adbeat\u200bable",
        "We would never call it unbeatable.",
    ],
)
def test_text_that_looks_like_markup_or_talk_is_still_copy(write, line):
    word("a.docx", "Rye.", f" {line}")
    result = gate([write("a.txt", f"Rye.\n\n{line}"), "a.docx"], "brand.yaml")
    assert [piece["verdict"] for piece in result["pieces"]] == ["fail", "fail"]


@pytest.mark.parametrize(
    "line", ["un<b>beat</b>able", "world&#8209;class", "world&nbsp;class", "world<br>class", "[world](x.html) class"]
)
def test_markup_inside_a_phrase_of_markdown_hides_nothing(write, line):
    (piece,) = gate(write("a.md", f"Rye.\nOur {line} rye."), "brand.yaml")["pieces"]
    assert (piece["verdict"], piece["findings"][0]["location"]) == ("fail", "line 2")


@pytest.mark.parametrize(
    "content",
    [lines("An unbeat-", "able loaf"), lines("A world-", "class loaf"), lines("UNBEATABLE RYE", size=20, spacing=9)],
)
def test_typesetting_in_a_pdf_hides_nothing(tmp_path, content):
    assert gate(pdf(tmp_path / "a.pdf", content), "brand.yaml")["verdict"] == "fail"


def test_a_footnote_mark_is_no_part_of_its_word(write, tmp_path):
    write("work/a.html", "<p>Unbeatable<sup>1</sup> rye</p>")
    raised = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>1</w:t></w:r>'
    word("work/a.docx", f"<w:r><w:t>Unbeatable</w:t></w:r>{raised}")
    slides = deck("Unbeatable")
    mark = slides.slides[0].shapes.title.text_frame.paragraphs[0].add_run()
    mark.text = "1"
    mark.font._element.set("baseline", "30000")
    slides.save("work/a.pptx")
    pdf(tmp_path / "work/a.pdf", "BT /F1 12 Tf 72 700 Td (Unbeatable) Tj /F1 8 Tf 3 Ts (1) Tj ET")
    assert gate("work", "brand.yaml")["counts"] == {"fail": 4, "review": 0, "pass": 0}


def test_chosen_columns_leave_the_others_listed_as_unchecked(write):
    result = gate(write("a.csv", "Headline,Note\nRye,Not artisanal\n"), "brand.yaml", columns="headline")
    assert (result["verdict"], result["unchecked"][-1]) == ("pass", "a.csv: The columns not chosen (Note)")


def test_pressure_is_seen_over_a_line_end_and_in_a_ticked_box(write, tmp_path):
    pdf(tmp_path / "a.pdf", lines("Only 3", "left in stock"))
    write("b.html", '<label><input type="checkbox" checked> Send me marketing emails</label>')
    write("c.html", '<label><input type="checkbox"> Send me marketing emails</label>')
    result = gate(["a.pdf", "b.html", "c.html"], "brand.yaml")
    assert [piece["verdict"] for piece in result["pieces"]] == ["review", "review", "pass"]
    assert found(result)[0][2].startswith("Only 3\nleft")


def test_a_phrase_is_not_made_from_two_cells(write):
    assert gate(write("a.csv", "Headline,Body\nBest in the world,Class in a bag\n"), "brand.yaml")["verdict"] == "pass"


def test_one_scanned_page_keeps_a_pdf_from_passing(tmp_path):
    result = gate(pdf(tmp_path / "a.pdf", lines("Rye"), SCAN), "brand.yaml")
    assert found(result) == [("unread", "review", "", "page 2")]


def test_a_deck_with_photographs_passes_and_its_notes_count():
    slides = deck("Rye", "Spelt")
    slides.slides[0].shapes.add_picture(picture(), 0, 0, slides.slide_width)
    slides.save("a.pptx")
    assert gate("a.pptx", "brand.yaml")["verdict"] == "pass"
    slides.slides[1].notes_slide.notes_text_frame.text = "Call it artisanal."
    slides.save("a.pptx")
    assert found(gate("a.pptx", "brand.yaml")) == [("banned_phrase", "fail", "artisanal", "slide 2, notes")]


def test_a_term_in_a_comment_or_a_header_row_is_for_a_person_to_judge(write):
    document = word("a.docx", "Rye.")
    document.add_comment(document.paragraphs[0].runs, "Hurry, only 2 days left. Too like Bakorama?")
    document.save("a.docx")
    write("b.csv", "Headline,Bakorama headline\nRye,Wheat\n")
    assert found(gate(["a.docx", "b.csv"], "brand.yaml")) == [
        ("competitor", "review", "Bakorama", "comment"),
        ("competitor", "review", "Bakorama", "row 1 (B1)"),
    ]


def test_a_required_phrase_is_asked_of_rows_and_not_of_the_header(write):
    write("a.csv", "Spring\nHeadline,Body\nRye,Terms apply\nSpelt,Fresh\n")
    result = gate("a.csv", {"name": "Hearth", "constraints": ['Always include "Terms apply"']})
    assert [(piece["location"], piece["verdict"] == "pass") for piece in result["pieces"]] == [
        ("row 4", False),
        ("row 3", True),
    ]
    assert "Terms apply" in result["constraints"][0]["reading"]


def test_the_brief_makes_a_deadline_real(write):
    word("brief.docx", "The half-price offer ends on Friday.")
    copy = "Hurry, the offer ends on Friday."
    assert gate(copy, "brand.yaml")["verdict"] == "review"
    assert gate(copy, "brand.yaml", "brief.docx")["verdict"] == "pass"


def test_the_gates_own_files_in_the_folder_are_not_work(run, write):
    write("brief.md", "Never say unbeatable.")
    write("ads.csv", "Headline\nArtisanal rye\n")
    first = run(".", "--brief", "brief.md", "--out", ".", "--json").json
    run(".", "--brief", "brief.md", "--report", "last.html")
    second = run(".", "--brief", "brief.md", "--json").json
    assert first["pieces"] == second["pieces"]
    assert len(first["pieces"]) == 1
    assert {"source": "brief.md", "reason": "the brief"} in second["skipped"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing"], "no such file"),
        (["work", "--exclude", "*.csv"], "Nothing to check"),
        (["brand.yaml"], "brand.yaml is the brand"),
        (["work", "--column", "headlin"], "Did you mean 'Headline'"),
        (["work", "--column", "headline", "--column", "body"], "no sheet has a column 'body'"),
        (["work", "--min-score", "70"], "needs judges"),
        (["work", "--brief", "brief.md"], "path of the brief"),
        (["work", "--waivers", "typo/w.yaml"], "folder does not exist"),
    ],
)
def test_bad_usage_is_one_message(run, write, arguments, message):
    write("work/a.csv", "Headline\nRye\n")
    outcome = run(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


@pytest.mark.parametrize(("piped", "code"), [(b"Unbeatable rye", 1), (b"\xef\xbb\xbfRye\r\n", 0), (b" ", 2)])
def test_stdin_is_a_piece(run, monkeypatch, piped, code):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    assert run("-", "--json").code == code


def test_python_takes_strings_but_never_a_mistyped_path(write):
    write("spring ads/a.md", "Rye.")
    result = gate(["Our unbeatable rye", "spring ads"], "brand.yaml", text={"tagline": "Artisanal"})
    assert {piece["source"]: piece["verdict"] for piece in result["pieces"]} == {
        "text 1": "fail",
        "tagline": "fail",
        str(Path("spring ads/a.md")): "pass",
    }
    for typo in ("sprng ads", "drafts", "final copy.docx", "spring ads/old drafts"):
        with pytest.raises(InputError, match="no such file"):
            gate(typo, "brand.yaml")
    assert not Path("results").exists()


def test_recycled_copy_goes_to_review(write):
    from critbench.novelty.build import build_index

    old = "we mill the grain on Monday and bake it before the town wakes up"
    write("archive/2024.txt", f"Last year {old} each week.\n\nBread worth the early walk.")
    build_index([Path("archive")], Path("index"), exact=True)
    texts = [f"As ever, {old}.", "Bread worth the early walk.", "We mill the grain on site, by hand."]
    result = gate(text=texts, brand="brand.yaml", index="index")
    assert [piece["verdict"] for piece in result["pieces"]] == ["review", "review", "pass"]
    assert found(result)[0] == ("recycled_copy", "review", old, "line 1")


def test_the_sample_shows_each_verdict(cli):
    pieces = cli("gate", "--sample", "--json").json["pieces"]
    assert {Path(piece["name"]).name: piece["verdict"] for piece in pieces if piece["findings"]} == {
        "pitch-deck.pptx": "fail",
        "launch-email.html": "fail",
        "press-ad-scan.pdf": "review",
        "search-ads.csv, row 6": "review",
    }
    assert len(pieces) == 10


def test_an_offline_gate_loads_no_heavy_library(write):
    write("a.md", "Rye.")
    script = "import sys, critbench; critbench.gate('a.md', 'brand.yaml', out='o'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"litellm", "pandas", "numpy", "openpyxl", "docx", "pptx", "httpx2"}.isdisjoint(loaded.split())


def test_a_batch_large_enough_for_several_cores_gives_the_same_findings(write):
    faults = ["", "Unbeatable.", "Offer ends tonight.", "Unlike Bakorama.", "Pan para tu mesa."]
    filler = "Rye is baked at five and sold by nine. " * 60
    write("many.csv", "Copy\n" + "".join(f"{filler * (n % 5 < 4)}Loaf {n}. {faults[n % 5]}\n" for n in range(300)))
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "critbench",
        "gate",
        "many.csv",
        "--brand=brand.yaml",
        "--json",
    ]
    done, alone = subprocess.run(command, capture_output=True, text=True), gate("many.csv", "brand.yaml")
    assert ("concurrent.futures.process" in done.stderr) == (os.cpu_count() > 1)
    assert {**json.loads(done.stdout), "checked_at": ""} == {**alone, "checked_at": ""}
    assert alone["counts"] == {"fail": 120, "review": 60, "pass": 120}
