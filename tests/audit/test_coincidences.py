"""Events full of coincidences pass, and every fault that is planted in them is found."""

import pytest

from tests.audit import trials

SLOW = (*range(2, 9), 503)  # in 503, a secret is the number of the stock that names a job


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in SLOW)])
def test_no_false_alarm_and_no_fault_overlooked(tmp_path, seed):
    counts, mistakes = trials.trial(seed, tmp_path)
    assert counts["planted"] >= 5 and not mistakes
