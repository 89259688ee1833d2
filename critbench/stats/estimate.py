"""A figure with its 95% interval."""

from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any

ALPHA = 0.05
Z = NormalDist().inv_cdf(1 - ALPHA / 2)


@dataclass(frozen=True)
class Estimate:
    """What `n` independent observations say. None stands for what they are too few to say."""

    value: float | None
    low: float | None
    high: float | None
    n: int

    @property
    def interval(self) -> list[float] | None:
        return None if self.low is None or self.high is None else [self.low, self.high]

    @property
    def sign(self) -> int:
        """1 or -1 where the whole interval is on one side of zero, else 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > 0) - (self.high < 0)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def t_quantile(degrees: float, share: float = 1 - ALPHA / 2) -> float:
    from scipy.special import stdtrit  # a quarter of the import time of scipy.stats

    return float(stdtrit(degrees, share))
