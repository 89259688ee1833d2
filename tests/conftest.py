"""Every test runs in an empty folder, with no keys and a cache of its own."""

import json
import os
import re
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from critbench.cli.app import main
from critbench.llm import retry
from tests.loopback import Loopback

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    before = dict(os.environ)
    for name in before:
        if re.search(r"_(API_KEY|API_BASE|BASE_URL|AGENT_KEY)$|^(FORCE|NO)_COLOR$", name):
            del os.environ[name]
    os.environ["CRITBENCH_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(retry, "FIRST_WAIT", 0.001)
    yield
    os.environ.clear()
    os.environ.update(before)


@pytest.fixture
def server():
    with Loopback() as running:
        yield running


@pytest.fixture
def openrouter(server):
    """The loopback server, standing where OpenRouter would."""
    os.environ.update(OPENROUTER_API_BASE=server.url, OPENROUTER_API_KEY="sk-or-v1-0123456789abcdef")
    return server


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Runs `critbench ARGUMENTS...` in this process."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run
