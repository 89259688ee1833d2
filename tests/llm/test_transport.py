import os
import subprocess
import sys

import pytest

from critbench import ProviderError
from critbench.llm import web
from critbench.llm.completions import body_of
from critbench.llm.library import listed_rates, litellm
from critbench.llm.loop import run_sync
from critbench.llm.request import Request, Stopped
from critbench.llm.transport import send
from critbench.model.config import Sampling
from tests.cases import save, scenario
from tests.loopback import Raw, completion

MESSAGES = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello there"}]


def ask(url, model="openai/writer"):
    return run_sync(send(Request(model, MESSAGES, Sampling(max_tokens=9)), url, 60))


@pytest.mark.parametrize("model", ["anthropic/claude-fable-5.2", "openai/gpt-6.2-sol", "google/gemini-4-hydrogen"])
def test_openrouter_gets_the_request_that_litellm_would_send(openrouter, model):
    openrouter.respond = lambda call: "Fine."
    sampling = Sampling(max_tokens=9, temperature=0.3, reasoning_effort="low")
    request = Request(f"openrouter/{model}", MESSAGES, sampling, {"type": "object"}, cache_marks=(5,))
    run_sync(send(request, None, 60))
    provider = {"provider": {"data_collection": "deny", "require_parameters": True}}
    run_sync(litellm().acompletion(request.model, **body_of(request, "claude" in model), extra_body=provider))
    ours, theirs = openrouter.calls
    assert ours.body | {"usage": {"include": True}} == theirs.body  # which OpenRouter ignores
    assert ours.headers["authorization"] == theirs.headers["authorization"]


def test_the_price_list_is_the_one_that_litellm_loads():
    entry = litellm().model_cost["openrouter/openai/gpt-6.2-sol"]
    rates = entry["input_cost_per_token"], entry["output_cost_per_token"]
    assert listed_rates()["openrouter/openai/gpt-6.2-sol"] == rates


def test_a_run_on_openrouter_and_a_server_does_not_import_litellm(openrouter):
    run = ["run", save(scenario()), "--model", "openai/writer", "--base-url", openrouter.url, "--panel"]
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "critbench", *run], capture_output=True, text=True)
    assert (done.returncode, len(openrouter.calls)) == (0, 4)
    assert "| litellm" not in " ".join(done.stderr.split())


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ([{"type": "thinking", "text": "Hm."}, {"type": "text", "text": "Lid"}], "Lid"),
        ("Half \ud83d a pair", "Half ? a pair"),
    ],
)
def test_content_is_read_in_any_form(server, content, text):
    server.queue = [Raw(body={"choices": [{"message": {"content": content}}]})]
    assert ask(server.url).text == text


@pytest.mark.parametrize("model", ["openai/writer", "openai/gpt-6.2-sol"])
def test_a_refusal_is_the_reply(server, model):
    server.queue = [completion(None, message={"role": "assistant", "content": None, "refusal": "I can't."})]
    assert ask(server.url, model).text == "I can't."


@pytest.mark.parametrize("body", ["", "[]", "null", '{"choices": 3}', '{"error": "busy"}', "[" * 100_000], ids=len)
def test_an_answer_of_another_shape_is_a_failure_worth_retrying(server, body):
    server.queue = [Raw(body=body)]
    with pytest.raises(ProviderError) as failure:
        ask(server.url)
    assert failure.value.tries > 1


def test_an_error_inside_a_200_is_taken_by_its_own_code(server):
    server.queue = [Raw(body={"error": {"code": 402, "message": "Empty", "metadata": {"raw": "Top up"}}})]
    with pytest.raises(Stopped, match="Empty: Top up"):
        ask(server.url)


def test_an_answer_past_the_limit_is_refused(server, monkeypatch):
    monkeypatch.setattr(web, "MAX_ANSWER_BYTES", 1000)
    server.queue = ["lid " * 1000]
    with pytest.raises(ProviderError, match="over the limit"):
        ask(server.url)


def test_a_key_does_not_follow_a_redirect(server):
    server.queue = [Raw(307, headers={"Location": f"{server.url}/elsewhere"})]
    with pytest.raises(ProviderError, match="redirects"):
        ask(server.url)
    assert len(server.calls) == 1


@pytest.mark.parametrize("key", ["hunter2\n0042", "hunter2“0042"])
def test_a_key_that_cannot_be_sent_is_not_quoted(server, key):
    os.environ["CRITBENCH_API_KEY"] = key
    with pytest.raises(ProviderError, match="cannot be sent") as failure:
        ask(server.url)
    assert "hunter2" not in str(failure.value)
