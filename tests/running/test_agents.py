import os
import shlex
import sys
from pathlib import Path

import pytest

from tests.cases import lines_of, save, scenario, turn
from tests.loopback import Raw, completion, failure

CODE = """\
import asyncio, json, sys, time

def plain(messages):
    print("thinking")
    return f"Heard {len(messages)}: {messages.pop()['content']}"

async def later(messages):
    await asyncio.sleep(0)
    return {"content": plain(messages)}

def crashes(messages):
    raise KeyError("lid")

def exits(messages):
    sys.exit(1)

def silent(messages):
    return None

def stuck(messages):
    time.sleep(30)

if __name__ == "__main__":
    messages = json.load(sys.stdin)["messages"]
    print(f"Heard {len(messages)}: {messages[-1]['content']}")
"""
PYTHON = shlex.quote(sys.executable)
HEARD = ["Heard 2: Write line 1.", "Heard 4: Write line 2."]


@pytest.fixture
def play(cli, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "my_agent", raising=False)
    Path("my_agent.py").write_text(CODE)
    save(scenario(turn(1), turn(2)))
    return lambda spec, *options: cli(
        "run", "scenario.yaml", "--agent", spec, "--out", "out", "--json", *options
    )


def replies():
    return [line["content"] for line in lines_of(next(Path("out/transcripts").iterdir()))[1::2]]


@pytest.mark.parametrize(
    "spec", ["my_agent:plain", "my_agent:later", "./my_agent.py:plain", f"{PYTHON} my_agent.py"]
)
def test_a_function_or_a_command_can_be_the_agent(play, spec):
    assert (play(spec).json["complete"], replies()) == (1, HEARD)


@pytest.mark.parametrize(
    "wrap",
    [
        completion,
        lambda text: Raw(body={"reply": text}),
        lambda text: Raw(body=text, headers={"Content-Type": "text/plain"}),
    ],
)
def test_an_endpoint_can_be_the_agent(play, server, wrap):
    os.environ.update(CRITBENCH_AGENT_KEY="agent-key-1", OPENAI_API_KEY="sk-other-12345")
    server.queue = [failure(503)]
    server.respond = lambda call: wrap(f"Heard {len(call.messages)}: {call.messages[-1]['content']}")
    assert (play(server.url).code, replies()) == (0, HEARD)
    assert server.calls[0].headers["authorization"] == "Bearer agent-key-1"


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("my_agent:crashes", "KeyError: 'lid'"),
        ("my_agent:exits", "SystemExit"),
        ("my_agent:silent", "gave no text"),
        ("my_agent:stuck", "no reply within"),
        (f"{PYTHON} -c 'import time; time.sleep(30)'", "no reply within"),
        (f"{PYTHON} -c 'print(1); exit(\"no lid\")'", "exited with 1. no lid"),
    ],
)
def test_an_agents_failure_is_an_error_and_no_zero(play, spec, cause):
    assert play(spec, "--timeout", "0.2" if "within" in cause else "60").code == 3
    (result,) = lines_of("out/results.jsonl")
    assert result["overall_score"] is None
    assert cause in result["metadata"]["error"]


@pytest.mark.parametrize(
    "spec", ["my_agent:absent", "absent:plain", "my_agent:sys", "no-such-program --x", "say 'hi"]
)
def test_an_agent_that_cannot_be_loaded_is_bad_usage(play, spec):
    refused = play(spec)
    assert (refused.code, refused.err.count("\n"), Path("out").exists()) == (2, 1, False)
