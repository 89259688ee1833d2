from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmark.interval_coverage import World, measure
from critbench.stats.clustered import jackknife
from critbench.stats.correlation import correlation
from critbench.stats.means import averaged, difference, mean, paired, unpaired
from critbench.stats.shares import beats_chance, is_higher, sign_test, wilson
from critbench.stats.significance import holm, kolmogorov_smirnov

FIRST = [71, 64, 80, 0, 77, 69, 90, 58]
SECOND = [65, 66, 71, 12, 70, 52, 81, 58]


@pytest.mark.parametrize(("hits", "count"), [(0, 9), (9, 9), (63, 80), (1, 400)])
def test_wilson_matches_scipy(hits, count):
    expected = stats.binomtest(hits, count).proportion_ci(method="wilson")
    assert wilson(hits, count).interval == pytest.approx(list(expected))


def test_differences_match_scipy():
    keyed = paired(dict(enumerate(FIRST)) | {"only here": 0}, dict(enumerate(SECOND)))
    for found, expected in [
        (keyed, stats.ttest_rel(FIRST, SECOND)),
        (unpaired(FIRST, SECOND[:5]), stats.ttest_ind(FIRST, SECOND[:5], equal_var=False)),
    ]:
        assert [found.p, *found.interval] == pytest.approx([expected.pvalue, *expected.confidence_interval()])


def test_two_values_give_a_mean_and_no_interval_or_test():
    assert (mean([40, 60]).value, mean([40, 60]).interval, difference([5, 6]).p) == (50, None, None)
    assert mean([]).value is None
    assert kolmogorov_smirnov([1, 2], FIRST) == (None, None)


def test_float_noise_is_no_difference():
    assert difference([0.1 + 0.2 - 0.3] * 30).p == 1


def test_repeats_count_once():
    assert averaged([("a", 10), ("b", 50), ("a", 30)]) == {"a": 20, "b": 50}


@given(st.lists(st.integers(0, 1000).map(lambda each: each / 10), min_size=3, max_size=40))
def test_a_score_interval_holds_its_mean_stays_on_the_scale_and_is_never_a_point(scores):
    found = mean(scores, (0, 100))
    assert 0 <= found.low <= found.value + 1e-9 and found.value - 1e-9 <= found.high <= 100
    assert found.low < found.high


@pytest.mark.parametrize("scenarios", [15, 24])
def test_intervals_cover_skewed_scores_where_plain_t_does_not(scenarios, monkeypatch):
    monkeypatch.setattr("benchmark.interval_coverage.POPULATION", 100_000)
    found = measure(World("", 2.2, 0.05, spread=0.9), scenarios, trials=1500, seed=0)
    assert 93 <= found["score"] <= 97.5 and 93 <= found["difference"] <= 97.5
    assert found["false alarms"] <= 6
    assert found["plain t"] < 90


def test_the_scenarios_needed_give_four_chances_in_five():
    found = difference([a - b for a, b in zip(FIRST, SECOND, strict=True)])
    size = found.value / stats.tstd([a - b for a, b in zip(FIRST, SECOND, strict=True)])
    degrees = found.needed - 1
    assert 0.8 <= stats.nct.sf(stats.t.ppf(0.975, degrees), degrees, size * found.needed**0.5) < 0.83


def test_holm_keeps_the_order_and_skips_tests_not_made():
    assert holm([0.04, None, 0.01, 0.03]) == pytest.approx([0.06, None, 0.03, 0.06])


def test_correlations_match_scipy():
    expected = stats.pearsonr(FIRST, SECOND)
    assert correlation(FIRST, SECOND).interval == pytest.approx(list(expected.confidence_interval()))
    tied = [1, 1, 2, 3, 3, 3, 9, 4]
    assert correlation(FIRST, tied, ranked=True).value == pytest.approx(stats.spearmanr(FIRST, tied).statistic)
    assert correlation(FIRST, [1] * 8).value is None


def test_the_shortcut_never_changes_what_fisher_would_say():
    random, outcomes = Random(0), set()
    for _ in range(250):
        counts = [random.choice([1, 3, 20, 400, 5000]) for _ in "ab"]
        hits = [random.randint(0, min(count, random.choice([2, 30]))) for count in counts]
        p = stats.fisher_exact([[hit, count - hit] for hit, count in zip(hits, counts, strict=True)]).pvalue
        expected = hits[0] / counts[0] > hits[1] / counts[1] and p < 0.05
        assert is_higher(hits[0], counts[0], hits[1], counts[1]) == expected
        outcomes.add(bool(expected))
    assert outcomes == {True, False}


def test_count_tests_match_the_binomial():
    assert sign_test(9, 2) == pytest.approx(stats.binomtest(9, 11).pvalue)
    assert sign_test(0, 0) == 1
    assert beats_chance(3, [0.5, 0.25, 0.2]) == pytest.approx(0.025)


def test_copying_observations_within_their_groups_does_not_narrow_an_interval():
    observations = [(str(group), value) for group, value in enumerate(FIRST)] * 5
    found = jackknife(observations, lambda each: each[0], lambda some: stats.tmean([v for _, v in some]))
    assert found.interval == pytest.approx(mean(FIRST).interval)
