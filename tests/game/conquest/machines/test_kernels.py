import math

import pytest

from game.conquest.machines.judge_kernels import log, power


@pytest.mark.parametrize("number", [1e-9, 0.5, 0.7071, 0.7072, 1.0, 1.4142, 3.0, 97.3, 1e6, 1e30])
def test_the_judges_own_logarithm_and_power_agree_with_the_librarys(number):
    assert log(number) == pytest.approx(math.log(number), rel=1e-12, abs=1e-13)
    for exponent in (2.0, 2.32, 4.0):
        assert power(number, exponent) == pytest.approx(number**exponent, rel=1e-12, abs=0)


def test_a_rival_with_less_than_no_strength_counts_for_nothing():
    assert power(-3.0, 2.0) == power(0.0, 2.5) == 0
