"""The routes that switch the listener for phones on and off, and tell how it is going."""

from http import HTTPStatus
from threading import RLock
from time import monotonic
from typing import Literal

from pydantic import BaseModel
from typing_extensions import TypedDict

from printgen.app.modes import EVERY_MODE, Mode
from printgen.app.printing.failed_checks import FailedChecks
from printgen.app.routing import Call, Refusal, Routes
from printgen.app.session import Session
from printgen.diagnostics.hints import for_app
from printgen.reading.loading import Loaded
from printgen.tonight import advice
from printgen.tonight.played import set_aside
from printgen.tonight.qr import qr_rows
from printgen.tonight.serving import Serving, night_files

routes = Routes()


class Switch(BaseModel):
    on: bool


class Sure(BaseModel):
    sure: Literal[True]


class ShownAddress(TypedDict):
    address: str
    code: list[str]  # its QR code, row by row


class TonightRemark(TypedDict):
    text: str
    tone: Literal["good", "warning", ""]


class ServedPages(TypedDict):
    addresses: list[ShownAddress]  # the likeliest first
    here: str  # for a browser on this computer


class TonightStatus(TypedDict):
    has_site: bool
    has_record: bool
    site: ServedPages | None  # while anything is served
    storytellers: ServedPages | None
    remarks: list[TonightRemark]
    has_phones: bool
    if_none_connects: list[str]
    not_encrypted: str


class Tonight:
    """An open event's listener for phones, while it has one."""

    def __init__(self, session: Session) -> None:
        self._session, self.lock = session, RLock()
        self.serving: Serving | None = None

    def start(self, loaded: Loaded, host: str) -> None:
        def latest() -> Loaded:
            nonlocal loaded
            self._session.last_used = monotonic()  # or opening another event would close this one
            now = self._session.live.snapshot
            if now and not now.has_errors and now.event.details.run == loaded.event.details.run:
                loaded = now.loaded
            return loaded

        files, checks = (
            night_files(loaded, self._session.own_folder),
            self._session.part(FailedChecks),
        )
        try:
            self.serving = Serving(latest, files, host, accepted=checks.accepted)
        except OSError as error:
            message = f"This computer would not let printgen listen for phones: {error.strerror}."
            raise Refusal(message, "Check its firewall.", HTTPStatus.CONFLICT) from error

    def close(self) -> None:
        with self.lock:
            serving, self.serving = self.serving, None
            if serving:
                serving.close()


@routes.get("/tonight", EVERY_MODE)
def status(call: Call) -> TonightStatus:
    serving, snapshot = call.session.part(Tonight).serving, call.snapshot()
    loaded = serving.loaded if serving else snapshot.loaded
    remarks = []
    if serving:
        remarks = [
            advice.on_site(serving.site_fault, for_app),
            advice.on_phones(dict(serving.phones), serving.is_opened_here),
            advice.on_printed_codes(serving.naming, loaded.event),
        ]
        if snapshot.event.details.run != loaded.event.details.run:
            run = loaded.event.run.name if loaded.event.run else "no run"
            text = f"The phones still have the event for {run}. To change that, stop and start."
            remarks.append(advice.Remark(text, "warning"))
        elif snapshot.has_errors:
            text = "The event has errors, so the phones keep it as it was before."
            remarks.append(advice.Remark(text, "warning"))
    path = serving.storytellers_path if serving and call.session.mode is Mode.FULL else ""
    return {
        "has_site": loaded.event.is_invictus,
        "has_record": night_files(loaded, call.session.own_folder).played.exists(),
        "site": _pages(serving, "") if serving else None,
        "storytellers": _pages(serving, path) if serving and path else None,
        "remarks": [{"text": one.text, "tone": one.tone} for one in remarks if one.text],
        "has_phones": bool(serving and serving.phones),
        "if_none_connects": list(advice.IF_NONE_CONNECTS),
        "not_encrypted": advice.NOT_ENCRYPTED,
    }


@routes.post("/tonight/serve", EVERY_MODE)
def serve(call: Call, asked: Switch) -> TonightStatus:
    """Start listening on the local network, or stop."""
    tonight = call.session.part(Tonight)
    with tonight.lock:
        if not asked.on:
            tonight.close()
        elif not tonight.serving:
            if (snapshot := call.snapshot()).has_errors:
                raise Refusal("The event has errors.", "Mend them first.", HTTPStatus.CONFLICT)
            tonight.start(snapshot.loaded, call.workspace.host_for_phones)
    return status(call)


@routes.post("/tonight/storytellers")
def switch_storytellers(call: Call, asked: Switch) -> TonightStatus:
    if asked.on:
        _serving(call).open_storytellers()
    elif serving := call.session.part(Tonight).serving:
        serving.close_storytellers()
    return status(call)


@routes.post("/tonight/new-key")
def change_key(call: Call, asked: Sure) -> TonightStatus:
    if (serving := _serving(call)).storytellers_path:
        serving.open_storytellers(new_key=True)
    return status(call)


@routes.post("/tonight/afresh")
def start_afresh(call: Call, asked: Sure) -> str:
    """Set the record of the night aside, and return the name that it is kept under."""
    serving = call.session.part(Tonight).serving
    loaded = serving.loaded if serving else call.snapshot().loaded
    played = night_files(loaded, call.session.own_folder).played
    return set_aside(played).name if played.exists() else ""


def _serving(call: Call) -> Serving:
    if serving := call.session.part(Tonight).serving:
        return serving
    raise Refusal("Nothing is being served.", "Turn on the first switch.", HTTPStatus.CONFLICT)


def _pages(serving: Serving, path: str) -> ServedPages:
    addresses = (address + path for address in serving.addresses)
    return {
        "addresses": [{"address": one, "code": qr_rows(one)} for one in addresses],
        "here": serving.own_address + path,
    }
