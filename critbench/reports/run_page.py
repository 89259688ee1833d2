"""The HTML report of a run."""

from critbench.files.runs import StoredRun
from critbench.reports.page import write_page


def write_run_report(run: StoredRun) -> None:
    write_page(run.path / "report.html", "run.html", run=run)
