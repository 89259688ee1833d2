import shutil
from pathlib import Path

import lxml.html
import pytest

from tests.cases import JUDGE_OPTIONS, REPLY, save, scenario
from tests.loopback import answers

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def play(cli, server):
    """Runs scenarios against the loopback server, and gives the report's parsed HTML."""

    def start(*scenarios, write=lambda call: REPLY, judge=answers, models=("openai/writer",), options=()):
        server.respond = lambda call: judge(call) if call.schema else write(call)
        files = [save(each, f"{each['scenario_id']}.yaml") for each in scenarios or [scenario()]]
        named = [word for model in models for word in ("--model", model)]
        judges = JUDGE_OPTIONS if judge else []
        cli("run", *files, *named, *judges, "--base-url", server.url, "--out", "out", *options)
        return lxml.html.fromstring(Path("out/report.html").read_text(encoding="utf-8"))

    return start


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip(f"No browser to test the report in. Install one of: {', '.join(BROWSERS)}.")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)
