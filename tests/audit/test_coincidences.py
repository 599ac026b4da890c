"""Events full of coincidences pass, and every fault that is planted in them is found."""

import pytest

from tests.audit import trials

SLOW = (
    *range(2, 9),
    285,  # an item's back has the very words of a wrong cost
    317,  # a rating and the word after it spell another Hero's number and name
    503,  # a secret is the number of the stock that names a job
    909,  # as 317, in large print
)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in SLOW)])
def test_no_false_alarm_and_no_fault_overlooked(tmp_path, seed):
    counts, mistakes = trials.trial(seed, tmp_path)
    assert counts["planted"] >= 5 and not mistakes
