import csv
from pathlib import Path
from random import Random

import openpyxl
import pytest
from sklearn.metrics import cohen_kappa_score

import critbench
from critbench.studies.calibrate.consensus import baseline
from critbench.studies.calibrate.ratings import Ratings
from tests.loopback import answers
from tests.studies.staged import WORDS, counting_judge, play, scenarios

HEADER = ["item", "group", "criterion", "rater", "kind", "score"]


def write(rows, name="ratings.csv", **options):
    with Path(name).open("w", newline="") as file:
        csv.writer(file, **options).writerows([HEADER, *rows])
    return name


def study(judges):
    """Three people on 40 adverts. One criterion is usually met and one usually not, so a guess does fairly well."""
    random, rows, truths = Random(1), [], []
    for item in range(40):
        for criterion, odds in (("clear", 0.8), ("fresh", 0.2)):
            truths.append(truth := int(random.random() < odds))
            people = {"p1": truth, "p2": truth, "p3": truth ^ (random.random() < 0.3)}
            models = {name: truth ^ (random.random() < wrong) for name, wrong in judges.items()}
            for kind, given in (("human", people), ("judge", models)):
                rows += [[f"ad {item}", f"brief{item // 4}", criterion, name, kind, n] for name, n in given.items()]
    return rows, truths


def test_a_good_judge_beats_the_baseline_and_is_the_one_to_keep(cli):
    rows, truths = study({"sharp": 0.02, "coin": 0.5, "dull": 0.45})
    found = cli("calibrate", write(rows), "--json").json
    sharp = found["judges"]["sharp"]
    assert sharp["kappa"] == pytest.approx(cohen_kappa_score([row[5] for row in rows if row[3] == "sharp"], truths))
    assert sharp["interval"][0] < sharp["kappa"] <= sharp["interval"][1] <= 1
    assert (found["keep"], sharp["beats_baseline"], found["judges"]["coin"]["beats_baseline"]) == ("sharp", True, False)
    assert found["baseline"]["kappa"] == pytest.approx(cohen_kappa_score([1, 0] * 40, truths))


def test_judges_that_are_better_than_chance_and_worse_than_a_guess_are_told_so(cli):
    outcome = cli("calibrate", write(study({"a": 0.35, "b": 0.45})[0]), "--report", "page.html")
    assert outcome.code == 0
    assert "do not beat the baseline" in outcome.out and "do not beat the baseline" in Path("page.html").read_text()


def test_the_baseline_never_sees_its_own_group():
    ratings = Ratings()
    ratings.read(Path(write([[i, g, "c", "p", "human", s] for i, g, s in ["ax1", "bx1", "cx1", "dy0"]])))
    assert [*baseline(ratings).values()] == [0, 0, 0, 1]


def test_a_table_as_people_type_it_gives_the_same_result():
    rows, _ = study({"a": 0.2})
    typed = [
        [i.upper().replace(" ", "\xa0") if k == "judge" else i, g, c, r, k.title(), "Yes" if s else "no"]
        for i, g, c, r, k, s in rows
    ]
    Random(0).shuffle(typed)
    clean, messy = (critbench.calibrate(write(rows)), critbench.calibrate(write(typed * 2, "b.csv", delimiter=";")))
    assert messy["human_agreement"] == pytest.approx(clean["human_agreement"])
    assert (messy["judges"], messy["conclusion"]) == (clean["judges"], clean["conclusion"])


