import os
import socket
from dataclasses import replace
from email.utils import formatdate
from pathlib import Path
from time import time

import pytest

from critbench import InputError, ProviderError
from critbench.files.journal import Journal
from critbench.llm.client import ModelClient
from critbench.llm.loop import run_sync, together
from critbench.llm.prices import family, price_of
from critbench.llm.request import Request, Stopped
from critbench.llm.retry import MAX_TRIES, http_failure
from critbench.llm.settings import CallSettings
from critbench.model.config import Price, Sampling
from tests.loopback import LASTING_FAULTS, PASSING_FAULTS, STOPPING_FAULTS, completion, failure

HELLO = Request("openai/writer", [{"role": "user", "content": "Hello"}], Sampling(max_tokens=100))
ROUTES = ["openai/writer", "openai/gpt-6.2-sol", "openrouter/maker/writer"]


@pytest.fixture
def connect(server):
    server.respond = lambda call: "Whole."
    return lambda prices=None, ledger=None, **settings: ModelClient(
        CallSettings(server.url, **settings), prices or {}, ledger
    )


@pytest.mark.parametrize("model", ROUTES)
@pytest.mark.parametrize("fault", PASSING_FAULTS)
def test_a_passing_fault_is_retried_and_never_taken_as_the_answer(openrouter, connect, model, fault):
    run_sync(connect().complete(replace(HELLO, model=model)))  # the first call's imports must not eat the time-out
    openrouter.queue = [PASSING_FAULTS[fault]]
    client = connect(timeout=1 if fault == "hang" else 60)
    assert run_sync(client.complete(replace(HELLO, model=model))).text == "Whole."
    assert len(openrouter.calls) == 3


@pytest.mark.parametrize("model", ROUTES)
@pytest.mark.parametrize("fault", LASTING_FAULTS)
def test_a_lasting_fault_is_not_retried(openrouter, connect, model, fault):
    openrouter.queue = [LASTING_FAULTS[fault]]
    client = connect()
    with pytest.raises(ProviderError, match="train on prompts" if fault == "data_policy" else "HTTP 40"):
        run_sync(client.complete(replace(HELLO, model=model)))
    assert (len(openrouter.calls), client.stopped) == (1, None)


@pytest.mark.parametrize("model", ROUTES)
@pytest.mark.parametrize("fault", STOPPING_FAULTS)
def test_after_a_bad_key_or_spent_credit_nothing_more_is_sent(openrouter, connect, model, fault):
    openrouter.queue = [STOPPING_FAULTS[fault]]
    client = connect()
    for _ in range(2):
        with pytest.raises(Stopped, match=r"key was refused|credit is spent"):
            run_sync(client.complete(replace(HELLO, model=model)))
    assert len(openrouter.calls) == 1


def test_retries_are_bounded(server, connect):
    client = connect()
    server.respond = lambda call: failure(503)
    with pytest.raises(ProviderError):
        run_sync(client.complete(HELLO))
    assert len(server.calls) == MAX_TRIES


