"""Past A/B tests, and which of them had a clear winner."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from critbench.files.scenarios import StrPath
from critbench.files.tables import read_table
from critbench.stats.shares import is_higher

MAX_ARMS = len(ascii_uppercase)
MAX_IMPRESSIONS = 2_000_000_000  # Fisher's test multiplies two counts in 64 bits
_ALIASES = {
    "test_id": ["test", "experiment_id", "experiment"],
    "text": ["headline", "copy", "subject_line", "subject"],
    "impressions": ["impr"],
    "clicks": ["link_clicks"],
}


@dataclass(frozen=True)
class Arm:
    text: str
    impressions: int
    clicks: int

    @property
    def rate(self) -> float:
        return self.clicks / self.impressions


@dataclass(frozen=True)
class Contest:
    """A test in which one arm beat every other."""

    test_id: str
    options: dict[str, Arm]  # by letter, shuffled
    winner: str


@dataclass(frozen=True)
class History:
    contests: list[Contest]
    left_out: dict[str, int]  # tests, by reason


def read_history(path: StrPath, seed: int) -> History:
    """The order of the rows changes nothing, and a test's shuffle does not depend on the other tests."""
    contests, left_out = [], {"no_clear_winner": 0, "one_option": 0, "too_many_options": 0}
    for test_id, arms in sorted(_read_arms(path).items()):
        if len(arms) < 2 or len(arms) > MAX_ARMS:
            left_out["one_option" if len(arms) < 2 else "too_many_options"] += 1
            continue
        best, *rest = sorted(arms, key=lambda arm: -arm.rate)
        if not all(is_higher(best.clicks, best.impressions, other.clicks, other.impressions) for other in rest):
            left_out["no_clear_winner"] += 1
            continue
        arms.sort(key=lambda arm: arm.text)
        Random(f"{seed} {test_id}").shuffle(arms)
        options = dict(zip(ascii_uppercase, arms, strict=False))
        contests.append(Contest(test_id, options, ascii_uppercase[arms.index(best)]))
    return History(contests, left_out)


def _read_arms(path: StrPath) -> dict[str, list[Arm]]:
    """Rows of one test with the same text are one arm, as when an export has a row a day."""
    tests: dict[str, dict[str, Arm]] = defaultdict(dict)
    for row in read_table(path, list(_ALIASES), _ALIASES).rows:
        test_id, text = (" ".join(row.text(column).split()) for column in ("test_id", "text"))
        arms = tests[test_id]
        impressions, clicks = row.whole("impressions"), row.whole("clicks")
        if not 0 <= clicks <= impressions:
            raise row.error(f"{clicks:,} clicks from {impressions:,} impressions. Check both columns.", "clicks")
        before = arms.get(text, Arm(text, 0, 0))
        if before.impressions + impressions > MAX_IMPRESSIONS:
            raise row.error(f"over the limit of {MAX_IMPRESSIONS:,} for one option. Check the number.", "impressions")
        if impressions:
            arms[text] = Arm(text, before.impressions + impressions, before.clicks + clicks)
    return {test_id: list(arms.values()) for test_id, arms in tests.items()}
