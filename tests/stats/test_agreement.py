from random import Random

import krippendorff
import pytest
from sklearn.metrics import cohen_kappa_score

from critbench.stats.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha, patterns, quadratic_kappa


@pytest.mark.parametrize("level", ["nominal", "interval"])
@pytest.mark.parametrize("seed", range(3))
def test_alpha_equals_the_krippendorff_package_with_missing_ratings(level, seed):
    random = Random(seed)
    units = [
        [random.choice([truth, truth, random.choice([0, 0.5, 3]), None]) for _ in range(4)]
        for truth in random.choices([0, 0.5, 3], k=60)
    ]
    by_rater = [[float("nan") if each is None else each for each in row] for row in zip(*units, strict=True)]
    found = krippendorff_alpha(patterns([each for each in unit if each is not None] for unit in units), level)
    assert found == pytest.approx(krippendorff.alpha(by_rater, level_of_measurement=level))


def test_fleiss_kappa_on_a_worked_example():
    # Observed agreement is (1 + 1 + 1/3 + 1/3) / 4 and chance is 1/2. The lone rating counts for nothing.
    assert fleiss_kappa(patterns([[1, 1, 1], [0, 0, 0], [1, 1, 0], [0, 0, 1], [1]])) == pytest.approx(1 / 3)


def test_quadratic_kappa_equals_scikit_learns_on_an_even_scale():
    first, second = [0, 1, 2, 3, 3, 1, 0], [0, 2, 2, 1, 3, 1, 1]
    assert quadratic_kappa(first, second) == pytest.approx(cohen_kappa_score(first, second, weights="quadratic"))


def test_cohens_kappa_takes_fractional_ratings():
    assert cohen_kappa([0.5, 0.5, 1, 1], [0.5, 1, 1, 1]) == pytest.approx(0.5)


def test_agreement_is_undefined_when_every_rating_is_the_same():
    same = patterns([[2, 2], [2, 2]])
    assert {krippendorff_alpha(same), fleiss_kappa(same), cohen_kappa([2], [2]), quadratic_kappa([2], [2])} == {None}
