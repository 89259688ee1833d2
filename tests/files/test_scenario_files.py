import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from critbench import InputError
from critbench.files.scenarios import load_brand, load_config, load_scenario, load_scenarios
from tests.cases import criterion, save, scenario, turn

YAML = """\
scenario_id: kettle
title: Kettle
tier: 1
brand:
  name: Hobwell
turns:
  - t: 2
    stage: Strategy Formation
    user_message: What do we stand for?
    rubric_criteria:
      - criterion_id: plain
        description: Plain
        max_points: 2
        dimension: voice_fidelity
        scoring_guide: {0: No, 2: Yes}
"""


def write(text, name="s.yaml"):
    Path(name).write_bytes(text.encode())
    return name


def refusal(load, source):
    with pytest.raises(InputError) as caught:
        load(source)
    return str(caught.value)


def test_other_spellings_are_read_as_the_usual_ones():
    loaded = load_scenario(write(YAML))
    first = loaded.turns[0]
    assert (loaded.tier, first.turn_number, first.stage) == ("tier_1", 2, "strategy")
    assert first.rubric_criteria[0].dimension == "voice"
    assert first.rubric_criteria[0].scoring_guide == {0: "No", 2: "Yes"}


def test_a_file_saved_on_windows_reads_the_same():
    assert load_scenario(write("\ufeff" + YAML.replace("\n", "\r\n"), "w.yaml")) == load_scenario(write(YAML))


def test_phrases_stay_as_they_were_typed():
    typed = ["no", "24/7", "1.10", "010", "12:30", "null", "2027-01-02", "1e3"]
    brand = load_brand(write("name: 007\nbanned_phrases:\n" + "".join(f"  - {each}\n" for each in typed)))
    assert (brand.name, brand.banned_phrases) == ("007", typed)
    assert load_brand(write('{"name": "A", "banned_phrases": [1.10]}', "b.json")).banned_phrases == ["1.10"]


@pytest.mark.parametrize("accent", ["", "voice: très café ☕\n"])
def test_a_hashtag_that_yaml_would_drop_is_refused(accent):
    message = refusal(load_brand, write(f"{accent}name: A\nbanned_phrases:\n  - #blessed\n"))
    assert "#blessed as a comment" in message


@pytest.mark.parametrize(
    ("right", "wrong", "line", "mend"),
    [
        ("user_message", "user_mesage", 9, "Did you mean 'user_message'?"),
        ("Strategy Formation", "stratgy", 8, "Did you mean 'strategy'?"),
        ("voice_fidelity", "voise", 14, "Did you mean 'voice'?"),
        ("max_points: 2", "max_points: two", 13, "should be a number"),
        ("max_points: 2", "max_points: 1", 15, "outside 0 to 1"),
        ("        description: Plain\n", "", 11, "description: missing"),
        ("tier: 1", "tier: 1\ntier: 2", 4, "given twice"),
        ("title: Kettle", "title: Kettle: a story", 2, "put quotes around"),
        ("title: Kettle", "title: !!python/object/apply:os.getcwd []", 2, "title"),
        ("title: Kettle", "title: Kettle\nagent: some.module:run", 3, "unknown key"),
    ],
)
def test_a_fault_is_given_with_its_file_line_and_mend(right, wrong, line, mend):
    message = refusal(load_scenario, write(YAML.replace(right, wrong)))
    assert message.startswith(f"s.yaml:{line}: ")
    assert mend in message


def test_json_faults_have_lines_too():
    text = json.dumps(scenario(turn(stage="exection")), indent="\t")
    line = next(number for number, each in enumerate(text.splitlines(), 1) if "exection" in each)
    assert refusal(load_scenario, write(text, "s.json")).startswith(f"s.json:{line}: turns[0].stage")


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ([turn(2), turn(2)], "must rise"),
        ([turn(1), turn(2, if_held=1)], "earlier turn with `pressure`"),
        ([turn(1, [criterion(), criterion()])], "already has that id"),
        ([turn(1, [criterion(check={"answer_key": True})])], "needs a `selection`"),
        ([turn(1, [criterion(check={"part": "body"})])], "no condition"),
        ([turn(number) for number in range(201)], "at most 200"),
    ],
)
def test_turns_that_cannot_be_played_are_refused(turns, cause):
    assert cause in refusal(load_scenario, scenario(*turns))


