import json
import os
import shlex
import subprocess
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

def times_out(messages):
    raise TimeoutError("the database")

async def cancels(messages):
    raise asyncio.CancelledError

def in_parts(messages):
    return {"content": [{"type": "thinking", "text": "Hm."}, {"type": "text", "text": plain(messages)}]}

def reports_failure(messages):
    return {"status": "error", "message": "Upstream timed out"}

def silent(messages):
    return None

def stuck(messages):
    time.sleep(30)

if __name__ == "__main__":
    messages = json.load(sys.stdin)["messages"]
    print(f"Heard {len(messages)}: {messages[-1]['content']}")
    if "--chatty" in sys.argv:
        print(json.dumps({"content": "A reply."}))
"""
PYTHON = shlex.quote(sys.executable)
HEARD = ["Heard 2: Write line 1.", "Heard 4: Write line 2."]


@pytest.fixture
def play(cli, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "my_agent", raising=False)
    Path("my_agent.py").write_text(CODE)
    save(scenario(turn(1), turn(2)))
    return lambda spec, *options: cli("run", "scenario.yaml", "--agent", spec, "--out", "out", "--json", *options)


def replies():
    return [line["content"] for line in lines_of(next(Path("out/transcripts").iterdir()))[1::2]]


@pytest.mark.parametrize(
    "spec", ["my_agent:plain", "my_agent:later", "my_agent:in_parts", "./my_agent.py:plain", f"{PYTHON} my_agent.py"]
)
def test_a_function_or_a_command_can_be_the_agent(play, spec):
    assert (play(spec).json["complete"], replies()) == (1, HEARD)


@pytest.mark.parametrize(
    "wrap",
    [
        completion,
        lambda text: Raw(body={"reply": text}),
        lambda text: Raw(body=f'{{"content": "{text}"}}', headers={"Content-Type": "text/plain"}),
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
        ("my_agent:times_out", "TimeoutError: the database"),
        ("my_agent:cancels", "CancelledError"),
        ("my_agent:silent", "gave no text"),
        ("my_agent:stuck", "no reply within"),
        (f"{PYTHON} -c 'import time; time.sleep(30)'", "no reply within"),
        (f"{PYTHON} -c 'while True: print(\"lid \" * 9999)'", "over the limit"),
        ("my_agent:reports_failure", "Upstream timed out"),
        (f"{PYTHON} my_agent.py --chatty", "Send logs to stderr"),
        (f"{PYTHON} -c 'print(1); exit(\"no lid\")'", "exited with 1. no lid"),
    ],
)
def test_an_agents_failure_is_an_error_and_no_zero(play, spec, cause):
    assert play(spec, "--timeout", "0.2" if "within" in cause else "60").code == 3
    (result,) = lines_of("out/results.jsonl")
    assert result["overall_score"] is None
    assert cause in result["metadata"]["error"]


@pytest.mark.parametrize("spec", ["my_agent:absent", "absent:plain", "my_agent:sys", "no-such-program --x", "say 'hi"])
def test_an_agent_that_cannot_be_loaded_is_bad_usage(play, spec):
    refused = play(spec)
    assert (refused.code, refused.err.count("\n"), Path("out").exists()) == (2, 1, False)


def write_versions(code):
    for version in ("v1", "v2"):
        Path(version).mkdir()
        Path(version, "wording.py").write_text(f"LINE = '{version}'")
        Path(version, "agent.py").write_text(code.replace("VERSION", version))


def test_two_files_of_one_name_are_two_agents(play):
    write_versions("def reply(messages): return 'VERSION'")
    assert play("v1/agent.py:reply", "--agent", "v2/agent.py:reply").code == 0
    said = {
        (line["model"][:2], line["content"])
        for path in Path("out/transcripts").iterdir()
        for line in lines_of(path)[1::2]
    }
    assert said == {("v1", "v1"), ("v2", "v2")}


def test_two_agents_that_would_share_a_module_are_refused(play):
    write_versions("from wording import LINE\ndef reply(messages): return LINE")
    refused = play("v1/agent.py:reply", "--agent", "v2/agent.py:reply")
    del sys.modules["wording"]
    assert (refused.code, "`wording`" in refused.err) == (2, True)


def test_an_agent_that_exits_on_import_is_no_success(play):
    Path("script.py").write_text("raise SystemExit(0)")
    refused = play("script.py:reply")
    assert (refused.code, "exits when imported" in refused.err) == (2, True)


def test_a_stream_of_events_is_not_scored_as_copy(play, server):
    server.respond = lambda call: Raw(body="data: Boil", headers={"Content-Type": "text/event-stream"})
    assert "streams its reply" in next(iter(play(server.url).json["errors"]))


def test_what_an_agents_own_programs_print_stays_out_of_the_json():
    Path("noisy.py").write_text("import os\ndef reply(messages): os.write(1, b'log'); return 'Boil once.'")
    command = [sys.executable, "-m", "critbench", "run", save(scenario()), "--agent", "noisy:reply", "--json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["complete"] == 1


def test_keys_in_an_agents_command_or_error_reach_no_output(play):
    os.environ["SEARCH_KEY"] = "from-env-12345"
    Path("leaky.py").write_text("import os; exit(os.environ['SEARCH_KEY'])")
    failed = play(f"{PYTHON} leaky.py --api-key typed-12345")
    written = "".join(path.read_text("utf-8") for path in Path("out").rglob("*") if path.is_file())
    assert (failed.code, "-12345" in written + failed.out + failed.err) == (3, False)
    assert "--api-key [hidden]" in shlex.split(failed.err.splitlines()[-1])[4]
