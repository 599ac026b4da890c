"""Where the bundled words, examples, layouts and manual are, in a wheel or in a checkout."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

RULEBOOK = _ROOT / "content" / "rulebook"
EXAMPLES = _ROOT / "content" / "examples"
LAYOUTS = _ROOT / "layouts"
DOCS = _ROOT / "docs"
STATIC = _PACKAGE / "app" / "static"  # the built front end


def read_bundled(path: Path) -> Any:
    """Read one of printgen's own YAML files as plain data.

    Users' files go through `inputs` instead, which keeps the position of each value.
    """
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(path.read_text(encoding="utf-8"), loader)
