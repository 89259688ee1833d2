"""How models are reached. Kept apart from the client, so that offline work need not import it."""

import sys
from dataclasses import dataclass

from critbench.errors import InputError

DEFAULT_CONCURRENCY = 16
DEFAULT_TIMEOUT = 300.0


def notify_stderr(message: str) -> None:
    print(message, file=sys.stderr)


@dataclass(frozen=True)
class CallSettings:
    base_url: str | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    max_cost: float | None = None  # None is the default cap
    timeout: float = DEFAULT_TIMEOUT
    cache: bool = True

    def __post_init__(self) -> None:
        if self.base_url and not self.base_url.lower().startswith(("http://", "https://")):
            raise InputError("--base-url must start with http:// or https://, as in http://127.0.0.1:8000/v1.")
        if self.base_url and "@" in self.base_url.split("/")[2]:
            raise InputError("--base-url must hold no name or password. Put the key in CRITBENCH_API_KEY.")
        if self.concurrency < 1:
            raise InputError("--concurrency must be 1 or more.")
        if self.max_cost is not None and not self.max_cost >= 0:
            raise InputError("--max-cost must be a number of dollars, 0 or more.")
