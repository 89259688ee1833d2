"""Checking a large batch on several cores."""

import os
import signal
import threading
from collections.abc import Sequence
from functools import partial

from critbench.files.documents import Piece
from critbench.gating.checks import Checked, Checker
from critbench.grading.hard_rules import rulebook_for
from critbench.model.brand import Brand

MOST_WORKERS = 8
CHARACTERS_A_WORKER = 250_000  # fewer are checked in less time than a worker takes to start
_PIECES_AT_ONCE = 32


def check_all(checker: Checker, pieces: Sequence[Piece], cores: int) -> list[Checked]:
    """What the rules find in each piece, in order."""
    workers = min(cores, MOST_WORKERS, len(pieces), sum(len(each.text) for each in pieces) // CHARACTERS_A_WORKER)
    if workers < 2:
        return list(map(checker.check, pieces))
    from concurrent.futures import ProcessPoolExecutor

    check = partial(_check, checker.rulebook.brand, checker.brief)
    batches = [pieces[at : at + _PIECES_AT_ONCE] for at in range(0, len(pieces), _PIECES_AT_ONCE)]
    with ProcessPoolExecutor(workers, initializer=_follow_the_parent) as pool:
        return [each for batch in pool.map(check, batches) for each in batch]


def _check(brand: Brand, brief: str, pieces: Sequence[Piece]) -> list[Checked]:
    return list(map(Checker(rulebook_for(brand), brief).check, pieces))


def _follow_the_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive it."""
    from multiprocessing import parent_process

    def leave() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave, daemon=True).start()
