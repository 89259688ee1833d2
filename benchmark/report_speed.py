"""Time the run report: python benchmark/report_speed.py [--conversations 1000] [--browser chromium]

The run is the replay of the bundled samples, copied until it is large enough. Each criterion that judges would
grade gets three made-up grades with quotes from the reply, so that the page is as heavy as a judged run's.
Browser times are the medians of three loads: by the clock, and in CPU time of the page's own thread.
"""

import argparse
import random
import resource
import shutil
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import median

import critbench
from critbench.files.journal import Journal
from critbench.files.runs import StoredRun
from critbench.model.result import JudgeGrade, Result
from critbench.reports.run_page import write_run_report

JUDGES = ["maker/judge-a", "maker/judge-b", "maker/judge-c"]
REASON = "It names the tension and ties it to the client's own data, but stops short of saying what follows."
# Acts, then waits for the frame that shows the result.
ACT = """async ([selector, value]) => {
  const control = document.querySelector(selector);
  if (value === null) control.click();
  else { control.value = value; control.dispatchEvent(new Event("input", {bubbles: true})); }
  await new Promise(done => setTimeout(() => requestAnimationFrame(() => setTimeout(done))));
}"""
ACTIONS = {
    "filter to failures": ("[name=kind][value=fail]", None),
    "show all again": ("[name=kind][value=all]", None),
    "open a conversation": (".conversation > summary", None),
    "first search": ("[name=text]", "cancel"),
    "next search": ("[name=text]", "no such words"),
}


def as_if_judged(run: StoredRun, result: Result, chance: random.Random) -> Result:
    replies = {line.turn: line.content.split(" ") for line in run.messages(result) if line.role == "assistant"}
    result.method = "judges"
    for score in result.criterion_scores():
        for judge in JUDGES if score.graded_by == "rules" else ():
            start = chance.randrange(len(replies[score.turn]))
            quote = " ".join(replies[score.turn][start : start + 15])
            points = chance.randint(0, int(score.max_points))
            score.judges[judge] = JudgeGrade(points=points, reason=REASON, quote=quote)
    return result


def large_run(folder: Path, conversations: int, tiers: list[str]) -> StoredRun:
    critbench.run(out=folder, tiers=tiers)
    run, chance = StoredRun.open(folder), random.Random(0)
    samples = [as_if_judged(run, result, chance) for result in run.results()]

    def copy(result: Result, repeat: int) -> dict[str, object]:
        line = result.model_dump(mode="json")
        name = f"transcripts/{repeat}-{Path(line['metadata']['transcript']).name}"
        shutil.copy(folder / line["metadata"]["transcript"], folder / name)
        line["metadata"].update(repeat=repeat, transcript=name)
        return line

    copies = (copy(result, repeat) for repeat in count(1) for result in samples)
    Journal(folder / "results.jsonl").rewrite(islice(copies, conversations))
    run.manifest.settings.update(repeats=-(-conversations // len(samples)), judges=JUDGES)
    return run


def time_in_browser(report: Path, browser_path: str) -> None:
    from playwright.sync_api import sync_playwright

    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path)
        for _ in range(3):
            page = browser.new_page()
            tools = page.context.new_cdp_session(page)
            tools.send("Performance.enable", {"timeDomain": "threadTicks"})
            steps = {"open": partial(page.goto, f"{report.as_uri()}#conversations", timeout=120_000)}
            steps |= {name: partial(page.evaluate, ACT, action) for name, action in ACTIONS.items()}
            busy = 0.0
            for name, step in steps.items():
                start, before = time.perf_counter(), busy
                step()
                wall, metrics = time.perf_counter() - start, tools.send("Performance.getMetrics")["metrics"]
                busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
                times[name].append((wall, busy - before))
            page.close()
    for name, taken in times.items():
        wall, cpu = (1000 * median(column) for column in zip(*taken, strict=True))
        print(f"{name}: {wall:.0f} ms, {cpu:.0f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--tier", action="append", default=[])
    parser.add_argument("--browser", default="chromium", help="a Chromium or Chrome program")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run = large_run(Path(scratch) / "run", options.conversations, options.tier)
        start = time.process_time()
        write_run_report(run)
        each = 1000 * (time.process_time() - start) / options.conversations
        report, peak = run.path / "report.html", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"write: {each:.2f} ms of CPU a conversation, peak memory {peak:.0f} MiB")
        print(f"size: {report.stat().st_size / 1e6:.1f} MB")
        if browser := shutil.which(options.browser):
            time_in_browser(report, browser)
        else:
            print(f"{options.browser} was not found, so nothing was timed in a browser.")


if __name__ == "__main__":
    main()
