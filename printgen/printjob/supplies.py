"""The paper, stock and envelopes that one build prints on."""

from dataclasses import dataclass

from printgen.diagnostics import Hint, Problems
from printgen.drawing.geometry import UNPRINTABLE, Grid, Size, plain_grid
from printgen.model.event import PrintSettings
from printgen.printjob.imposition import folds
from printgen.text.spelling import suggest
from printgen.theme.stock import Catalogue, Format, Paper, Sheet, find
from printgen.theme.stock_search import with_part_number

PLAIN = "plain"
LARGE_PRINT_CARD = Size(270, 378)  # half as large again as a poker card: four to a sheet


@dataclass(frozen=True)
class Stock:
    """What cards, labels or badges are printed on.

    It is ready-cut if it has a grid, and otherwise cut by hand from plain paper.
    """

    name: str
    cell: Size
    grid: Grid | None = None
    description: str = ""

    @property
    def area(self) -> float:
        return self.cell.width * self.cell.height

    @property
    def sticky(self) -> bool:
        return "label" in self.description.casefold()

    def laid_out(self, paper: Size, in_pairs: bool = False, upright: bool = False) -> Grid:
        """Return its own grid or, if it is cut by hand, a grid of its cells on that paper."""
        grid = self.grid or plain_grid(paper, self.cell, in_pairs, upright)
        assert grid, "`choose_supplies` refuses what the paper cannot hold"
        return grid


@dataclass(frozen=True)
class Supplies:
    catalogue: Catalogue
    settings: PrintSettings
    paper: Paper
    labels: Stock
    badges: Stock
    cards: Stock
    envelope: Format

    @property
    def chosen(self) -> dict[str, str]:
        """The settings that a reprint should share with the first run, with defaults filled in."""
        return {
            "paper": self.paper.name.casefold(),
            "duplex": self.settings.duplex,
            "labels": self.labels.name,
            "badges": self.badges.name,
            "cards": self.cards.name,
            "envelope_style": self.settings.envelope_style,
            "envelope_size": self.envelope.name,
            "packet": ",".join(self.settings.packet),
            "large_print": str(self.settings.large_print).lower(),
            **({"omit": ",".join(self.settings.omit)} if self.settings.omit else {}),
        }

    @property
    def direct(self) -> Stock:
        """The envelope's own face as stock, for printing on it directly."""
        return _face(self.envelope)

    @property
    def concertina(self) -> folds.Concertina:
        """The folded sheet that carries an envelope's contents: a fold-up, or else an insert."""
        paper = self.paper.size
        if self.settings.envelope_style == "fold-up":
            return folds.fold_up(paper)
        printable = Size(paper.width - 2 * UNPRINTABLE, paper.height - 2 * UNPRINTABLE)
        return folds.insert_for(paper, self.envelope.size, printable)

    @property
    def usual_cards(self) -> Stock:
        return _poker(self.catalogue)

    def cards_for(self, large_print: bool) -> Stock:
        """Return the card stock. For large print, cards that are cut by hand are enlarged."""
        if large_print and not self.cards.grid and self.cards.cell.fits_in(LARGE_PRINT_CARD):
            return Stock(PLAIN, LARGE_PRINT_CARD)
        return self.cards

    def larger(self, setting: str, than: Stock) -> list[Stock]:
        """Return the larger stocks that the setting could name, smallest first.

        Only the usual sheets are tried.
        """
        catalogue = self.catalogue
        if setting == "envelope_size":
            choices = [_face(envelope) for envelope in catalogue.envelopes.values()]
        elif setting == "cards":
            choices = [
                Stock(card.name, card.size)
                for card in catalogue.cards.values()
                if plain_grid(self.paper.size, card.size, upright=True)
            ]
        else:
            page = than.grid.page if than.grid else self.paper.size
            sheets = (_ready_cut(s) for s in catalogue.sheets.values() if s.grid.page.matches(page))
            choices = [stock for stock in sheets if stock.sticky]  # an index card is no label
        return sorted((s for s in choices if s.area > than.area), key=lambda stock: stock.area)


