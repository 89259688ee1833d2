"""Do `compare`'s 95% intervals hold the truth 95% of the time? A seeded simulation.

python benchmark/interval_coverage.py [--trials N] [--scenarios N]... [--seed N]
"""

import argparse
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from critbench.stats.estimate import ALPHA, Estimate
from critbench.stats.means import difference, mean

Scores = NDArray[np.float64]
POPULATION = 400_000  # scenarios drawn to find the truth


@dataclass(frozen=True)
class World:
    """Scenarios differ in how hard they are and in how often they trip an autofail. Scores are whole points."""

    name: str
    skill: float  # the log-odds of earning a point on a typical scenario
    autofails: float
    repeats: int = 1
    spread: float = 0.6
    points: int = 30

    def play(self, random: np.random.Generator, shape: tuple[int, ...]) -> tuple[Scores, Scores, Scores]:
        """Percentages by scenario: an agent's, an equal agent's, and a worse agent's."""
        ease = random.normal(self.skill, self.spread, shape)
        risk = self.autofails * random.uniform(0, 2, shape)

        def agent(handicap: float, carelessness: float) -> Scores:
            chance = 1 / (1 + np.exp(-random.normal(ease - handicap, self.spread / 2)))
            earned = random.binomial(self.points, chance, (self.repeats, *shape)) / self.points
            scores: Scores = 100 * (earned * (random.random(earned.shape) >= risk * carelessness)).mean(axis=0)
            return scores

        return agent(0, 1), agent(0, 1), agent(0.4, 1.5)


WORLDS = (
    World("middling, no autofails", 0.5, 0),
    World("steady, no autofails", 2.0, 0, spread=0.2),
    World("weak, 20% autofails", -0.5, 0.2),
    World("good, 3% autofails", 1.1, 0.03),
    World("good, 10% autofails", 1.1, 0.1),
    World("good, 10% autofails, 3 repeats", 1.1, 0.1, repeats=3),
    World("good, 25% autofails", 1.1, 0.25),
    World("near the ceiling, 5% autofails", 2.2, 0.05, spread=0.9),
)


def measure(world: World, scenarios: int, trials: int, seed: int) -> dict[str, float]:
    """Percentages of the trials."""
    random = np.random.default_rng([seed, scenarios])
    truth, _, worse_truth = (float(each.mean()) for each in world.play(random, (POPULATION,)))
    first, equal, worse = world.play(random, (trials, scenarios))

    def covered(found: list[Estimate], value: float) -> float:
        return (
            100
            * sum(each.low <= value <= each.high for each in found if each.low is not None and each.high is not None)
            / trials
        )

    gaps = [difference(row) for row in (first - equal).tolist()]
    return {
        "score": covered([mean(row, (0, 100)) for row in first.tolist()], truth),
        "plain t": covered([mean(row) for row in first.tolist()], truth),
        "difference": covered([difference(row) for row in (first - worse).tolist()], truth - worse_truth),
        "false alarms": 100 * sum(gap.p is not None and gap.p < ALPHA for gap in gaps) / trials,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=10_000)
    parser.add_argument("--scenarios", type=int, action="append")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| Agent | Scenarios | Score covered | With plain t | Difference covered | Equal agents called different |")
    print("|---|---|---|---|---|---|")
    for world in WORLDS:
        for scenarios in options.scenarios or (15, 24):
            figures = measure(world, scenarios, options.trials, options.seed).values()
            print(f"| {world.name} | {scenarios} | {' | '.join(f'{each:.1f}%' for each in figures)} |", flush=True)


if __name__ == "__main__":
    main()