@pytest.mark.parametrize("model", ROUTES[:2])
def test_a_server_that_is_down_is_named_and_costs_nothing(model):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings = CallSettings(f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        client = ModelClient(settings, {model: Price(input=1, output=1)})
        with pytest.raises(ProviderError, match="server is up"):
            run_sync(client.complete(replace(HELLO, model=model)))
    assert client.budget.spent + client.budget.unconfirmed == 0


def test_retry_after_is_honoured(server, connect):
    server.queue = [failure(429, retry_after=0.3)]
    run_sync(connect().complete(HELLO))
    assert server.calls[1].at - server.calls[0].at >= 0.3
    assert 50 < http_failure("m", 429, "", {"Retry-After": formatdate(time() + 60, usegmt=True)}).retry_after <= 60
    assert http_failure("m", 429, "", {"Retry-After": "3600"}).tries == 1


@pytest.mark.parametrize(("own", "sent"), [("", "Bearer no-key"), ("local-key-1", "Bearer local-key-1")])
@pytest.mark.parametrize("model", ROUTES[:2])
def test_a_base_url_gets_its_own_key_and_never_another(server, connect, own, sent, model):
    os.environ.update(OPENAI_API_KEY="sk-openai-123", OPENROUTER_API_KEY="sk-router-123", CRITBENCH_API_KEY=own)
    run_sync(connect().complete(replace(HELLO, model=model)))
    assert server.calls[0].headers["authorization"] == sent


def test_a_key_is_hidden_in_errors_and_replies(server, connect):
    os.environ["CRITBENCH_API_KEY"] = "hunter2-0042"
    server.queue = ["Your key is hunter2-0042.", failure(400, "Bad: hunter2-0042")]
    assert run_sync(connect().complete(HELLO)).text == "Your key is [hidden]."
    with pytest.raises(ProviderError, match=r"Bad: \[hidden\]"):
        run_sync(connect().complete(HELLO))


def test_the_cache_is_keyed_on_the_whole_request_and_the_repeat(server, connect):
    others = [replace(HELLO, repeat=2), replace(HELLO, sampling=Sampling(max_tokens=100, temperature=0))]
    for request in [HELLO, *others] * 2:
        run_sync(connect().ask(request, bool))
    assert len(server.calls) == 3


def test_an_unusable_reply_is_not_cached(server, connect):
    server.queue = ["Garbled"]
    texts = [run_sync(connect().ask(HELLO, "Whole.".__eq__)).text for _ in range(3)]
    assert (texts, len(server.calls)) == (["Garbled", "Whole.", "Whole."], 2)


def test_cost_comes_from_the_reply_then_from_the_price_and_counts_wasted_tries(server, connect):
    client = connect({"openai/writer": Price(input=10, output=100)})
    server.queue = [completion(None, 0.25, "length"), completion("Fine", 0.5), completion("12345678", cost=None)]
    assert run_sync(client.complete(HELLO)).cost == 0.75
    assert run_sync(client.complete(HELLO)).cost == pytest.approx(100 * 10e-6 + 2 * 100e-6)
    assert client.budget.spent == pytest.approx(0.7512)


@pytest.mark.parametrize("prices", [{}, {"openai/writer": Price(input=0, output=100)}], ids=["reported", "priced"])
def test_the_cap_counts_calls_in_flight_and_holds_across_restarts(server, connect, prices):
    server.cost, server.delay, ledger = 0.01, 0.02, Journal(Path("spend.jsonl"))
    for _ in range(2):
        client = connect(prices, ledger, max_cost=0.1, concurrency=32)
        with pytest.raises(Stopped, match=r"cap of \$0.1 "):
            run_sync(together(client.complete(HELLO) for _ in range(40)))
        assert (len(server.calls), client.budget.spent) == (10, pytest.approx(0.1))
    assert server.most_in_flight > 1


def test_a_call_lost_in_flight_counts_against_the_cap(server, connect):
    server.queue = [PASSING_FAULTS["dropped"]]
    with pytest.raises(Stopped, match="lost calls"):
        run_sync(connect({"openai/writer": Price(input=0, output=100)}, max_cost=0.015).complete(HELLO))


def test_a_model_of_unknown_cost_is_named_and_an_explicit_cap_refused(server, connect, capsys):
    server.cost = None
    assert run_sync(connect().complete(HELLO)).cost is None
    assert "openai/writer reports no cost" in capsys.readouterr().err
    client = connect(max_cost=5)
    with pytest.raises(InputError, match="cannot be kept"):
        run_sync(together(client.complete(HELLO) for _ in range(5)))
    assert len(server.calls) == 2


def test_prices_are_found_under_the_makers_id_and_are_otherwise_unknown():
    assert price_of("openrouter/anthropic/claude-haiku-4.5", {}) == price_of("claude-haiku-4-5", {}) is not None
    assert price_of("openrouter/nobody/nothing", {}) is None


def test_a_family_is_the_maker_whoever_serves_it():
    assert family("openrouter/anthropic/claude-x") == family("bedrock/us.anthropic.claude-y")
    assert len({family("openai/gpt-6"), family("openai/llama-4"), family("openai/mine"), family("openai/yours")}) == 4
