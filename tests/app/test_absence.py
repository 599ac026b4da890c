"""When an app that has no window stops by itself."""

import time

import pytest

from printgen.app.absence import Absence

HOUR = 3600


@pytest.fixture
def wait(app, monkeypatch):
    """Lets seconds pass for an app with half an hour's patience, and says whether it would stop."""
    now = [time.monotonic() + HOUR]
    for module in ("absence", "start.routes"):
        monkeypatch.setattr(f"printgen.app.{module}.monotonic", lambda: now[0] + 0.001 * tick())
    tick = iter(range(10**9)).__next__
    absence = Absence(app.server.workspace, HOUR / 2)

    def let_pass(seconds, step=5):
        for _ in range(seconds // step):
            now[0] += step
            if absence.is_too_long():
                return True
        return False

    return let_pass


def test_an_open_tab_keeps_it_running_and_it_stops_after_the_last(app, wait):
    for _ in range(3):
        assert not wait(HOUR // 2 - 60)
        app.send("still-open")
    assert not wait(HOUR // 2 - 60)
    assert wait(120)


def test_the_time_that_a_laptop_sleeps_does_not_count(wait):
    assert not wait(9 * HOUR, step=9 * HOUR)
    assert wait(HOUR)


def test_it_serves_phones_through_a_night_but_not_for_ever(app, event, wait):
    client = app.open(event)
    client.settled()
    client.send("tonight/serve", {"on": True})
    assert not wait(11 * HOUR)
    assert wait(2 * HOUR)


def test_even_the_start_page_says_each_minute_that_it_is_open(app, page):
    page.clock.install()
    with page.expect_response("**/api/still-open"):
        page.goto(app.address)
    with page.expect_response("**/api/still-open") as told:
        page.clock.run_for("01:01")
    assert told.value.ok
