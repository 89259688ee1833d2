"""`critbench sweep`, against the loopback server."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from scipy import stats

import critbench
from critbench.files.rubrics import load_rubric
from critbench.studies.sweep.api import DEFAULT_PROMPTS
from critbench.studies.sweep.effectiveness import Rubrics
from critbench.studies.trials.tasks import load_tasks
from tests.loopback import answers, failure
from tests.novelty.corpora import SHOWROOM, write_model

WORN = " ".join(f"worn{n}" for n in range(100))
# For each arm and prompt: the yeses that its text earns, and how many of its 100 words the corpus has.
YESES = {"timid": [3, 9, 14, 6, 20, 11], "bold": [5, 12, 15, 9, 22, 14], "wild": [4, 7, 15, 6, 18, 12]}
COPIED = {"timid": [50, 60, 70, 50, 80, 90], "bold": [20, 30, 20, 40, 30, 20], "wild": [0] * 6}


def text_of(yeses, copied=0):
    return " ".join([*WORN.split()[:copied], *(f"own{yeses}x{n}" for n in range(99 - copied)), f"yes{yeses}"])


def respond(call):
    if call.schema:
        yeses = int(re.search(r"yes(\d+)", call.texts[""])[1]) + 2 * (call.model == "kind")
        return answers(call, lambda key, choices: int(key[1:]) <= yeses)
    arm, number = call.messages[0]["content"].split()[1], int(call.messages[-1]["content"][-1])
    return text_of(YESES[arm][number], COPIED[arm][number])


def by_name(found):
    return {arm["name"]: arm for arm in found["arms"]}


@pytest.fixture
def index():
    Path("corpus.txt").write_text(WORN)
    critbench.build_index(["corpus.txt"], "index", exact=True)
    return "--index", "index"


@pytest.fixture
def sweep(cli, server):
    server.respond = respond
    Path("prompts.csv").write_text("id;prompt\n" + "\n".join(f"p{n};Write story {n}" for n in range(6)))
    for arm in YESES:
        Path(f"{arm}.md").write_text(f"Be {arm} in all things.")

    def run(*more, arms=tuple(YESES), judges=("j",)):
        panel = [word for name in judges for word in ("--judge", f"openai/{name}")]
        options = ["--model", "openai/w", "--base-url", server.url, "--out", "out", "--json", "--no-cache"]
        return cli("sweep", "prompts.csv", "--system", *(f"{arm}.md" for arm in arms), *options, *panel, *more)

    return run


def test_each_arm_is_compared_with_the_first_prompt_by_prompt(sweep, index, server):
    outcome = sweep(*index)
    found, arms = outcome.json, by_name(outcome.json)
    assert (outcome.code, found["baseline"], len(server.judge_calls)) == (0, "timid", 18)
    assert arms["timid"]["effectiveness"]["value"] == 10.5
    assert arms["timid"]["categories"]["fluency"]["value"] == pytest.approx(37 / 6)
    assert arms["timid"]["novelty"]["value"] == pytest.approx(8 / 3)
    change, test = arms["bold"]["effectiveness"]["change"], stats.ttest_rel(YESES["bold"], YESES["timid"])
    assert (change["low"], change["high"]) == pytest.approx(tuple(test.confidence_interval()))
    assert change["p_corrected"] == pytest.approx(2 * test.pvalue)
    novelty = arms["wild"]["novelty"]["change"]
    assert (novelty["ks"], novelty["ks_p_corrected"]) == pytest.approx((1, 2 * 2 / 924))
    every = [[8 - 0.08 * count for arm in COPIED.values() for count in arm], [n for arm in YESES.values() for n in arm]]
    assert (found["correlation"]["value"], found["correlation"]["n"]) == pytest.approx((stats.pearsonr(*every)[0], 6))
    report = Path("out/report.md").read_text()
    assert re.search(r"bold: more novel, .*; more effective", report)
    assert re.search(r"wild: more novel, .*; no clear change in effectiveness", report)


def test_the_extremes_are_shown_with_their_worn_phrases(sweep, index):
    timid = by_name(sweep(*index).json)["timid"]
    lowest, _, highest = timid["examples"]["novelty"]
    assert (lowest["task_id"], highest["novelty"]) == ("p5", 4)
    assert [each["text"] for each in lowest["worn"] if each["kind"] == "corpus"] == [" ".join(WORN.split()[:90])]
    assert [each["effectiveness"] for each in timid["examples"]["effectiveness"]] == [3, 11, 20]
    assert (timid["habits"][0]["prompts"], len(lowest["failed"])) == (6, 17)
    assert '<mark class="review">worn0 worn1' in Path("out/report.html").read_text()
    assert "⟦worn0 worn1" in Path("out/report.md").read_text()


def test_judges_reason_first_blind_and_in_one_call(sweep, server):
    server.respond = lambda call: respond(call) if call.schema else f"{respond(call)}\n{call.messages[0]['content']}"
    timid = by_name(sweep(judges=("j", "kind")).json)["timid"]
    assert (timid["effectiveness"]["value"], timid["judges"]["openai/kind"]["value"]) == (11.5, 12.5)
    assert len(server.judge_calls) == 36
    for call in server.judge_calls:
        assert len(call.schema["properties"]) == 28
        assert [list(shape["properties"]) for shape in call.schema["$defs"].values()] == [["reason", "yes"]]
        assert not re.search("timid|bold|wild|all things", call.prompt)


def test_the_same_small_gain_on_a_few_prompts_is_not_a_certainty(sweep, server):
    server.respond = lambda call: respond(call) if call.schema else text_of(10 + ("bold" in call.prompt))
    change = by_name(sweep("--limit", 3, arms=("timid", "bold")).json)["bold"]["effectiveness"]["change"]
    assert (change["value"], change["low"], change["test"], change["p"]) == (1, None, "sign", 0.25)
    assert "no clear change in effectiveness" in Path("out/report.md").read_text()


def test_repeats_count_once(sweep):
    once, twice = (by_name(sweep("--repeats", count, "--out", count).json)["bold"] for count in (1, 2))
    assert (twice["texts"], twice["effectiveness"]) == (12, once["effectiveness"])


def test_an_index_or_another_baseline_can_be_added_for_nothing(sweep, index, server):
    assert by_name(sweep().json)["wild"]["novelty"]["value"] is None
    assert "effectiveness alone" in Path("out/report.md").read_text()
    server.calls.clear()
    arms = by_name(sweep(*index, "--baseline", "wild.md").json)
    assert (arms["wild"]["novelty"]["value"], arms["wild"]["novelty"]["change"], server.calls) == (8, None, [])
    assert json.loads(Path("out/scores.jsonl").read_text().splitlines()[0])["novelty"] == pytest.approx(6.4)
    assert "rubric" in sweep("--rubric", "advertising").err


def test_without_judges_it_is_novelty_alone_or_an_error(sweep, index, server):
    assert ("needs a judge" in sweep(judges=()).err, server.calls) == (True, [])
    outcome = sweep(*index, judges=())
    assert (outcome.code, by_name(outcome.json)["bold"]["effectiveness"]["value"]) == (0, None)
    assert "novelty alone" in Path("out/report.md").read_text()


def test_failed_unjudged_and_short_texts_are_not_zeros(sweep, index, server):
    def faulty(call):
        if call.schema:
            reply = respond(call)
            return {**reply, "q28": None} if "yes22" in call.prompt else reply
        if "bold" in call.prompt and call.prompt[-1] in "01":
            return failure(403) if call.prompt[-1] == "0" else "Short. yes12"
        return respond(call)

    server.respond = faulty
    outcome = sweep(*index)
    bold = by_name(outcome.json)["bold"]
    assert (outcome.code, bold["failed_answers"], bold["unjudged"], bold["without_novelty"]) == (3, 1, 1, 1)
    assert (bold["effectiveness"]["change"]["value"], bold["novelty"]["n"]) == (2.5, 4)
    server.respond = respond
    server.calls.clear()
    assert (sweep(*index).code, len(server.writer_calls), len(server.judge_calls)) == (0, 1, 2)


def test_ready_made_texts_are_paired_where_they_name_a_prompt(sweep, server):
    Path("staff.csv").write_text("Task ID,Text\n" + "\n".join(f"P{n},{text_of(20)}" for n in (0, 1, 2, 2)))
    Path("archive").mkdir()
    for number in range(4):
        Path(f"archive/old{number}.txt").write_text(text_of(number))
    arms = by_name(sweep("--texts", "staff.csv", "--texts", "archive", arms=("timid", "bold")).json)
    staff, archive = (arms[name]["effectiveness"]["change"] for name in ("staff", "archive"))
    assert (staff["test"], staff["n"], staff["value"]) == ("paired t", 3, pytest.approx(20 - 26 / 3))
    assert (archive["test"], archive["value"], len(server.writer_calls)) == ("Welch", -9, 12)
    Path("staff.csv").write_text("task_id,text\np0,One\np9,Two")
    assert "row 3: answers none of the prompts" in sweep("--texts", "staff.csv").err


def test_ready_made_texts_alone_are_scored_on_near_matches_unless_exact(cli):
    Path("corpus.txt").write_text(SHOWROOM)
    critbench.build_index(["corpus.txt"], "index", embedding=write_model("model"))
    Path("ours.txt").write_text(f"{SHOWROOM.replace('sofa', 'couch')} {WORN}")
    near, exact = (
        cli("sweep", "--texts", "ours.txt", "--index", "index", "--out", "out", "--json", *more).json["arms"][0]
        for more in ([], ["--exact"])
    )
    # The one window has 16 words from the corpus: all but one, and 12 of them in a row.
    assert near["novelty"]["value"] <= 8 * 0.84
    assert exact["novelty"]["value"] == pytest.approx(8 * 0.88)


def test_a_lone_system_prompt_is_compared_with_none(server):
    Path("one.md").write_text("Be brief.")
    server.respond = answers
    found = critbench.sweep(
        ["An ad."], systems="one.md", agent=lambda messages: "Buy.", judges=["openai/j"], base_url=server.url
    )
    assert (list(by_name(found)), found["rubrics"]) == (["no-system-prompt", "one"], {"advertising": 1})


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--baseline", "timd"], "Did you mean 'timid'"),
        (["--rubric", "default"], "counts yes/no questions"),
        (["--system", "bold.md"], "Two arms are called bold"),
        (["--index", "nowhere"], "nowhere"),
    ],
)
def test_bad_usage_spends_nothing(sweep, server, more, message):
    outcome = sweep(*more)
    assert (outcome.code, message in outcome.err, server.calls) == (2, True, [])


def test_the_bundled_sweep(cli):
    plan = cli("sweep", "--dry-run", "--json").json
    assert (plan["counts"], plan["total"]["calls"]) == ({"tasks": 30, "arms": 4, "texts": 120}, 480)
    prompts = load_tasks(DEFAULT_PROMPTS)
    assert [Rubrics(prompts[:1], None).of(prompt).name for prompt in prompts[14:16]] == ["story", "advertising"]


@pytest.mark.parametrize("name", ["story", "advertising"])
def test_each_rubric_has_seven_questions_a_category_and_serves_the_gate(name, cli, server):
    categories = Counter(criterion.category for criterion in load_rubric(name).criteria)
    assert categories == dict.fromkeys(["fluency", "flexibility", "originality", "elaboration"], 7)
    Path("brand.yaml").write_text("name: Sockery")
    Path("ad.txt").write_text("Grey socks, darned free for ten years.")
    options = ["--rubric", name, "--judge", "openai/j", "--base-url", server.url]
    assert cli("gate", "ad.txt", "--brand", "brand.yaml", *options).code == 0
    assert len(server.judge_calls[0].schema["properties"]) == 28
