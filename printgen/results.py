"""What `printgen.build` gives back, or raises."""

from dataclasses import dataclass
from pathlib import Path

from printgen.diagnostics import Diagnostic


@dataclass(frozen=True)
class BuildResult:
    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[Diagnostic, ...]


class BuildError(Exception):
    """Nothing was written: the event has errors, or the output could not be."""

    def __init__(self, diagnostics: tuple[Diagnostic, ...]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(f"{d.file}:{d.line}: {d.message}" for d in self.diagnostics)
