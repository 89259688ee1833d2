"""Where a command writes when it is given no --out."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

RESULTS = Path("results")


def new_results_folder(kind: str) -> Path:
    """Named by the time, and this process's alone."""
    RESULTS.mkdir(exist_ok=True)
    name, numbers = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}", count(2)
    folder = RESULTS / name
    while True:
        with suppress(FileExistsError):
            folder.mkdir()
            return folder
        folder = RESULTS / f"{name}-{next(numbers)}"
