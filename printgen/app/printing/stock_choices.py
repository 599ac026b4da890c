"""The paper and stock that a setting can name, each with the geometry to draw it from."""

from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from printgen.diagnostics import Problems
from printgen.drawing.geometry import Box, Size
from printgen.model.sections.print_settings import PrintSettings, apply_flags
from printgen.printjob.supplies import PLAIN, Stock, Supplies, choose_supplies
from printgen.theme.stock import AVERY, Format, Paper, Sheet, is_avery, plain_name
from printgen.theme.stock_search import search

ON_SHEETS = ("labels", "badges", "cards")
PICTURED = ("paper", *ON_SHEETS, "envelope_size")
Shape = Literal["sheet", "cut", "envelope"]  # the cells of a `cut` one are cut out by hand


class StockView(TypedDict):
    """Paper or stock, with the lengths to draw it from, in points."""

    value: str
    name: str
    about: str
    page: tuple[float, float]
    cells: tuple[tuple[float, float, float, float], ...]
    shape: Shape


class Choice(NamedTuple):
    """One paper, stock or envelope that a setting can name, with its description and geometry."""

    value: str  # as the setting takes it
    name: str
    about: str
    page: Size
    cells: tuple[Box, ...] = ()  # in the order that they are printed
    shape: Shape = "sheet"

    @property
    def view(self) -> StockView:
        value, name, about, page, cells, shape = self
        return StockView(value=value, name=name, about=about, page=page, cells=cells, shape=shape)


def chosen(setting: str, supplies: Supplies) -> Choice:
    """Return the paper, stock or envelope that a setting names now."""
    if setting == "paper":
        return _paper(supplies.paper)
    if setting == "envelope_size":
        return _envelope(supplies.envelope, supplies)
    return of_stock(getattr(supplies, setting), supplies, upright=setting == "cards")


def choices(setting: str, supplies: Supplies, query: str) -> list[Choice]:
    """Return the choices for a setting that match `query`, or with none the usual ones.

    The usual sheets are those for the chosen paper. Papers are always listed in full.
    """
    catalogue, paper = supplies.catalogue, supplies.paper
    if setting == "paper":
        return [_paper(one) for one in catalogue.papers.values()]
    if setting == "envelope_size":
        every = (_envelope(one, supplies) for one in catalogue.envelopes.values())
        return [choice for choice in every if _matches(choice, query)]
    by_hand = (_cut_by_hand(setting, name, supplies) for name in _sizes(setting, supplies))
    if query.strip():
        sheets = search(catalogue, query)
    else:
        sheets = [s for s in catalogue.sheets.values() if catalogue.paper_of(s) in (paper, None)]
        sheets = [s for s in sheets if setting != "cards" or not _stock(s).sticky]
    return [
        *(choice for choice in by_hand if choice and _matches(choice, query)),
        *(_with_numbers(of_stock(_stock(sheet), supplies), sheet) for sheet in sheets),
    ]


def of_stock(stock: Stock, supplies: Supplies, upright: bool = False) -> Choice:
    """Describe a stock as a choice, with its cells laid out on the sheet."""
    grid = stock.laid_out(supplies.paper.size, upright=upright)
    cells = tuple(grid.slot(index) for index in range(grid.capacity))
    papers = (supplies.paper, *supplies.catalogue.papers.values())
    paper = next((one for one in papers if one.size.matches(grid.page)), supplies.paper)
    size = _measures(stock.cell, paper)
    if grid.cut_by_hand:
        name = "Plain paper" if stock.name == PLAIN else _capital(stock.name)
        return Choice(stock.name, name, f"{size}, to cut out", grid.page, cells, "cut")
    name = f"{AVERY} {stock.name}" if is_avery(stock.name) else stock.name
    sheet = "a sheet" if paper == supplies.paper else f"a sheet of {paper.name}"
    about = f"{grid.capacity} to {sheet}, {size}"
    return Choice(stock.name, name, about, grid.page, cells)


def _sizes(setting: str, supplies: Supplies) -> list[str]:
    """Return the names of the setting's choices that are cut out of ordinary paper."""
    return list(supplies.catalogue.cards) if setting == "cards" else [PLAIN]


def _cut_by_hand(setting: str, name: str, supplies: Supplies) -> Choice | None:
    """Describe a size that is cut out by hand, or return None if the paper cannot hold one."""
    problems = Problems()
    settings = apply_flags(PrintSettings(), {"paper": supplies.paper.name, setting: name})
    tried = choose_supplies(supplies.catalogue, settings, problems)
    return None if problems.has_errors else chosen(setting, tried)


def _stock(sheet: Sheet) -> Stock:
    return Stock(sheet.name, sheet.grid.cell, sheet.grid, sheet.description)


def _with_numbers(choice: Choice, sheet: Sheet) -> Choice:
    """Add up to three of a sheet's other product numbers to its description."""
    others = ", ".join(name.split()[-1] for name in sheet.same_as[:3])
    return choice._replace(about=f"{choice.about}. Also {others}") if others else choice


def _paper(paper: Paper) -> Choice:
    return Choice(paper.name.casefold(), paper.name, _measures(paper.size, paper), paper.size)


def _envelope(envelope: Format, supplies: Supplies) -> Choice:
    about = _measures(envelope.size, supplies.paper)
    about += f". Also {', '.join(envelope.same_as)}" if envelope.same_as else ""
    name = _capital(envelope.name)
    return Choice(envelope.name, name, about, envelope.size.turned(), shape="envelope")


def _measures(size: Size, paper: Paper) -> str:
    """Write a size as boxes are marked where that paper is sold: inches for Letter, else mm."""
    if paper.name == "Letter":
        sides, unit = (round(side / 72, 3) for side in size), "in"
    else:
        sides, unit = (round(side * 25.4 / 72, 1) for side in size), "mm"
    text = " × ".join(f"{side:g}" for side in sides)
    return f"{text} {unit}".replace(" ", "\N{NO-BREAK SPACE}")


def _matches(choice: Choice, query: str) -> bool:
    return plain_name(query) in plain_name(f"{choice.name} {choice.about}")


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
