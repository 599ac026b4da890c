"""The routes of the Print screen that choose paper and stock, and calibrate the printer."""

from http import HTTPStatus

from pydantic import RootModel
from starlette.responses import Response
from typing_extensions import TypedDict

from printgen.app.event_editor import editing
from printgen.app.modes import EVERY_MODE
from printgen.app.printing.file_rows import supplies_of
from printgen.app.printing.stock_choices import PICTURED, StockView, choices, chosen
from printgen.app.routing import Call, Refusal, Routes, file_response
from printgen.calibration_sheet import calibration_pdf
from printgen.model.parsing.declarations import Field, fields_of
from printgen.model.sections.print_settings import PrintSettings, apply_flags
from printgen.pieces.piles import Piles
from printgen.pieces.registry import FILES
from printgen.printjob.calibration import in_mm
from printgen.printjob.supplies import Supplies
from printgen.reading.loading import Loaded

routes = Routes()

_MOST_CHOICES = 60
_OTHER_FILES = {
    "start-here": "Start here",
    "players": "Players’ PDFs",
    "site": "The Narrator’s site",
}


class SettingView(TypedDict):
    name: str
    kind: str
    about: str
    choices: list[str]
    titles: dict[str, str]  # of the choices, where they are files
    value: str | bool | int | tuple[str, ...] | tuple[float, float] | None
    picture: StockView | None


class NewSettings(RootModel[dict[str, str | list[str]]]):
    """New values for print settings, by name, each as it would be typed."""


class StockFound(TypedDict):
    choices: list[StockView]
    count: int


@routes.get("/print/settings", EVERY_MODE)
def settings(call: Call) -> list[SettingView]:
    """Return each print setting as it takes effect, with defaults filled in."""
    supplies = _supplies(call)
    unused = () if call.snapshot().event.is_invictus else ("rules",)
    views = {
        name: _setting(one, supplies, unused) for name, one in fields_of(PrintSettings).items()
    }
    files = _files_of(call.snapshot().loaded)
    views["omit"] |= {"choices": list(files), "titles": files}
    return list(views.values())


def _files_of(loaded: Loaded) -> dict[str, str]:
    """Return the title of each file that the event has a use for, or omits, by its stem."""
    event, layouts = loaded.event, loaded.layouts
    stems = Piles(event, layouts.theme, layouts.words).stems()
    stems += ["players"] * bool(event.present) + ["site"] * event.is_invictus
    titles = {stem: file.title for stem, file in FILES.items()} | _OTHER_FILES
    return {stem: titles.get(stem, stem) for stem in (*stems, *event.settings.omit)}


@routes.post("/print/settings", EVERY_MODE)
def save_settings(call: Call, asked: NewSettings) -> None:
    """Check and save print settings, given as they would be typed.

    An empty one is removed. This is the only edit allowed when an event is open for printing alone.
    """
    values = asked.root
    try:
        apply_flags(PrintSettings(), {name: text or None for name, text in values.items()})
    except ValueError as error:
        raise Refusal(f"That was not saved: {str(error).removeprefix('--')}.") from None
    with editing(call.session) as editor:
        editor.set("print", values)


@routes.get("/print/stock", EVERY_MODE)
def stock(call: Call) -> StockFound:
    """Return the paper or stock that `setting` can name, narrowed by `search`."""
    setting = call.query.get("setting", "")
    if setting not in PICTURED:
        raise Refusal("That setting names no stock.", "Reload the page.", HTTPStatus.NOT_FOUND)
    found = choices(setting, _supplies(call), call.query.get("search", "")[:100])
    return {"choices": [one.view for one in found[:_MOST_CHOICES]], "count": len(found)}


@routes.get("/print/calibration.pdf", EVERY_MODE)
def calibration(call: Call) -> Response:
    """Send the printer's test sheet, for the event's paper and settings."""
    supplies = _supplies(call)
    pdf = calibration_pdf(supplies.paper, supplies.settings)
    return file_response(pdf, "calibration.pdf", "application/pdf", inline=True)


def _supplies(call: Call) -> Supplies:
    return supplies_of(call.snapshot().loaded)


def _setting(field: Field, supplies: Supplies, unused: tuple[str, ...]) -> SettingView:
    value = getattr(supplies.settings, field.attribute)
    return {
        "name": field.name,
        "kind": field.kind.name,
        "about": field.about.replace("`", ""),
        "choices": [choice for choice in field.kind.choices if choice not in unused],
        "titles": {},
        "value": in_mm(value) if field.kind.name == "offset" else value,
        "picture": chosen(field.name, supplies).view if field.name in PICTURED else None,
    }
