import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.cases import lines_of, save, scenario, turn
from tests.loopback import Raw


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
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
    if sent == "SIGINT":
        assert (process.returncode, "Traceback" in said) == (130, False)
        assert f"critbench {' '.join(command)} --out {folder}" in said
    assert (cli(*command).code, len(server.calls)) == (0, 7)
    assert sorted(each["metadata"]["repeat"] for each in lines_of(folder / "results.jsonl")) == [1, 2]
