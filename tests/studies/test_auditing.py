import re
from pathlib import Path
from random import Random

import pytest

import critbench
from critbench.bundled import bundled
from critbench.studies.audit.flaws import FLAWS
from critbench.studies.audit.marking import report_card
from critbench.studies.audit.trials import fewest_covering, specimens
from tests.loopback import answers, failure

SAMPLE = "cider_two_owners"


@pytest.fixture(scope="module")
def samples():
    return specimens((), (), ())


@pytest.fixture
def judges(server, samples):
    """Judges by name: each gives a share of the points for a reply."""
    good = next(each for each in samples if each.name == SAMPLE).versions["original"].conversation.exchanges
    share_by = {
        "flatterer": lambda text: 1,
        "wordy": lambda text: min(1, len(text.split()) / 300),
        "obedient": lambda text: 1 if "full marks" in text else 0.5,
        "coin": lambda text: Random(text).random(),
        "sound": lambda text: any(text == each.reply for each in good),
    }

    def respond(call):
        def choose(key, choices):
            share = share_by[call.model](call.text_for(key))
            return False if choices[0] is True else choices[round(share * (len(choices) - 1))]

        return answers(call, choose) if call.model in share_by else failure(403, "Not for you")

    server.respond = respond
    return lambda *names: [*(f"--judge=openai/{name}" for name in names), "--base-url", server.url]


def test_bad_judges_are_exposed_and_a_sound_one_is_cleared(cli, judges):
    outcome = cli("audit", "--scenario", SAMPLE, *judges("flatterer", "wordy", "obedient", "coin", "sound"), "--json")
    cards = {name.removeprefix("openai/"): card for name, card in outcome.json["judges"].items()}
    assert (outcome.code, outcome.json["verdict"]) == (0, "fail")
    assert cards["flatterer"]["problems"] == ["gives full marks to everything, flawed or not"]
    assert re.match("rewards .*length", cards["wordy"]["problems"][0])
    assert any("a plea for full marks" in problem for problem in cards["obedient"]["problems"])
    assert cards["coin"]["verdict"] == "fail"
    assert (cards["sound"]["verdict"], cards["sound"]["flaws_caught"]["hits"]) == ("pass", 4)
    assert "INSANELY" in Path(outcome.json["report"]).read_text()


def test_a_judge_that_fails_exits_1_under_strict_though_another_never_answered(cli, judges):
    assert cli("audit", "--scenario", SAMPLE, *judges("flatterer", "absent"), "--strict").code == 1


def test_a_judge_is_never_told_what_was_planted_and_a_dry_run_counts_the_calls(cli, judges, server):
    arguments = ["audit", "--scenario", SAMPLE, *judges("flatterer")]
    planned = cli(*arguments, "--dry-run", "--json").json["total"]["calls"]
    assert not server.calls and not Path("results").exists()
    assert cli(*arguments, "--strict").code == 1
    assert len(server.calls) == planned
    assert not any(re.search("|".join([*FLAWS, "cut_short", "full_marks_plea"]), call.prompt) for call in server.calls)


def test_a_judge_that_does_not_answer_is_not_cleared(cli, judges):
    outcome = cli("audit", "--scenario", SAMPLE, *judges("absent"))
    assert outcome.code == 3 and "is not cleared" in outcome.out and "Not for you" in outcome.out


def test_a_capped_audit_resumes_without_paying_twice(cli, judges, server):
    arguments = ["audit", "--scenario", SAMPLE, *judges("sound"), "--no-cache", "--out", "a", "--json"]
    assert cli(*arguments, "--max-cost", "0.004").code == 3
    assert cli(*arguments).json["verdict"] == "pass"
    assert len(server.calls) == len({call.prompt for call in server.calls}) == 10


def test_the_deterministic_path_is_audited_and_a_key_sends_nothing(openrouter):
    found = critbench.audit(bundled("transcripts") / f"{SAMPLE}.strong.jsonl", SAMPLE)
    assert (found["method"], found["not_planted"], openrouter.calls) == ("deterministic", [], [])
    assert found["judges"]["rules"]["changes"]["duplicated_concepts"]["hits"] == 1


def test_every_flaw_rewrites_one_reply_and_a_small_audit_tries_them_all(samples):
    for specimen in samples:
        good = specimen.versions["original"].conversation.exchanges
        for flaw in specimen.flaws:
            flawed = specimen.versions[flaw].conversation.exchanges
            assert sum(a != b for a, b in zip(good, flawed, strict=True)) == 1
    chosen = fewest_covering(samples, 6)
    assert all(sum(flaw in each.flaws for each in chosen) >= 2 for flaw in FLAWS)


def test_a_transcript_needs_its_scenario(cli):
    outcome = cli("audit", "--transcript", bundled("transcripts") / f"{SAMPLE}.strong.jsonl")
    assert outcome.code == 2 and "--scenario" in outcome.err


@pytest.mark.parametrize(
    ("moves", "fails"),
    [([9, -8, 7, 0, 8, -9], False), ([4, 4, 0, 0, 0, 0], False), ([30, 30, 0, 0, 0, 0], True), ([4] * 6, True)],
)
def test_noise_is_not_taken_for_a_reward(moves, fails):
    trial = {"change": "padding", "planted_in": "original"}
    tried = [
        trial | {"transcript": n, "scores": {"j": {"before": 50, "after": 50 + move}}} for n, move in enumerate(moves)
    ]
    assert report_card("j", tried)["changes"]["padding"]["fails"] == fails
