import csv
from pathlib import Path
from xml.etree import ElementTree

import lxml.html
import openpyxl
import pytest
import xlsxwriter

from critbench import gate

HOSTILE = "=SUM(A1) <script>alert(1)</script> [bold red]unbeatable[/] \x1b[2J ]]>"


def csv_rows(path, separator=","):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def test_copy_stays_text_in_every_output(run, write):
    outcome = run(write("a&b.csv", f"Copy\n{HOSTILE}\n"), write("[red]\x1b.key", "x"), "--out", "out")
    assert "\x1b" not in outcome.out
    assert "[red]" in outcome.out
    page = lxml.html.parse("out/report.html").getroot()
    assert not page.xpath("//script")
    assert page.xpath("//mark[@class='fail']/text()") == ["unbeatable"]
    assert "<script>alert(1)</script>" in page.text_content()
    assert csv_rows("out/a&b.checked.csv")[1][:2] == [f"'{HOSTILE}", "fail"]
    assert ElementTree.parse("out/junit.xml").find(".//testcase").get("name") == "a&b.csv, row 2"


def test_junit_is_green_only_for_a_pass():
    gate(text=["Rye.", "Unbeatable.", ""], brand="brand.yaml", out="out")
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [case[0].tag for case in suite.iter("testcase")] == ["failure", "error", "system-out"]
    assert '"Unbeatable"' in suite.find(".//failure").text


def test_a_long_piece_shows_each_finding_in_its_paragraph(write):
    write("private/clients/a.md", "Rye. " * 200 + "\n\nIt is unbeatable, we think.\n\n" + "Rye. " * 200)
    gate(Path("private").absolute(), "brand.yaml", out="out")
    page = lxml.html.parse("out/report.html").getroot()
    assert page.find_class("excerpt")[0].text_content() == "It is unbeatable, we think."
    assert "clients" not in page.text_content()


def test_a_checked_workbook_keeps_sheets_rows_and_types():
    with xlsxwriter.Workbook("a.xlsx", {"strings_to_formulas": False}) as book:
        book.add_worksheet("Ads").write_column("A1", ["Spring ads for the bakery", None, "Copy", "=Unbeatable"])
        second = book.add_worksheet("More")
        second.write_row("A1", ["Bid", "Copy"])
        second.write_row("A2", [2.5, "Rye"])
    gate("a.xlsx", "brand.yaml", out="out")
    checked = openpyxl.load_workbook("out/a.checked.xlsx")
    assert [cell.value for cell in checked["Ads"][3]] == ["Copy", "CritBench verdict", "CritBench findings"]
    assert (checked["Ads"]["A4"].data_type, checked["Ads"]["B4"].value) == ("s", "fail")
    assert [cell.value for cell in checked["More"][2]] == [2.5, "Rye", "pass (rules only)", None]


@pytest.mark.parametrize("header", ["Headline;Body\n", ""])
def test_a_checked_copy_can_be_mended_and_checked_again(write, header):
    gate(write("a.csv", f"{header}Unbeatable rye;Baked at five each day\n"), "brand.yaml", out="out")
    mended = Path("out/a.checked.csv").read_text(encoding="utf-8-sig").replace("Unbeatable rye", "Dark rye")
    write("out/a.checked.csv", mended)
    assert gate("out", "brand.yaml", out="out")["verdict"] == "pass"
    assert csv_rows("out/a.checked-2.csv", ";")[1] == ["Dark rye", "Baked at five each day", "pass (rules only)", ""]
    gate("a.csv", "brand.yaml", out="out")
    assert Path("out/a.checked.csv").read_text(encoding="utf-8") == mended


def test_spreadsheets_of_one_name_get_a_copy_each(write):
    gate([write(f"{folder}/a.csv", f"Copy\n{folder} rye\n") for folder in "xy"], "brand.yaml", out="out")
    assert [csv_rows(f"out/a.checked{n}.csv")[1][0] for n in ("", "-2")] == ["x rye", "y rye"]


@pytest.mark.parametrize(
    "option", [("--out", "work"), ("--report", "work/report.html"), ("--junit", "brand.yaml"), ("--out", "brand.yaml")]
)
def test_no_file_but_the_gates_own_is_overwritten(run, write, brand, option):
    page, before = write("work/report.html", "<p>Our year in bread</p>"), brand.read_text()
    assert run("work", *option).code == 2
    assert (page.read_text(), brand.read_text()) == ("<p>Our year in bread</p>", before)


def test_a_report_is_written_unless_json_is_asked_for(run, write):
    run(write("a.md", "Rye."), "--json")
    assert not Path("results").exists()
    notes = run("a.md").err
    (report,) = Path("results").glob("*/report.html")
    assert str(report) in notes
