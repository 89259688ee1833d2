import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.cases import lines_of, save, scenario, transcript, turn
from tests.loopback import Raw


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("sent", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_same_command_resumes_and_repeats_only_the_call_in_flight(cli, server, sent):
    save(scenario(turn(1), turn(2), turn(3)))
    command = ["run", "scenario.yaml", "--agent", server.url, "--repeats", "2", "--concurrency", "1"]
    fourth_call = threading.Event()

    def hang_on_the_fourth(call):
        if len(server.calls) == 4:
            fourth_call.set()
            return Raw(status=0, delay=60)
        return "Boil once."

    server.respond = hang_on_the_fourth
    process = subprocess.Popen(
        [sys.executable, "-m", "critbench", *command],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    assert fourth_call.wait(60)
    process.send_signal(getattr(signal, sent))
    said = process.communicate(timeout=30)[1]
    (folder,) = Path("results").iterdir()
    if sent != "SIGKILL":
        assert (process.returncode, "Traceback" in said) == (130, False)
        assert f"critbench {' '.join(command)} --out {folder}" in said
    assert (cli(*command).code, len(server.calls)) == (0, 7)
    assert sorted(each["metadata"]["repeat"] for each in lines_of(folder / "results.jsonl")) == [1, 2]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_leaves_the_exit_code_to_the_verdict(options):
    files = ["--scenario", save(scenario()), "--transcript", save(transcript(), "t.jsonl")]
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "critbench", "score", *files, *options]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_full_disk_names_the_folder_and_the_way_back(cli, monkeypatch):
    def full(journal, record):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("critbench.files.journal.Journal.append", full)
        stopped = cli("run", "bowling_brief", "--out", "out")
    assert (stopped.code, "out: No space" in stopped.err, "To resume" in stopped.err) == (2, True, True)
    assert cli("run", "bowling_brief", "--out", "out").code == 0
