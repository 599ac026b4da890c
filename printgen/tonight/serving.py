"""Starts and stops the listener for phones, and keeps it in step with the event and the network."""

import errno
import secrets
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from threading import Event, RLock, Thread
from time import monotonic

from printgen.bundle import EXAMPLES
from printgen.disk import OutputError, write_atomically, writing
from printgen.model.site_address import local_port
from printgen.outgoing import clear_for_serving
from printgen.reading.loading import Loaded
from printgen.site.pages import site_files
from printgen.tonight import bounds, network
from printgen.tonight.advice import Naming
from printgen.tonight.phone_app import STORYTELLERS, PhoneApp
from printgen.tonight.played import Played, played_path
from printgen.tonight.shared_night import SharedNight
from printgen.web_server import ServerThread, listen_at

_TICK = 0.5  # seconds between looks at the event and its record
_NETWORK_TICK = 2
_ASK_AGAIN = 10  # seconds, after which a name that could not be had is tried again
_SPARE_PORTS = 10
_MOST_VISITORS = 500
# Windows refuses a port that it has reserved as if for want of permission.
_PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES)


@dataclass(frozen=True)
class NightFiles:
    played: Path
    # These are outside the event's folder, which is zipped and shared.
    key: Path
    lock: Path


def night_files(loaded: Loaded, own_folder: Path) -> NightFiles:
    """Return where the night is kept. `own_folder` is the user's own, for this event."""
    played = played_path(loaded.path, loaded.event.details.run)
    if loaded.path.is_relative_to(EXAMPLES):  # printgen's own files are never written to
        played = own_folder / played.name
    return NightFiles(played, own_folder / "tonight.key", own_folder / "tonight.lock")


