import pytest

from tests.tonight.phones import Phone, hunt, served


@pytest.fixture
def event(tmp_path):
    return hunt(tmp_path / "event")


@pytest.fixture
def serving(event):
    with served(event) as serving:
        yield serving


@pytest.fixture
def phone(serving):
    with Phone(serving) as phone:
        yield phone
