"""Text, progress bars and tables for the terminal."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text

    from printgen.prose.tree import Prose, ProseBlock, Spans

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BETWEEN_REFRESHES = 0.2  # seconds
_SLOW = 0.7  # seconds of work before a progress bar is worth the flicker


def escape_controls(text: str) -> str:
    """Return the text with its control characters written out, so no terminal acts on them."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def say(text: str = "") -> None:
    """Print a line to standard output, with its control characters made escape_controls."""
    print(escape_controls(text), flush=True)


def say_aside(text: str = "") -> None:
    """Print a line to standard error, which leaves standard output to a command's result."""
    print(escape_controls(text), file=sys.stderr, flush=True)


@contextmanager
def saying_in_background() -> Iterator[Callable[[str], object]]:
    """Yield a `say` for servers, which never waits and never fails.

    A terminal takes no output while text is selected in it on Windows, or after Ctrl-S.
    """
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(max_workers=1) as writer:
        yield lambda text: writer.submit(say, text)


def console() -> "Console":
    """Return a Rich console that prints text as it is, reading no markup in it."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Yield a function that reports progress. The bar shows only on a terminal, for slow work."""
    from contextlib import ExitStack
    from time import monotonic

    started, shown, bar = monotonic(), 0.0, None
    with ExitStack() as stack:

        def advance(task: str, done: int, total: int) -> None:
            nonlocal bar, shown
            if bar is None and sys.stderr.isatty() and monotonic() - started > _SLOW:
                from rich.console import Console
                from rich.progress import Progress

                # Refreshed here and not by a thread, since a process with threads must not fork.
                bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
                stack.enter_context(bar).add_task(task)
            if bar is not None and monotonic() - shown > _BETWEEN_REFRESHES:
                shown = monotonic()
                bar.update(bar.task_ids[0], description=task, completed=done, total=total)
                bar.refresh()

        yield advance


def show_prose(prose: "Prose") -> None:
    terminal = console()
    for shown in _renderables(prose.blocks):
        terminal.print(shown)
        terminal.print()


def _renderables(blocks: Iterable["ProseBlock"]) -> Iterator["RenderableType"]:
    from rich import box
    from rich.console import Group
    from rich.table import Table

    from printgen.prose import tree as prose

    for block in blocks:
        match block:
            case prose.Paragraph(spans):
                yield _text(spans)
            case prose.Heading(_, spans):
                yield _text(spans, "bold")
            case prose.ItemList(items):
                grid = Table.grid(padding=(0, 1))
                grid.add_column()
                grid.add_column(overflow="fold")
                for item in items:
                    grid.add_row(item.marker or "-", Group(*_renderables(item.blocks)))
                yield grid
            case prose.Table(alignments, (heading, *rows)):
                table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
                for cell, align in zip(heading, alignments, strict=True):
                    justify = "right" if align == "right" else "left"
                    table.add_column(_text(cell), justify=justify, overflow="fold")  # type: ignore[arg-type]
                for row in rows:
                    table.add_row(*map(_text, row))
                yield table
            case _:
                yield _text((prose.Span("\n".join(prose.passages([block]))),))


def _text(spans: "Spans", style: str = "") -> "Text":
    from rich.text import Text

    parts = (
        (escape_controls(s.text), "bold" if s.bold else "italic" if s.italic else "") for s in spans
    )
    return Text.assemble(*parts, style=style)