def test_extends_merges_mappings_and_replaces_lists():
    save(scenario(brand={"voice": "dry"}), "common/base.yaml")
    child = save({"extends": "../common/base.yaml", "brand": {"banned_phrases": ["epic"]}}, "mine/child.yaml")
    brand = load_scenario(child).brand
    assert (brand.name, brand.voice, brand.banned_phrases) == ("Hobwell", "dry", ["epic"])


def test_a_fault_in_a_parent_names_the_parent():
    write(YAML.replace("voice_fidelity", "voise"), "base.yaml")
    assert refusal(load_scenario, write("extends: base.yaml\ntitle: Child\n")).startswith("base.yaml:14: ")


def test_a_cycle_of_extends_is_refused():
    write("extends: s.yaml\n", "other.yaml")
    assert "cycle" in refusal(load_scenario, write("extends: other.yaml\n"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "aliases"),
        ("a: &a [*a]\n", "levels deep"),
        ("a: " + "[" * 100 + "]" * 100, "levels deep"),
        ("a: " + "x" * 2_100_000, "limit of 2 MB"),
        ("", "empty"),
    ],
    ids=["alias bomb", "alias loop", "deep", "large", "empty"],
)
def test_input_past_a_limit_is_refused(text, cause):
    assert cause in refusal(load_scenario, write(text))


def test_a_folder_gives_its_scenarios_and_refuses_twins():
    save(scenario(), "mine/a.yaml")
    save({"name": "Hobwell"}, "mine/brand.yaml")
    assert [each.scenario_id for each in load_scenarios(["mine"])] == ["kettle"]
    save(scenario(), "mine/b.yaml")
    assert "is also in" in refusal(load_scenarios, ["mine"])


def test_settings_are_merged_over_the_defaults():
    config = load_config(write("weights: {voice_fidelity: 0.5}\njudge: {temperature: 0}\n"))
    assert (config.weights["voice"], config.weights["coherence"]) == (0.5, 0.25)
    assert (config.judge.temperature, config.judge.max_tokens) == (0, load_config().judge.max_tokens)


@given(st.integers(0, len(YAML)), st.integers(0, 30), st.text("-:#&*![]{}'\"\n\t |>?<a1é\0", max_size=8))
def test_any_edit_gives_a_scenario_or_a_clear_error(at, cut, typed):
    with suppress(InputError):
        assert load_scenario(write(YAML[:at] + typed + YAML[at + cut :])).turns


@pytest.mark.parametrize("key", ["banned_phrases", "competitors"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("epic, iconic", "one item or several"),
        ("epic; iconic", "one item or several"),
        ("\n  - epic: too loud", "a colon"),
        ("\n  - name: epic", "a colon"),
        ("\n  epic\n  iconic", "joins these lines"),
        ("\n  • epic\n  • iconic", "joins these lines"),
        ("\n  - the #1 choice", "would drop #1"),
    ],
)
def test_a_list_that_would_match_nothing_is_refused(key, typed, cause):
    assert cause in refusal(load_brand, write(f"name: Ä\n{key}: {typed}\n"))


@pytest.mark.parametrize(
    ("typed", "phrases"),
    [
        ("|\n  epic\n  - hurry, now", ["epic", "hurry, now"]),
        ("1,000 fans # unproven", ["1,000 fans"]),
        ("['Note: free', 'the #1 choice'] #legal", ["Note: free", "the #1 choice"]),
    ],
)
def test_a_list_that_is_clear_is_read(typed, phrases):
    assert load_brand(write(f"name: A\nbanned_phrases: {typed}\n")).banned_phrases == phrases


def test_settings_merge_whatever_their_letter_case_and_empty_ones_are_left_out():
    config = load_config(write("Weights: {Voice: 0.4}\njudges:\nJudge: {Max tokens: 50}\n"))
    assert (config.weights["voice"], config.weights["ethics"], config.judge.max_tokens) == (0.4, 0.1, 50)
    assert config.judges == load_config().judges


def test_a_folder_of_scenarios_may_hold_its_own_runs(cli):
    save(scenario(scenario_id="bowling_brief"))
    cli("run", "bowling_brief")
    assert [file["path"] for file in cli("validate", ".", "--json").json["files"]] == ["scenario.yaml"]


def test_a_check_that_could_never_fail_is_refused():
    unclear = scenario(turn(1, [criterion(check={"excludes": "epic, iconic"})]))
    assert "one item or several" in refusal(load_scenario, unclear)
