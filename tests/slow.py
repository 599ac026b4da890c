"""Cases that `.ci/run` tries and a plain `pytest` leaves out."""

import pytest


def slow(*cases):
    return [pytest.param(case, marks=pytest.mark.slow) for case in cases]


def slow_except(cases, *quick):
    """All of the cases, of which the rest are slow."""
    cases = list(cases)
    assert all(case in cases for case in quick)
    return [*quick, *slow(*(case for case in cases if case not in quick))]