def choose_supplies(catalogue: Catalogue, settings: PrintSettings, problems: Problems) -> Supplies:
    """Look up the paper, stock and envelope that the settings name, or else their defaults.

    A name that is not known is an error, and the default stands in for it.
    """
    named = (settings.labels, settings.badges, settings.cards)
    sheets = (catalogue.sheet(name) for name in named if name)
    implied = next(filter(None, (catalogue.paper_of(sheet) for sheet in sheets if sheet)), None)
    paper = (
        catalogue.papers[settings.paper] if settings.paper else implied or catalogue.papers["a4"]
    )

    def refuse(setting: str, name: str, known: list[str]) -> None:
        in_full = (one for one in known if name.casefold() in one.casefold().split())
        numbered = "" if setting == "envelope_size" else " or ".join(with_part_number(name))
        guess = numbered or next(in_full, None) or suggest(name, known)
        known_ones = (
            "`printgen stock` lists and searches what is known; layouts/stock.yaml can add your own"
        )
        hint = Hint(known_ones, "choose one under Print", suggestion=guess or "")
        message = f"`{name}` is not a known choice for `{setting}`"
        problems.error("unknown-stock", message, settings.place_of(setting), hint)

    def cut_by_hand(setting: str, wanted: Stock, default: Stock) -> Stock:
        if plain_grid(paper.size, wanted.cell, upright=setting == "cards"):
            return wanted
        message = f"one of the {wanted.name} {setting} does not fit on {paper.name}"
        hint = Hint("choose a smaller size: `printgen stock` lists them", "choose a smaller size")
        problems.error("stock-too-large", message, settings.place_of(setting), hint)
        return default

    def stock(setting: str, name: str | None, default: Stock) -> Stock:
        if name is None:
            return default
        if name.strip().casefold() == PLAIN:
            return cut_by_hand(setting, Stock(PLAIN, default.cell), default)
        if sheet := catalogue.sheet(name):
            return _ready_cut(sheet, name)
        if card := find(name, catalogue.cards.values()):
            cell = card.size if setting == "cards" else card.size.turned()
            return cut_by_hand(setting, Stock(card.name, cell), default)
        parts = [n for sheet in catalogue.sheets.values() for n in (sheet.name, *sheet.same_as)]
        refuse(setting, name, [*parts, *catalogue.cards, PLAIN])
        return default

    def usual(name: str) -> Stock:
        sheet = catalogue.sheet(name)
        assert sheet, "reading layouts/stock.yaml refuses a default that is not known"
        return _ready_cut(sheet)

    envelope = find(settings.envelope_size or paper.envelope, catalogue.envelopes.values())
    if envelope is None:
        refuse("envelope_size", settings.envelope_size or "", list(catalogue.envelopes))
    supplies = Supplies(
        catalogue,
        settings,
        paper,
        stock("labels", settings.labels, usual(paper.labels)),
        stock("badges", settings.badges, usual(paper.badges)),
        stock("cards", settings.cards, _poker(catalogue)),
        envelope or catalogue.envelopes[paper.envelope],
    )
    _check(supplies, problems)
    return supplies


def _poker(catalogue: Catalogue) -> Stock:
    return Stock("poker", catalogue.cards["poker"].size)


def _face(envelope: Format) -> Stock:
    """Describe the face of an envelope as a sheet of one label."""
    page, edge = envelope.size.turned(), UNPRINTABLE - 4
    cell = Size(page.width - 2 * edge, page.height - 2 * edge)
    return Stock(envelope.name, cell, Grid(page, cell, 1, 1, edge, edge, *cell))


def _ready_cut(sheet: Sheet, typed: str = "") -> Stock:
    """Make the stock for a ready-cut sheet.

    If the organiser `typed` an equivalent part number, the stock is called by that, since it is the
    one on their box.
    """
    name = next((n for n in sheet.same_as if n.casefold() == typed.strip().casefold()), sheet.name)
    return Stock(name, sheet.grid.cell, sheet.grid, sheet.description)


def _check(supplies: Supplies, problems: Problems) -> None:
    settings, labels, envelope = supplies.settings, supplies.labels, supplies.envelope
    sticks_out = not labels.cell.fits_in(envelope.size)
    if settings.envelope_style == "labels" and settings.envelope_size and sticks_out:
        message = f"a {labels.name} label is larger than a {envelope.name} envelope"
        hint = "choose smaller `labels`, a larger `envelope_size`, or the `envelope_style` direct"
        problems.warn("label-overhangs", message, settings.place_of("envelope_size"), hint)
