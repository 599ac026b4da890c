"""The one copy of the night that every storyteller's phone shares."""

import asyncio
import json
from contextlib import suppress
from threading import Lock, RLock
from time import time_ns

from printgen.balance import analyse
from printgen.balance.hand_ons import HandOns
from printgen.disk import OutputError
from printgen.reading.loading import Loaded
from printgen.site.pages import ProseHtml
from printgen.tonight.admitting import admitted
from printgen.tonight.book import key_of_person, make_book
from printgen.tonight.played import Played
from printgen.tonight.renames import Renames
from printgen.tonight.taps import SentTap
from printgen.tonight.views import Absences, TapRow, night_view, tap_rows


class _Edition:
    """One reading of the event, with all that is made from it."""

    def __init__(self, loaded: Loaded) -> None:
        self.event, self.words, self.stamp = loaded.event, loaded.words, str(time_ns())
        self.html = ProseHtml()
        self.book = make_book(self.event, self.words, self.html)
        self.analysis = analyse(self.event)


class SharedNight:
    """Takes taps one at a time, and wakes the phones that are waiting for news."""

    def __init__(self, loaded: Loaded, played: Played) -> None:
        self._lock = RLock()
        self._played, self._event_path = played, loaded.path
        self._absences: tuple[object, Absences] | None = None
        self._advising = Lock()  # apart from the taps', as a large cast's advice takes a while
        self._waiting: set[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = set()
        self.stamp, self.view = "0", b""
        self.take_up(loaded)

    def take_up(self, loaded: Loaded) -> None:
        """Show the event as it has now been edited."""
        edition = _Edition(loaded)
        with self._lock:
            self.edition = edition
            self._played.read_through(Renames(edition.event))
            self._publish()

    def catch_up(self) -> None:
        """Show any change that another program has made to the record."""
        with self._lock, suppress(OutputError):  # the next tap will say what is wrong
            if self._event_path.exists() and self._played.catch_up():
                self._publish()

    def add(self, sent: SentTap) -> bytes:
        """Save a tap and return the new view. Raises `TapRefusedError` or `OutputError`."""
        with self._lock:
            if not self._event_path.exists():  # saving would start a second, empty record there
                hint = "put it back, or open it where it now is and serve it from there"
                raise OutputError("The event has been moved or renamed", hint, self._event_path)
            self.catch_up()
            self._played.add(
                admitted(sent, self.edition.event, self.edition.book, self._played.night)
            )
            self._publish()
            return self.view

    def taps(self, most: int) -> list[TapRow]:
        """Return the latest taps, newest first."""
        with self._lock:
            return tap_rows(self._played.taps[::-1][:most], self._played.night)

    def absences(self) -> Absences:
        """Return the advice on each person's absence, given who is marked as absent already."""
        with self._lock:
            edition, absent = self.edition, self._played.night.absent
        with self._advising:
            if not self._absences or self._absences[0] != (edition, absent):
                advisor = HandOns(edition.event, edition.analysis, edition.words, absent)
                spans = edition.html.spans
                each = {
                    key_of_person(person): [str(spans(line)) for line in advisor.advice(person)]
                    for person in edition.event.present
                }
                together = [str(spans(line)) for line in advisor.shut_together()]
                self._absences = (edition, absent), {"by_person": each, "together": together}
            return self._absences[1]

    async def wait_for_news(self, seen: str, patience: float) -> None:
        """Return once the stamp is not the one seen, or `wake` is called, or patience runs out."""
        waiter = asyncio.get_running_loop(), asyncio.Event()
        self._waiting.add(waiter)
        try:
            if self.stamp == seen:
                with suppress(TimeoutError):
                    await asyncio.wait_for(waiter[1].wait(), patience)
        finally:
            self._waiting.discard(waiter)

    def wake(self) -> None:
        for loop, event in self._waiting.copy():
            loop.call_soon_threadsafe(event.set)

    def _publish(self) -> None:
        # From the clock, so that it differs from the stamps of any earlier start.
        stamp = str(max(time_ns(), int(self.stamp) + 1))
        view = night_view(self._played.night, self.edition.event, stamp, self.edition.stamp)
        self.view = json.dumps(view, separators=(",", ":")).encode()
        self.stamp = stamp
        self.wake()
