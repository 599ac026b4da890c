"""Words how the serving is going, alike for the app and for the terminal."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from printgen.diagnostics import Hint, counted
from printgen.disk import OutputError
from printgen.model.event import Event
from printgen.model.site_address import local_address, local_port

Naming = Literal[
    "asking",
    "announced",
    "needless",
    "loopback",
    "no-network",
    "other-port",
    "port-taken",
    "retitled",
    "name-taken",
    "failed",
]

IF_NONE_CONNECTS = (
    "Put the phone on the same Wi-Fi as this computer, and turn off its mobile data and any VPN.",
    "If this computer asks whether printgen or Python may use the network, allow it. On Windows, "
    "mark the Wi-Fi as a private network, and look under “Allow an app through firewall”.",
    "A guest or hotel Wi-Fi often keeps devices apart. Turn on one phone’s hotspot, and join this "
    "computer and the other phones to that. It needs no signal.",
    "Some phones cannot find a .local name, such as Android before 12. Use the numeric address.",
)
NOT_ENCRYPTED = (
    "The connection is not encrypted, so someone on this Wi-Fi with the right tools could read the "
    "storytellers’ pages. Use a network whose password the players do not have, if that matters."
)
_INSTEAD = "Use the numeric address or its code."


class Remark(NamedTuple):
    text: str
    tone: Literal["good", "warning", ""] = ""


def on_printed_codes(naming: Naming, event: Event) -> Remark:
    """Say whether the codes on the Narrator's sheet lead here, and if not, why."""
    name, site = event.details.local_name, event.details.site
    address, port = local_address(name), local_port(name)
    match naming:
        case "needless":
            return Remark(f"The printed codes lead to {site}, and not here." if site else "")
        case "asking":
            return Remark(f"Checking that {address} is free…")
        case "announced":
            return Remark(f"The printed codes lead here too, by {address}", "good")
        case "loopback":
            reason = "Only this computer can connect, so the printed codes will not work."
        case "no-network":
            reason = "This computer is on no network. Join the Wi-Fi, or a phone’s hotspot."
        case "other-port":
            reason = f"The printed codes are for port {port}, so they will not work. {_INSTEAD}"
        case "port-taken":
            reason = (
                f"The printed address is taken: another program has port {port}, perhaps another "
                f"printgen. To make the printed codes work, stop it and start again. {_INSTEAD}"
            )
        case "retitled":
            reason = "The new title gives new codes. To make them work, stop and start again."
        case "name-taken":
            reason = (
                f"The printed address is taken: another computer answers to {name}.local, so the "
                f"printed codes lead there. Stop printgen on that one. {_INSTEAD}"
            )
        case "failed":
            reason = f"{name}.local could not be announced, so the printed codes fail. {_INSTEAD}"
    return Remark(reason, "warning")


def on_site(fault: OutputError | None, worded: Callable[[str | Hint], str]) -> Remark:
    """Say why the site is kept back, if it is. `worded` gives a hint's words for this reader."""
    if not fault:
        return Remark("")
    return Remark(f"{fault.message}, so it is not served: {worded(fault.hint)}.", "warning")


def on_phones(phones: Mapping[str, bool], is_opened_here: bool) -> Remark:
    """Say how many phones have connected. `phones` has whether each came by the printed name."""
    if not phones:
        here = " This computer has, which does not show that a phone can." * is_opened_here
        return Remark(f"No phone has connected yet.{here}")
    by_name = sum(phones.values())
    how = f", {by_name} by a printed code" if by_name else ""
    verb = "has" if len(phones) == 1 else "have"
    return Remark(f"{counted(len(phones), 'phone')} {verb} connected{how}.", "good")
