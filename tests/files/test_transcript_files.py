import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from critbench import InputError, score
from critbench.files.journal import Journal, file_stem
from critbench.files.transcripts import load_transcript
from tests.cases import REPLY, scenario, transcript, turn

TWO_TURNS = scenario(turn(1), turn(2))
LINES = transcript(REPLY, "A world-class kettle.")
UNNUMBERED = [{"role": line["role"], "content": line["content"]} for line in LINES]


def jsonl(lines, end="\n"):
    return "".join(json.dumps(line) + end for line in lines)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + jsonl(LINES, "\r\n\r\n"),
        jsonl(UNNUMBERED),
        jsonl(LINES[2:] + LINES[:2]),
        jsonl(UNNUMBERED[1::2]),
        json.dumps(LINES, indent=2),
        json.dumps({"messages": [{"role": "system", "content": "Never say world-class."}, *UNNUMBERED]}),
        jsonl({**line, "content": [{"type": "text", "text": line["content"]}]} for line in LINES),
        jsonl({"Turn": str(line["turn"]), "Role": line["role"].title(), "Content": line["content"]} for line in LINES),
        jsonl({**line, "format": "markdown", "cost": {"usd": 1}, "error": None} for line in LINES),
        jsonl([UNNUMBERED[0], {"role": "assistant", "tool_calls": []}, {"role": "tool"}, *UNNUMBERED[1:]]),
        jsonl([{"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]}, *UNNUMBERED[1::2]]),
        jsonl(
            [
                UNNUMBERED[0],
                {"role": "assistant", "content": [{"type": "tool_use"}]},
                {"role": "user", "content": [{"type": "tool_result", "content": "Three lids."}]},
                {"role": "assistant", "content": [{"type": "reasoning", "text": "World-class?"}, REPLY]},
                *UNNUMBERED[2:],
            ]
        ),
    ],
)
def test_every_shape_of_transcript_scores_the_same(text):
    Path("t.jsonl").write_bytes(text.encode())
    assert score("t.jsonl", TWO_TURNS) == score(LINES, TWO_TURNS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no reply"),
        (jsonl([{"messages": LINES}] * 2), "t.jsonl:2: a second conversation"),
        (jsonl(LINES[:1]), "holds no reply"),
        (jsonl(LINES)[:-9], "t.jsonl:4: not valid JSON"),
        (jsonl(LINES[:2]) + '{"role": "assistant"}', "t.jsonl:3: content: missing"),
        ('{"role": "assistant", "content": [{"type": "image_url"}]}', "not text"),
        ('{"role": "assistant", "content": "Hi", "format": 99}', "newer CritBench"),
    ],
)
def test_a_bad_transcript_is_refused_with_its_cause(text, message):
    Path("t.jsonl").write_text(text)
    with pytest.raises(InputError, match=message):
        load_transcript("t.jsonl")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.sampled_from(["user", "assistant", "Hello", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["role", "content", "turn", "messages", "text", "option_order"]), inner)
    ),
    max_leaves=8,
)


@given(st.lists(JSON, max_size=3))
def test_any_json_gives_a_verdict_or_a_clear_error(values):
    Path("t.jsonl").write_text(jsonl([*values, LINES[1]]))
    with suppress(InputError):
        assert score("t.jsonl", TWO_TURNS)["verdict"] in ("pass", "review")


def test_a_half_written_last_line_counts_as_never_written():
    journal = Journal(Path("deep/j.jsonl"))
    journal.append({"n": "é\u2028"})
    with journal.path.open("ab") as file:
        file.write(b'{"n": "\xc3')
    assert list(journal) == [{"n": "é\u2028"}]
    journal.append({"n": 2})
    assert [json.loads(line) for line in journal.path.read_text("utf-8").splitlines()] == [{"n": "é\u2028"}, {"n": 2}]


@given(st.text(), st.text())
def test_any_name_gives_a_plain_file_name_of_its_own(one, other):
    assert set(file_stem(one)) <= set("abcdefghijklmnopqrstuvwxyz0123456789_-")
    assert (file_stem(one) == file_stem(other)) == (one == other)


@pytest.mark.parametrize("at", [0, 2])
def test_small_talk_does_not_push_replies_onto_the_wrong_turns(at):
    aside = [{"role": "user", "content": "Are you there?"}, {"role": "assistant", "content": "Yes."}]
    result = score([*UNNUMBERED[:at], *aside, *UNNUMBERED[at:]], TWO_TURNS)
    assert result["dimension_scores"] == score(LINES, TWO_TURNS)["dimension_scores"]
    assert [finding["location"] for finding in result["findings"]] == ["turn 2"]


@pytest.mark.parametrize("keys", [("turn", "role", "content"), ("role", "content")])
def test_a_log_of_two_conversations_is_not_scored_as_one(keys):
    first = transcript(REPLY, "Boil once.")
    lines = [{key: line[key] for key in keys} for line in first + transcript("No.", "Never.")]
    result = score(lines, TWO_TURNS)
    assert (result["verdict"], {each["rule"] for each in result["findings"]}) == ("review", {"repeated_turn"})
    assert result["overall_score"] == score(first, TWO_TURNS)["overall_score"]


def test_a_whole_chat_log_is_refused_at_once():
    with pytest.raises(InputError, match="5,000 exchanges, over the limit of 300"):
        score(UNNUMBERED * 2500, TWO_TURNS)
