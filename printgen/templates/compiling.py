"""Compiles the bundled templates to Python.

That would take a fifth of a small build's time, so it is done at install: `hatch_build.py` runs
this file, with nothing installed but Jinja.
"""

import shutil
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

import jinja2.nodes

OPTIONS: Mapping[str, Any] = {
    "autoescape": True,
    "undefined": jinja2.StrictUndefined,
    "auto_reload": False,
    "trim_blocks": True,
    "lstrip_blocks": True,
}


def compile_ahead(layouts: Path) -> None:
    """Compile every template in `layouts` into its `compiled` folder, which is emptied first."""
    shutil.rmtree(layouts / "compiled", ignore_errors=True)
    (layouts / "compiled").mkdir()
    for template in layouts.glob("*.xml"):
        source = template.read_text(encoding="utf-8")
        _compiled_path(template, source).write_text(_python(template, source), encoding="utf-8")


def template_code(template: Path) -> CodeType:
    """Return a template's compiled code.

    What was compiled ahead is used, unless the template or Jinja has changed since.
    """
    return _code(template, template.read_text(encoding="utf-8"))


@cache
def _code(template: Path, source: str) -> CodeType:
    path = _compiled_path(template, source)
    code = SourceFileLoader(path.stem, str(path)).get_code(path.stem) if path.is_file() else None
    return code or compile(_python(template, source), str(template), "exec")


def _compiled_path(template: Path, source: str) -> Path:
    mark = sha256(f"{jinja2.__version__} {OPTIONS} {source}".encode()).hexdigest()[:16]
    return template.parent / "compiled" / f"{template.stem}-{mark}.py"


def _python(template: Path, source: str) -> str:
    compiler = jinja2.Environment(finalize=_defer_finalize, **OPTIONS)
    return compiler.compile(source, template.name, raw=True)


def _defer_finalize(value: object) -> NoReturn:
    """Stop Jinja from finalising a constant while it compiles.

    That leaves every value to the `finalize` of the environment that runs the code.
    """
    raise jinja2.nodes.Impossible
