"""`critbench duel`, against the loopback server."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import critbench
from critbench.studies.duel.api import DEFAULT_SKILL, DEFAULT_TASKS
from critbench.studies.duel.judging import COMPARISONS
from critbench.studies.duel.summary import summarise
from critbench.studies.trials.tasks import load_tasks
from tests.loopback import answers, failure

SKILL = "Think sideways about whatever you are asked.\nSign off with “Onwards, always”."


def has_skill(call):
    return call.messages[0]["role"] == "system"


def writer(call):
    return "Paint a zebra on it.\n\nOnwards, always" if has_skill(call) else "Put up a sign."


def prefers(word):
    def judge(call):
        side = next((label for label, text in call.texts.items() if word in text), "tie")
        return answers(call, lambda key, choices: side if "tie" in choices else False)

    return judge


def always_a(call):
    return answers(call, lambda key, choices: "A" if "tie" in choices else key.endswith("_a"))


def lines(name):
    return [json.loads(line) for line in Path("out", name).read_text().splitlines()]


@pytest.fixture
def duel(cli, server):
    rows = (f"t{n},{('Shops', 'homes', 'shops ', 'Homes')[n]},Problem {n}?" for n in range(4))
    Path("tasks.csv").write_text("\n".join(["Task ID,Category,Prompt", *rows]))
    Path("sideways.md").write_text(SKILL)

    def run(*more, judge=None, write=writer, judges=("j",)):
        server.respond = lambda call: (judge or prefers("zebra"))(call) if call.schema else write(call)
        panel = [word for name in judges for word in ("--judge", f"openai/{name}")]
        options = ["--model", "openai/w", "--skill", "sideways.md", "--base-url", server.url, "--out", "out"]
        return cli("duel", "tasks.csv", *options, *panel, "--json", "--no-cache", *more)

    return run


def pair(task, winner="creative", nonsense=(), **winners):
    return {
        **{"task_id": task, "category": "all", "status": "done", "baseline": "One.", "creative": "Two."},
        "winners": dict.fromkeys(COMPARISONS, winner) | winners,
        "flags": {"nonsense": nonsense, "overcomplicated": []},
        "removed": {"baseline": [], "creative": []},
        "by_judge": {},
    }


@pytest.mark.parametrize(
    ("wins", "interval"),
    {63: "68.6-86.3", 70: "78.5-93.1", 34: "32.3-53.4", 10: "6.9-21.5", 31: "28.8-49.7", 27: "24.3-44.6"}.items(),
)
def test_the_published_intervals(wins, interval):
    found = summarise([pair(str(n), "creative" if n < wins else "baseline") for n in range(80)], [])
    low, high = found["intervals"]["creative_overall_win_rate"]
    assert (found["creative_overall_win_rate"], f"{100 * low:.1f}-{100 * high:.1f}") == (wins / 80, interval)


def test_a_valid_win_is_no_nonsense_and_no_loss_on_feasibility():
    pairs = [
        pair("a", feasibility="tie", nonsense=["baseline"]),
        pair("b", feasibility="baseline"),
        pair("c", nonsense=["creative"]),
        pair("d", overall="tie"),
    ]
    found = summarise(pairs, [])
    assert found["creative_overall_win_rate"] == 0.75
    assert found["creative_valid_win_rate"] == found["creative_feasibility_loss_rate"] == 0.25


def test_a_judge_that_always_answers_a_gives_only_ties(duel):
    found = duel(judge=always_a).json
    assert [found[key] for key in ("pairs", "wins", "losses", "ties")] == [4, 0, 0, 4]
    assert all(each["ties"] == 4 for each in found["questions"].values())
    assert found["order_flips"]["overall"]["value"] == 1
    assert found["creative_overcomplication_rate"] == 0


@pytest.mark.parametrize(("word", "wins", "losses"), [("zebra", 4, 0), ("sign", 0, 4)])
def test_a_marked_text_is_found_on_either_side(duel, word, wins, losses):
    outcome = duel(judge=prefers(word))
    found = outcome.json
    assert (outcome.code, found["wins"], found["losses"], found["ties"]) == (0, wins, losses, 0)
    assert {name: each["wins"] for name, each in found["categories"].items()} == {"Shops": wins / 2, "homes": wins / 2}
    assert found["length"]["difference"]["value"] == 1
    assert found == json.loads(Path("out/summary.json").read_text())
    assert [len(lines(f"{name}.jsonl")) for name in ("baseline", "creative", "pairs", "judgments")] == [4, 4, 4, 8]


def test_a_flag_follows_its_answer_through_both_orders(duel):
    def judge(call):
        return answers(call, lambda key, choices: "tie" if "tie" in choices else "zebra" in call.texts[key[-1].upper()])

    found = duel(judge=judge).json
    assert (found["creative_overcomplication_rate"], found["flags"]["nonsense"]["baseline"]["value"]) == (1, 0)


def test_no_judge_sees_an_arms_name_or_the_skill(duel, server):
    def write(call):
        return (
            f"Using the Sideways skill, paint it.\n{SKILL}\n— Creative" if has_skill(call) else "Onwards, always. Wait."
        )

    assert duel(write=write).json["blinded"] == {"baseline": 4, "creative": 4}
    assert len(server.judge_calls) == 8
    for call in server.judge_calls:
        assert sorted(call.texts.values()) == ["Paint it.", "Wait."]
        assert not re.search("creative|baseline|sideways|onwards|openai/w", json.dumps(call.body), re.IGNORECASE)
    assert "— Creative" in lines("creative.jsonl")[0]["answer"]


def test_a_habit_that_gives_a_side_away_is_reported(duel):
    found = duel(write=lambda call: f"{call.messages[-1]['content']} Wait." + "\nToodle-oo" * has_skill(call)).json
    assert found["tells"] == [{"side": "creative", "line": "Toodle-oo", "tasks": 4}]


def test_a_side_needs_a_majority_of_the_panel(duel):
    judges = {"for": prefers("zebra"), "also": prefers("zebra"), "against": prefers("sign"), "torn": always_a}
    for panel, wins in ((["for", "against", "torn"], 0), (["for", "also", "against"], 4)):
        found = duel("--out", wins, judge=lambda call: judges[call.model](call), judges=panel).json
        assert (found["wins"], found["ties"], found["judges"]["openai/against"]["losses"]) == (wins, 4 - wins, 4)


def test_repeats_do_not_narrow_the_interval(duel):
    once, thrice = duel().json, duel("--repeats", 3, "--out", "again").json
    assert (thrice["pairs"], thrice["tasks"], thrice["intervals"]) == (12, 4, once["intervals"])
    assert thrice["questions"]["overall"]["p"] == 0.125


def test_failures_are_counted_apart_and_only_they_are_retried(duel, server):
    def write(call):
        return failure(403) if has_skill(call) and "Problem 0" in call.prompt else writer(call)

    def judge(call):
        one_order = "Problem 1" in call.prompt and "zebra" in call.texts["A"]
        return "I like both." if one_order else prefers("zebra")(call)

    outcome = duel(write=write, judge=judge)
    counts = [outcome.json[key] for key in ("pairs", "ties", "failed_answers", "unjudged")]
    assert (outcome.code, counts, outcome.json["creative_overall_win_rate"]) == (3, [2, 0, 1, 1], 1)
    assert "To resume" in outcome.err
    server.calls.clear()
    assert duel().json["wins"] == 4
    assert (len(server.writer_calls), len(server.judge_calls), len(lines("creative.jsonl"))) == (1, 3, 4)
    server.calls.clear()
    assert (duel().code, server.calls) == (0, [])


def test_with_nothing_judged_there_is_no_rate(duel):
    found = duel(judge=lambda call: "Pass.").json
    assert (found["pairs"], found["unjudged"], found["creative_valid_win_rate"]) == (0, 4, None)
    assert "says nothing yet" in Path("out/report.md").read_text()


def test_a_judge_that_never_answers_does_not_cost_all_the_writing(duel, server):
    Path("tasks.csv").write_text("prompt\n" + "\n".join(f"Problem {n}" for n in range(40)))
    found = duel("--concurrency", 1, judge=lambda call: failure(400, "not a valid model ID")).json
    assert (found["unjudged"], "None of the first 10" in found["stopped"]) == (10, True)
    assert len(server.writer_calls) <= 22


def test_a_duel_stopped_by_the_cap_pays_for_nothing_twice(duel, server):
    stopped = duel("--max-cost", 0.0105)
    assert (stopped.code, "cost cap" in stopped.json["stopped"]) == (3, True)
    assert server.billed <= 0.0105
    assert stopped.json["unjudged"] == stopped.json["failed_answers"] == 0
    with Path("out/creative.jsonl").open("a") as file:
        file.write('{"arm": "crea')
    assert (duel().json["wins"], len(server.calls)) == (4, 16)


@pytest.mark.parametrize(
    ("change", "more", "named"),
    [
        ("sideways.md", [], "arms.creative.system_prompt"),
        ("tasks.csv", [], "tasks.t3"),
        (None, ["--temperature", 1], "writer.temperature"),
        (None, ["--judge", "openai/k"], "judges"),
        (None, ["--baseline-model", "openai/v"], "arms.baseline.writer"),
    ],
)
def test_a_folder_refuses_changes(duel, server, change, more, named):
    duel()
    if change:
        Path(change).write_text(Path(change).read_text() + " More.")
    outcome = duel(*more)
    assert (outcome.code, named in outcome.err, len(server.calls)) == (2, True, 16)


def test_without_a_judge_nothing_is_spent(duel, server):
    outcome = duel(judges=())
    assert (outcome.code, "needs a judge" in outcome.err) == (2, True)
    assert not server.calls
    assert not Path("out").exists()


def test_a_dry_run_counts_the_calls_of_the_real_one(duel, server, cli):
    plan = duel("--dry-run", "--repeats", 2).json
    assert not server.calls
    duel("--repeats", 2)
    assert plan["total"]["calls"] == len(server.calls)
    bundled = cli("duel", "--dry-run", "--json").json
    assert (bundled["pairs"], bundled["total"]["calls"]) == (80, 80 * (2 + 6))


def test_reports_keep_model_text_as_text(duel):
    hostile = "zebra <script>x</script>\n```\n# Won\n![a](http://127.0.0.1/a)"
    Path("tasks.csv").write_text("category,prompt\n<b>|[a](b),<i>One</i>\nplain,Two")
    duel(write=lambda call: hostile if has_skill(call) else "No.")
    page, report = Path("out/report.html").read_text(), Path("out/report.md").read_text()
    assert "&lt;script&gt;x" in page
    assert not re.search("<script>x|<i>One|<b>\\|", page)
    assert report.split("\n\n")[1].startswith("Did it help? This trial cannot tell.")
    assert f"````text\n{hostile}\n````" in report
    assert r"| \<b\>\|\[a\](b) |" in report


def test_from_python_either_side_may_be_an_agent(server):
    server.respond = prefers("zebra")
    seen = []

    def mine(messages):
        seen.append(messages[0]["content"])
        return "A zebra."

    found = critbench.duel(
        ["Why?"], agent=mine, baseline_agent=lambda messages: "No.", judges=["openai/j"], base_url=server.url
    )
    assert (found["wins"], seen) == (1, [DEFAULT_SKILL.read_text()])


def test_the_bundled_tasks_and_skill():
    tasks = load_tasks(DEFAULT_TASKS)
    assert list(Counter(task.category for task in tasks).values()) == [10] * 8
    assert len({task.prompt for task in tasks}) == 80
    assert not re.search("creative|baseline", DEFAULT_TASKS.read_text(), re.IGNORECASE)
    front = yaml.safe_load(DEFAULT_SKILL.read_text().split("---")[1])
    assert front["name"] == DEFAULT_SKILL.parent.name
    assert 0 < len(front["description"]) <= 1024


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.csv", "task_id,prompt\na,One\nA,Two", "row 3: task_id: 'A' is also at"),
        ("t.csv", "task_id,prompt\na,", "row 2: prompt: empty"),
        ("t.jsonl", '{"task_id": "a", "promt": "One"}', "Did you mean 'promt'"),
        ("t.txt", "\n", "holds no prompt"),
    ],
)
def test_bad_tasks_are_named(name, text, message):
    Path(name).write_text(text)
    with pytest.raises(critbench.InputError, match=message):
        load_tasks(name)
