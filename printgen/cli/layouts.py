"""`printgen layouts`."""

from pathlib import Path
from typing import Annotated

import typer

from printgen.cli.common import as_typed, fail
from printgen.cli.terminal import say


def layouts(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="The one to copy. Without it, list them all."),
    ] = None,
    event: Annotated[
        Path | None,
        typer.Argument(
            metavar="[EVENT]", help="The event to copy it into. By default, this folder."
        ),
    ] = None,
) -> None:
    """List the theme and templates, or copy one to edit."""
    from printgen.reading.starters import purpose, starters
    from printgen.text.spelling import key_of, quoted, suggest

    files = starters()
    stems = {file.partition(".")[0]: file for file in files}
    if name is None:
        width = max(map(len, stems))
        for stem, file in stems.items():
            say(f"{stem:{width}}  {purpose(files[file])}")
        say("")
        say("To copy one into an event and make it your own: printgen layouts theme my-event")
        return
    wanted = key_of(name.partition(".")[0])
    chosen = next((file for stem, file in stems.items() if key_of(stem) == wanted), None)
    if chosen is None:
        near = suggest(name, stems)
        hint = f"Did you mean `{near}`?" if near else "`printgen layouts` lists them."
        raise typer.BadParameter(f"there is no layout {quoted(name)}. {hint}", param_hint="NAME")
    target = _copy(chosen, files[chosen], _folder_of(event, name))
    say(f"Wrote {target}. To see its pages change as you edit it:")
    say(f"  printgen open{as_typed(event)}")


def _folder_of(event: Path | None, name: str) -> Path:
    """Return the folder of the event to copy into, or exit if there is no such event."""
    if event is None and not any(Path(file).is_file() for file in ("event.yaml", "event.yml")):
        fail("there is no event.yaml here", f"name the event: printgen layouts {name} my-event")
    if event is not None and not event.exists():
        fail(f"there is no event at {event}", f"start one: printgen init{as_typed(event)}")
    return Path() if event is None else event if event.is_dir() else event.parent


def _copy(name: str, text: str, event: Path) -> Path:
    """Write a layout into the event's `layouts/`, and return its path. Exit if it exists."""
    from printgen.diagnostics import Problems
    from printgen.disk import write_atomically
    from printgen.inputs.paths import is_inside
    from printgen.reading.layouts_folder import LayoutsFolder, find_layouts_folder

    folder = find_layouts_folder(event) or event / "layouts"
    if not is_inside(event, folder):
        fail(f"{folder} is a link that leads outside the event", "put a folder there instead")
    target = LayoutsFolder(event, folder, [name], Problems()).files.get(name, folder / name)
    if target.exists() or target.is_symlink():
        message = f"{target} is there already, and printgen layouts never overwrites"
        fail(message, "edit that one, or start its name with _ to set it aside")
    write_atomically(target, text.encode("utf-8"))
    return target
