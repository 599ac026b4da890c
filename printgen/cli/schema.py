"""`printgen schema`."""

from printgen.cli.common import emit_json


def schema() -> None:
    """Print the JSON Schema of an event's YAML, for editors that complete and check it."""
    from printgen.model.schema import json_schema

    emit_json(json_schema())
