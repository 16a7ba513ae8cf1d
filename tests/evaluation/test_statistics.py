import numpy as np
import pytest

from llmdialog.evaluation import statistics


def shares(*rights, whole=1):
    return np.array([[right, whole] for right in rights], dtype=float)


def test_wilson_interval_matches_the_textbook():
    assert statistics.wilson_interval(8, 10) == pytest.approx((0.490, 0.943), abs=0.001)
    assert statistics.wilson_interval(12, 12) == pytest.approx((0.758, 1), abs=0.001)


def test_few_differences_are_tested_exactly_as_in_a_sign_test():
    first, second = shares(*[0] * 7, 1, *[1] * 30), shares(*[1] * 7, 0, *[1] * 30)
    assert statistics.paired_p_value(first, second) == pytest.approx(2 * (1 + 8) / 2**8)
    assert statistics.paired_p_value(first, first) == 1


@pytest.mark.parametrize("units", [6, 40])
def test_the_least_p_value_is_reached_when_every_unit_differs(units):
    found = statistics.paired_p_value(shares(*[0] * units), shares(*[1] * units))
    assert found == pytest.approx(statistics.least_p_value(units))


def test_equal_settings_are_seldom_found_to_differ():
    rng, found = np.random.default_rng(1), 0
    for _ in range(200):
        skill = rng.random(10)
        first, second = (shares(*rng.binomial(6, skill), whole=6) for _ in range(2))
        found += statistics.paired_p_value(first, second) < 0.05
    assert found <= 14


def test_pairing_narrows_the_interval_of_a_difference():
    first = shares(*range(20), whole=25)
    low, high = statistics.bootstrap_interval(first)
    assert low < 9.5 / 25 < high and high - low > 0.15
    better = shares(*range(1, 21), whole=25)
    assert statistics.bootstrap_interval(better, minus=first) == pytest.approx((0.04, 0.04))


def test_holm_scales_by_rank_and_never_reorders():
    assert statistics.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