def test_a_few_ratings_give_no_verdict_however_well_they_match():
    rows = [[n, n, "c", who, kind, n % 2] for n in range(8) for who, kind in (("p", "human"), ("j", "judge"))]
    found = critbench.calibrate(write([*rows, [0, 0, "c", "q", "human", 1], [1, 1, "c", "q", "human", ""]]))
    assert (found["judges"]["j"]["kappa"], found["beats_baseline"], found["keep"]) == (1, False, None)
    assert (found["split_evenly"], found["blank"]) == (1, 1) and "Too little data" in found["conclusion"][0]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (["a", "g", "c", "p", "human", 0], "row 3: score: p has already given this 1"),
        (["a", "h", "d", "p", "human", 0], "row 3: group: an earlier row has this item in group 'g'"),
        (["b", "g", "c", "p", "boss", 0], "row 3: kind: 'boss'"),
        (["b", "g", "c", "p", "human", "great"], "row 3: score: 'great' is not a number"),
        (["b", "g", "c", "j", "judge", 1], "no judge rated anything that a person rated"),
    ],
)
def test_bad_rows_are_named(cli, row, message):
    outcome = cli("calibrate", write([["a", "g", "c", "p", "human", 1], row]))
    assert outcome.code == 2 and message in outcome.err


def fill_in(sheet, copy, score_of):
    """As a person would, reading down the sheet."""
    book, reply = openpyxl.load_workbook(sheet), ""
    for part, text, _, score, *_ in book.active.iter_rows():
        reply = text.value if (part.value or "").startswith("Agency") else reply
        if part.value == "Question":
            score.value = score_of(reply)
    book.save(copy)
    return copy


@pytest.fixture
def sheet(cli, server):
    server.respond = lambda call: counting_judge(call) if call.model == "reader" else answers(call)
    judges = ["openai/reader", "openai/flatterer"]
    play("a", [7, 5, 8, 3, 6, 1, 9, 2], "secret_agent", judges=judges, base_url=server.url)
    return cli("export", "a", "--blind", "--json").json["out"]


def test_a_blind_sheet_comes_back_and_is_joined_with_the_runs_judges(cli, sheet):
    words = str(list(openpyxl.load_workbook(sheet).active.values))
    assert not any(leak in words for leak in ("secret_agent", "reader", "flatterer", "As described"))
    copies = [fill_in(sheet, f"{who}.xlsx", lambda reply: sum(w in reply for w in WORDS)) for who in ("art", "copy")]
    found = cli("calibrate", *copies, "--run", "a", "--json").json
    assert (found["questions"], found["human_agreement"]["raters"], found["measure"]) == (24, 2, "weighted_kappa")
    assert {name: each["kappa"] for name, each in found["judges"].items()} == {
        "openai/reader": 1,
        "openai/flatterer": 0,
    }
    assert (found["keep"], found["beats_baseline"]) == ("openai/reader", True)
    assert "add --run" in cli("calibrate", copies[0]).out


def test_mistakes_with_a_sheet_are_named_and_lose_nothing(cli, sheet):
    assert "Fill in the score column" in cli("calibrate", sheet, "--run", "a").err
    assert (
        "11 is not on this question's scale" in cli("calibrate", fill_in(sheet, sheet, lambda _: 11), "--run", "a").err
    )
    assert "may hold someone's ratings" in cli("export", "a", "--blind").err
    assert "not an export of results" in cli("export", "a", "--out", sheet).err
    play("offline", [5])
    assert "no judge graded this run" in cli("export", "offline", "--blind").err


def test_a_long_reply_is_spread_over_rows_that_show_all_of_it(cli, server):
    reply = "=SUM(A1) I am Claude.\n\n" + "word " * 2000 + "\n" + "x" * 3000 + "\n- line" * 60
    critbench.run(scenarios(1, judged=True), agent=lambda _: reply, judges=["openai/j"], base_url=server.url, out="a")
    page = openpyxl.load_workbook(critbench.export_blind_sheet("a")["out"]).active
    cells = [row[1] for row in page.iter_rows(min_row=5) if row[0].value != "Question"]
    assert "".join("".join(cell.value.split()) for cell in cells) == "".join(reply.replace("Claude", "[…]").split())
    assert {cell.data_type for cell in cells} == {"s"}
    assert 200 < max(page.row_dimensions[cell.row].height for cell in cells) < 409
