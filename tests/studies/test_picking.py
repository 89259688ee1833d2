import re
from pathlib import Path

import pytest

import critbench
from critbench.studies.pick.asking import read_choice
from critbench.studies.pick.contests import Arm, Contest
from tests.loopback import answers, failure


def history(count, *more):
    """The winner is always the first row and the shortest text."""
    rows = [
        f"exp{n},{text} {n},7001,{clicks}"
        for n in range(count)
        for text, clicks in (("Kites", 313), ("Buy a kite", 113), ("We sell many kites", 127))
    ]
    Path("tests.csv").write_text("\n".join(["test_id,text,impressions,clicks", *rows, *more]))
    return "tests.csv"


def knowing(messages):
    return re.search(r'name="(.)">\nKites', messages[-1]["content"])[1]


def test_only_tests_where_one_arm_beat_every_other_are_kept():
    close = ["close,a,1000,60", "close,b,1000,55", "close,c,1000,5"]
    by_day = ["daily,a,500,20", "daily,a,500,20", "daily,b,1000,20", "daily,never shown,0,0"]
    found = critbench.pick(history(1, *close, *by_day, "lone,a,900,9"))
    assert (found["tests"], found["accuracy"]) == (2, None)
    assert found["left_out"] == {"no_clear_winner": 1, "one_option": 1, "too_many_options": 0}
    assert found["chance"] == pytest.approx((1 / 3 + 1 / 2) / 2)


def test_always_taking_the_first_option_lands_near_chance_and_sees_no_counts(cli, server):
    server.respond = lambda call: answers(call, lambda _, choices: choices[0])
    found = cli("pick", history(60), "--model", "openai/m", "--base-url", server.url, "--json").json
    assert found["interval"][0] < 1 / 3 < found["interval"][1] and not found["beats_chance"]
    assert found["first_option_rate"] == 1
    assert not any(re.search(r"\b(7001|313|exp\d+)\b", call.prompt) for call in server.calls)
    assert "The order sways it" in Path(found["report"]).read_text()


def test_an_agent_that_knows_beats_both_baselines():
    found = critbench.pick(history(12), agent=knowing)
    assert (found["accuracy"], found["longest"]["accuracy"]) == (1, 0)
    assert found["beats_chance"] and found["beats_longest"]


def test_an_unusable_answer_is_a_miss():
    found = critbench.pick(history(4), agent=lambda m: knowing(m) if "Kites 0" in m[-1]["content"] else "Hard to say.")
    assert (found["accuracy"], found["unusable"], found["complete"]) == (0.25, 3, True)


def test_a_failed_call_is_a_miss_until_resuming_asks_it_again(cli, server):
    server.respond, server.queue = lambda call: knowing(call.messages), [failure(403)]
    arguments = ["pick", history(4), "--model", "openai/m", "--base-url", server.url, "--out", "p", "--json"]
    assert cli(*arguments, "--dry-run").json["total"]["calls"] == 4 and not server.calls
    first = cli(*arguments)
    assert (first.code, first.json["accuracy"], first.json["errors"]) == (3, 0.75, 1)
    assert (cli(*arguments).json["accuracy"], len(server.calls)) == (1, 5)
    assert cli(*arguments, "--seed", "1").code == 2


def test_the_cost_cap_stops_it(cli, server):
    outcome = cli("pick", history(9), "--model", "openai/m", "--base-url", server.url, "--max-cost", "0.003")
    assert outcome.code == 3 and server.billed <= 0.003 + 1e-9 and "of the 9 tests were asked" in outcome.out


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        *((said, "B") for said in ("B", "b.", "**Option B**", "2", "B) Fly far", "Fly far", '{"option": "B"}')),
        *((said, "B") for said in ("A strong hook wins. Answer: B", "I pick B because it is short.")),
        ('{"winner": {"reason": "Answer: A is dull.", "option": "B"}}', "B"),
        ("A. Dull.\nB. Vivid.\nThe winner is B.", "B"),
        ("I wouldn't pick A. I'd go with B.", "B"),
        *((said, None) for said in ("I would not pick B", "I would never choose B.")),
        *((said, None) for said in ("A or B", "D", "0", "A good question.", "A. Dull.\nB. Vivid.", "")),
        *((said, None) for said in ("I pick A or B.", "The winner is A bit of a mystery", "I cannot say.")),
    ],
)
def test_an_answer_in_words_counts_only_if_it_names_one_option(reply, choice):
    options = {letter: Arm(text, 1, 0) for letter, text in zip("ABC", ("Go", "Fly far", "Up"), strict=True)}
    assert read_choice(reply, Contest("t", options, "A")) == choice


@pytest.mark.parametrize(
    ("rows", "message"),
    [(["t,a,10,11"], "row 2: clicks: 11 clicks from 10"), (["t,a,10,1", "t,b,10,2"], "in none of its 1 tests")],
)
def test_a_bad_table_is_named(cli, rows, message):
    outcome = cli("pick", history(0, *rows))
    assert outcome.code == 2 and message in outcome.err
