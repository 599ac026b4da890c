"""`printgen schema`."""

from printgen.cli.common import emit_json


def schema() -> None:
    """Write the JSON Schema of an event, for editors."""
    from printgen.model.schema import json_schema

    emit_json(json_schema())
