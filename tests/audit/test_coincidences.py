"""Events full of coincidences pass, and every fault that is planted in them is found."""

import pytest

from tests.audit import trials


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 10))]
)
def test_no_false_alarm_and_no_fault_overlooked(tmp_path, seed):
    counts, mistakes = trials.trial(seed, tmp_path)
    assert counts["planted"] >= 5 and not mistakes
