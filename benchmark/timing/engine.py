"""`critbench run` against a loopback server, beside its peers."""

import json
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from benchmark.timing.measure import CRITBENCH, Timing, median, timed
from benchmark.timing.texts import SCENARIO, prose
from critbench.files.scenarios import load_scenario
from critbench.running.prompts import agent_chat
from tests.cases import JUDGE_OPTIONS, ROOT
from tests.loopback import Call, Loopback, answers

PEERS = ROOT / "benchmark/peers"
_draws = count()


def respond(call: Call) -> object:
    if call.schema:
        return answers(call)
    return {"reason": "As described.", "points": 2} if call.model.startswith("judge") else prose(next(_draws))


def serving(delay: float) -> Loopback:
    return Loopback(respond, delay, cost=0.00001)


def _run(server: Loopback, conversations: int, out: Path | str = "out") -> Timing:
    server.calls.clear()
    models = ["--model", "openai/writer", *JUDGE_OPTIONS, "--base-url", server.url]
    return timed(*CRITBENCH, "run", SCENARIO, *models, "--repeats", conversations, "--concurrency", 64, "--out", out)


def against_peers(scratch: Path, inspect_python: Path | None, rounds: int) -> Iterator[str]:
    """Interleaved, so that a busy moment on the machine falls on all of them."""
    scenario, job, recorded = load_scenario(SCENARIO), scratch / "job.json", scratch / "requests.json"
    turns = [
        {"message": turn.message(), "rubric": [each.model_dump(exclude_defaults=True) for each in turn.rubric_criteria]}
        for turn in scenario.turns
    ]
    job.write_text(json.dumps({"system": agent_chat(scenario, [])[0]["content"], "turns": turns}))
    timings: dict[str, list[Timing]] = {}
    calls = {}
    with serving(0.2) as server:
        peers = {"bare litellm, the same calls": [sys.executable, PEERS / "bare_litellm.py", server.url, recorded]}
        for unit in ("turn", "conversation") if inspect_python else ():
            command = [inspect_python, PEERS / "inspect_job.py", server.url, job, 100, unit]
            peers[f"Inspect AI, a call for each {unit} and judge"] = command
        for _ in range(rounds):
            timings.setdefault("CritBench", []).append(_run(server, 100))
            calls["CritBench"] = len(server.calls)
            recorded.write_text(json.dumps([call.body for call in server.calls]))
            for name, command in peers.items():
                server.calls.clear()
                timings.setdefault(name, []).append(timed(*command))
                calls[name] = len(server.calls)
    ours = median(timings["CritBench"])
    for name, all_rounds in timings.items():
        theirs = median(all_rounds)
        ratios = f"ours is {ours.seconds / theirs.seconds:.2f} of its time, {ours.cpu / theirs.cpu:.2f} of its CPU"
        yield f"100 conversations, {name}: {calls[name]} calls, {theirs}" + ("" if theirs is ours else f"; {ratios}")


def slow_models(scratch: Path) -> Iterator[str]:
    delay = 2
    with serving(delay) as server:
        _run(server, 1, scratch / "slow")
        rounds = (server.calls[-1].at - server.calls[0].at) / delay + 1
        yield f"one tier 1 scenario, {delay} s a call: {len(server.calls)} calls in {rounds:.1f} calls' time"
        again = _run(server, 1, scratch / "slow")
        yield f"the finished run, again: {len(server.calls)} calls, {again}"


def at_scale(scratch: Path) -> Iterator[str]:
    for conversations in (1_000, 10_000):
        agent = f"{ROOT}/benchmark/timing/texts.py:agent"
        timing = timed(*CRITBENCH, "run", SCENARIO, "--agent", agent, "--repeats", conversations)
        yield f"{conversations:,} conversations with a Python agent, scored offline: {timing}"
