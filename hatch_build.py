"""Compiles the bundled templates when printgen is installed."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTemplates(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiling = runpy.run_path(str(Path(self.root, "printgen/templates/compiling.py")))
        compiling["compile_ahead"](Path(self.root, "layouts"))
        build_data["artifacts"].append("/layouts/compiled/*.py")