class Serving:
    """Listens for phones from when it is made until it is closed. Raises OSError if it cannot.

    `latest` gives the event's last reading without errors. `host` is one address of this computer,
    or empty for all. `port` is by default that of the printed codes. `accepted` gives the keys of
    the audit's findings with which a storyteller has chosen to go on.
    """

    def __init__(
        self,
        latest: Callable[[], Loaded],
        files: NightFiles,
        host: str = "",
        port: int | None = None,
        accepted: Callable[[], Collection[str]] = tuple,
    ) -> None:
        self._latest, self._files, self._accepted = latest, files, accepted
        self.loaded, self._host = latest(), host or network.EVERY_ADDRESS
        self._own = network.own_addresses()
        self.phones: dict[str, bool] = {}  # by address: whether it has come by the printed name
        self.is_opened_here = False
        self._app = PhoneApp(lambda address: network.is_near(address, self._own), self._note_visit)
        self.site_fault: OutputError | None = None  # why the site as it now is was kept back
        self._take_up_site(self.loaded)
        self._first_name = self.loaded.event.details.local_name
        self._is_port_chosen = port is not None
        listener = self._listen(port)
        self.port: int = listener.getsockname()[1]
        self.naming: Naming = self._obstacle_to_naming() or "asking"
        self._lock, self._closed = RLock(), Event()
        self._server = ServerThread(
            self._app,
            listener,
            http=bounds.BoundedProtocol,
            h11_max_incomplete_event_size=bounds.LARGEST_HEAD,
            timeout_graceful_shutdown=1,
        )
        jobs = self._follow_event, self._follow_network
        self._threads = [self._server, *(Thread(target=job, daemon=True) for job in jobs)]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closed.set()
        self.close_storytellers()
        self._server.ask_to_stop()
        for thread in self._threads:
            thread.join()

    @property
    def is_loopback(self) -> bool:
        return ip_address(self._host).is_loopback

    @property
    def addresses(self) -> list[str]:
        """The site's numeric addresses, the likeliest first. With no network, `own_address`."""
        return [self._url(host) for host in self._hosts()] or [self.own_address]

    @property
    def own_address(self) -> str:
        """The address for a browser on this computer."""
        return self._url("127.0.0.1" if self._host == network.EVERY_ADDRESS else self._host)

    @property
    def storytellers_path(self) -> str:
        """What follows an address to reach the storytellers' pages, or "" while they are off."""
        opened = self._app.storytellers
        return f"{STORYTELLERS[1:]}{opened[0]}/" if opened else ""

    def open_storytellers(self, new_key: bool = False) -> None:
        """Serve the storytellers' pages. Raises `OutputError` if their record cannot be read."""
        with self._lock:
            opened, files = self._app.storytellers, self._files
            night = (
                opened[1] if opened else SharedNight(self.loaded, Played(files.played, files.lock))
            )
            self._app.storytellers = _key(files.key, new_key), night
            night.wake()

    def close_storytellers(self) -> None:
        with self._lock:
            opened, self._app.storytellers = self._app.storytellers, None
            if opened:
                opened[1].wake()

    def _listen(self, port: int | None) -> socket.socket:
        """Listen on the port given; or else on the printed one, or the first free one after it."""
        if port is not None:
            return listen_at(self._host, port)
        printed = local_port(self.loaded.event.details.local_name)
        for spare in range(printed, printed + _SPARE_PORTS):
            try:
                return listen_at(self._host, spare)
            except OSError as error:
                if error.errno not in _PORT_TAKEN:
                    raise
        return listen_at(self._host, 0)

    def _hosts(self) -> list[str]:
        is_every = self._host == network.EVERY_ADDRESS
        return [str(one.ip) for one in self._own] if is_every else [self._host]

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"

    def _note_visit(self, address: str, host: str) -> None:
        if ip_address(address).is_loopback or address in self._hosts():
            self.is_opened_here = True
        elif address in self.phones or len(self.phones) < _MOST_VISITORS:
            by_name = host.lower().startswith(f"{self.loaded.event.details.local_name}.local")
            self.phones[address] = self.phones.get(address, False) or by_name

    def _follow_event(self) -> None:
        while not self._closed.wait(_TICK):
            with self._lock:
                opened, loaded = self._app.storytellers, self._latest()
                if loaded is not self.loaded:
                    with suppress(OSError):  # a picture went after it was read: a reading follows
                        self._take_up_site(loaded)
                        if opened:
                            opened[1].take_up(loaded)
                    self.loaded = loaded
                if opened:
                    opened[1].catch_up()

    def _take_up_site(self, loaded: Loaded) -> None:
        """Serve the site as it now is, once it has passed the audit. If it fails, serve none."""
        site = site_files(loaded.event, loaded.words, loaded.layouts.theme.colours)
        try:
            if site and site != self._app.site:
                clear_for_serving(loaded, site, self._accepted())
            self._app.site, self.site_fault = site, None
        except OutputError as error:
            self._app.site, self.site_fault = {}, error

    def _obstacle_to_naming(self) -> Naming | None:
        details = self.loaded.event.details
        if details.site or not self.loaded.event.is_invictus:
            return "needless"
        if self.port != local_port(details.local_name):
            if details.local_name != self._first_name and not self._is_port_chosen:
                return "retitled"
            return "other-port" if self._is_port_chosen else "port-taken"
        if self.is_loopback:
            return "loopback"
        return "no-network" if not self._hosts() else "failed" if ":" in self._host else None

    def _follow_network(self) -> None:
        """Announce the name, and again whenever the computer joins another network."""
        from zeroconf import Error as NamingError

        announcer, announced_for, asked = None, None, 0.0
        while True:
            self._own = network.own_addresses()
            obstacle = self._obstacle_to_naming()
            wanted = obstacle, self._hosts(), self.loaded.event.details.local_name
            is_due = self.naming in ("name-taken", "failed") and monotonic() > asked + _ASK_AGAIN
            if wanted != announced_for or is_due:
                if announcer:
                    announcer.close()
                announcer, announced_for, asked = None, wanted, monotonic()
                try:
                    if obstacle:
                        self.naming = obstacle
                    else:
                        announcer = network.Announcer(wanted[2], self.port, wanted[1])
                        self.naming = announcer.announce()
                except (OSError, NamingError):
                    self.naming = "failed"
            if self._closed.wait(_NETWORK_TICK):
                break
        if announcer:
            announcer.close()


def _key(path: Path, is_new: bool) -> str:
    """Return the stored key, or store a new one. It outlasts a restart, so no phone is shut out."""
    with suppress(OSError, ValueError):
        if not is_new and len(key := path.read_text("ascii")) == 32 and bytes.fromhex(key):
            return key
    key = secrets.token_hex(16)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
    write_atomically(path, key.encode())
    return key
