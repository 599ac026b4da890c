import pytest

from printgen.pipeline import BuildSession
from tests.printjob.simulation import simulate


@pytest.fixture(scope="module")
def session():
    return BuildSession()


@pytest.mark.parametrize("seed", [3, 4, 53])
def test_after_any_edits_builds_and_slips_the_table_is_that_of_a_fresh_build(
    seed, session, tmp_path
):
    simulate(seed, tmp_path, session)
