"""`printgen tonight`."""

import errno
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Annotated

import typer

from printgen.cli.common import EventArgument, RunOption, fail, load_or_exit, warn_if_no_run
from printgen.cli.terminal import console, saying_in_background

if TYPE_CHECKING:
    from printgen.app.live.watch import Watcher
    from printgen.reading.loading import Loaded
    from printgen.tonight.serving import Serving

_TICK = 0.25  # seconds between looks for news, and for Ctrl-C
_BEFORE_ADVICE = 45  # seconds without a phone


def _numeric(host: str | None) -> str | None:
    try:
        return host if host is None else str(ip_address(host.replace("localhost", "127.0.0.1")))
    except ValueError:
        raise typer.BadParameter("give a numeric address, such as 192.168.1.20") from None


Host = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        callback=_numeric,
        help="Listen on this one address of the computer.",
        show_default="the local network",
    ),
]
Port = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, metavar="N", help="The port.", show_default="that of the printed codes"
    ),
]


def tonight(
    event: EventArgument = None,
    run: RunOption = None,
    host: Host = None,
    port: Port = None,
    storytellers: Annotated[
        bool, typer.Option("--storytellers", help="Serve the storytellers' pages too, with a key.")
    ] = False,
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Change that key, which shuts out the old address.")
    ] = False,
) -> None:
    """Serve the Narrator's site to phones on the local network."""
    from printgen.app.live.watch import Watcher

    if new_key and not storytellers:
        raise typer.BadParameter("give --storytellers too", param_hint="--new-key")
    latest = [load_or_exit(event, run=run)]
    watcher = Watcher(latest[0].path)
    warn_if_no_run(latest[0].event)
    if not latest[0].event.is_invictus and not storytellers:
        hint = "add --storytellers, to serve the storytellers' pages"
        fail("only an Invictus event has a Narrator's site, so there is nothing to serve", hint)
    with (
        closing(_start(lambda: latest[0], host, port)) as serving,
        saying_in_background() as say,
        suppress(KeyboardInterrupt),
    ):
        if storytellers:
            serving.open_storytellers(new_key)
        _show_addresses(serving)
        for news in _news(serving, latest, watcher):
            say(news)


def _start(latest: Callable[[], "Loaded"], host: str | None, port: int | None) -> "Serving":
    from printgen.app.workspace import event_folder, own_folder
    from printgen.tonight.serving import Serving, night_files

    loaded = latest()
    files = night_files(loaded, event_folder(own_folder(), loaded.path))
    try:
        return Serving(latest, files, host or "", port)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            fail(f"{host} is not an address of this computer", "leave out --host to use them all")
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"is refused: {error.strerror}"
        fail(f"port {port} {reason}", "leave out --port, and a free one is found")


def _addresses(serving: "Serving") -> Iterator[tuple[str, str]]:
    """Yield what is served, each with its likeliest address."""
    if serving.loaded.event.is_invictus:
        yield "The Narrator's site is at", serving.addresses[0]
    if serving.storytellers_path:
        yield "The storytellers' pages are at", serving.addresses[0] + serving.storytellers_path


def _show_addresses(serving: "Serving") -> None:
    from printgen.cli.terminal import say
    from printgen.tonight.advice import NOT_ENCRYPTED

    for words, address in _addresses(serving):
        say(f"{words} {address}")
        if (terminal := console()).is_terminal and not serving.is_loopback:
            terminal.print(_qr_in_blocks(address), style="black on bright_white", soft_wrap=True)
    if others := serving.addresses[1:]:
        say(f"On this computer's other networks, its address is {' or '.join(others)}")
    if serving.storytellers_path:
        say(f"Keep that address from the players: it shows every secret. {NOT_ENCRYPTED}")
    say("Keep this computer awake. To stop, press Ctrl-C.")


def _qr_in_blocks(address: str) -> str:
    from itertools import zip_longest

    from printgen.tonight.qr import qr_rows

    rows = qr_rows(address)
    return "\n".join(
        "".join(" ▄▀█"[int(top + low, 2)] for top, low in zip(upper, lower, strict=True))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    )


def _news(serving: "Serving", latest: list["Loaded"], watcher: "Watcher") -> Iterator[str]:
    """Yield each change in how things stand, and keep `latest` up with the event's files."""
    from time import monotonic, sleep

    from printgen.diagnostics.hints import for_terminal
    from printgen.tonight import advice

    due, looked = monotonic() + _BEFORE_ADVICE, monotonic()
    said = [*(f"{words} {address}" for words, address in _addresses(serving))]
    while True:
        remarks = (
            advice.on_site(serving.site_fault, for_terminal),
            advice.on_printed_codes(serving.naming, serving.loaded.event),
            advice.on_phones(dict(serving.phones), serving.is_opened_here),
        )
        now = [f"{words} {address}" for words, address in _addresses(serving)]
        now += (remark.text for remark in remarks if remark.text)
        if monotonic() > due and not serving.phones and not serving.is_loopback:
            now += ("If no phone can connect:", *(f"- {tip}" for tip in advice.IF_NONE_CONNECTS))
        yield from (line for line in now if line not in said)
        said = now
        if monotonic() > looked + 1:
            looked = monotonic()
            if watcher.has_changed():
                yield _read_again(latest)
        sleep(_TICK)


def _read_again(latest: list["Loaded"]) -> str:
    from printgen.diagnostics import Problems
    from printgen.reading.loading import load

    problems = Problems()
    loaded = load(latest[0].path, problems, run=latest[0].event.details.run)
    if loaded is None or problems.has_errors:
        return "The event now has errors, so the phones keep it as it was. Try `printgen check`."
    latest[0] = loaded
    return "The event has changed, and the phones are given it as it now is."
