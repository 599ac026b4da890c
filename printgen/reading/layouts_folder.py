"""Lists the files in an event's layouts/ folder, and warns of those that would do nothing."""

import os
from collections.abc import Collection
from itertools import islice
from pathlib import Path

from printgen.bundle import LAYOUTS
from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import SetAside
from printgen.inputs.paths import is_inside, real
from printgen.reading.stale_copies import conflicted_copy, report_stale_copy
from printgen.text.spelling import key_of, suggest
from printgen.theme import SETTINGS_FILES
from printgen.theme.font_checks import SUFFIXES

_MOST_FILES = 1000
_MEANT = {"xml", "yaml", "yml", "json", "toml", "html", "css", "js", "j2", "jinja", "jinja2"}
_SPARE_COPY = ("~", ".bak", ".orig", ".old", ".tmp", ".swp")


def find_layouts_folder(event: Path) -> Path | None:
    """Return an event's own layouts/ folder, in any letter case as on Windows, or None."""
    try:
        found = sorted(path for path in event.iterdir() if path.name.lower() == "layouts")
        return next((p for p in found[::-1] if p.is_dir() and real(p) != real(LAYOUTS)), None)
    except OSError:
        return None


class LayoutsFolder:
    """The contents of an event's layouts/ folder.

    `files` are the settings and templates, by the name that each stands for.
    """

    def __init__(self, event: Path, path: Path, bundled: Collection[str], problems: Problems):
        self._event, self._problems = event, problems
        self._known = {_plain(name): name for name in (*SETTINGS_FILES, *bundled)}
        self.files: dict[str, Path] = {}
        self._others: list[Path] = []
        listed = {self.shown(file): file for file in self._listing(path)}
        for shown, file in listed.items():
            name = self._known.get(_plain(file.name), file.name)
            if os.path.isdir(file):  # noqa: PTH112, as it never raises
                self._others += self._listing(file)
            elif copy := conflicted_copy(shown, listed):
                report_stale_copy(shown, copy, problems, may_merge=False)
            elif name in self.files:
                message = f"{self.shown(file)} and {self.shown(self.files[name])} are both here"
                problems.error("duplicate-file", message, Location(self.shown(file)), "keep one")
            elif name not in SETTINGS_FILES and not name.endswith(".xml"):
                self._others.append(file)
            elif self._is_inside(file):
                self.files[name] = file

    def shown(self, path: Path) -> str:
        """Return a path as messages show it, relative to the event's folder."""
        name = path.relative_to(self._event).as_posix()
        return name.encode("utf-8", "replace").decode("utf-8")

    def report_unread(self, unused: Collection[str], fonts: Collection[Path], logo: bool) -> None:
        """Warn of each file that looks meant to change the layouts, but that nothing uses.

        `unused` are templates that replace nothing, and that no other imports. `fonts` are the font
        files in use, and `logo` is whether the theme names one.
        """
        for file in (*(self.files[name] for name in unused), *self._others):
            stem, *suffixes = file.name.lower().split(".")
            near = suggest(stem, [name.partition(".")[0] for name in self._known.values()])
            if file.suffix.lower() in SUFFIXES:
                hint = "" if real(file) in fonts else "name it under `fonts:` in layouts/theme.yaml"
            elif stem == "logo":
                hint = "" if logo else "name it after `logo:` in layouts/theme.yaml"
            elif _MEANT.intersection(suffixes) or (near == stem and suffixes in ([], ["txt"])):
                name = next((n for n in self._known.values() if n.startswith(f"{near}.")), None)
                hint = (
                    f"did you mean layouts/{name}?"
                    if name
                    else "`printgen layouts` lists the names"
                )
            else:
                hint = ""
            if hint:
                message = f"{self.shown(file)} changes nothing, because nothing uses it"
                hint += "\nto keep it without this warning, start its name with _"
                advice = Hint(hint, "", fix=SetAside(self.shown(file)))
                self._problems.warn("unread-file", message, Location(self.shown(file)), advice)

    def _listing(self, folder: Path) -> list[Path]:
        if not self._is_inside(folder):
            return []
        try:
            paths = sorted(islice(folder.iterdir(), _MOST_FILES + 1))
            if len(paths) > _MOST_FILES:
                raise OSError(0, f"It is over the limit of {_MOST_FILES:,} files")
        except OSError as error:
            message = f"this folder cannot be read: {(error.strerror or 'unknown cause').lower()}"
            hint = "start its name with _ to have it skipped"
            self._problems.error("unreadable-file", message, Location(self.shown(folder)), hint)
            return []
        skipped = (".", "_", "~$", "#")
        return [
            p for p in paths if not (p.name.startswith(skipped) or p.name.endswith(_SPARE_COPY))
        ]

    def _is_inside(self, path: Path) -> bool:
        """Return whether a path is inside the event's folder, and report it if not."""
        if is_inside(self._event, path):
            return True
        message = f"{self.shown(path)} is a link that leads outside the event's folder"
        hint = "put a copy here in place of the link"
        self._problems.error("outside-event", message, Location(self.shown(path)), hint)
        return False


def _plain(name: str) -> tuple[str, str]:
    stem, _, suffix = name.lower().rpartition(".")
    return key_of(stem), "yaml" if suffix == "yml" else suffix
