"""Prints the JSON Schema of the app's routes, from which `api-types.js` makes their types."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from starlette.responses import Response

from printgen.app.routing import RefusalReply
from printgen.app.screens import EVENT_ROUTES, START_ROUTES
from printgen.tonight.book import Book
from printgen.tonight.taps import SentTap
from printgen.tonight.views import Absences, NightView, TapRow

# What the storytellers' pages send and are sent, by a server of their own.
PHONE = {"book": Book, "night": NightView, "absences": Absences, "row": TapRow, "tap": SentTap}


class Plain(GenerateJsonSchema):
    """Leaves out what would make a TypeScript type of every field, or one that allows any key."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def any_schema(self, schema: Any) -> dict[str, Any]:
        return {"tsType": "Value"}  # only a form's values are of no one type

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        found = super().tuple_schema(schema)
        return {("items" if key == "prefixItems" else key): one for key, one in found.items()}


def record(title: str, properties: dict[str, Any]) -> dict[str, Any]:
    named = {"title": title} if title else {}
    return named | {"type": "object", "properties": properties, "required": list(properties)}


def schema() -> dict[str, Any]:
    signatures = [(f"/api{one.path}", one) for one in START_ROUTES.signatures]
    signatures += ((one.path[1:], one) for group in EVENT_ROUTES for one in group.signatures)
    types: dict[tuple[str, ...], Any] = {("refusal",): RefusalReply}
    types |= {("phone", name): one for name, one in PHONE.items()}
    for path, one in signatures:
        if one.reply is not Response:
            types[one.method, path, "reply"] = one.reply
        if one.body:
            types[one.method, path, "body"] = one.body
    mode: JsonSchemaMode = "validation"
    adapters = [(key, mode, TypeAdapter(one)) for key, one in types.items()]
    found, definitions = TypeAdapter.json_schemas(adapters, schema_generator=Plain)
    definitions["$defs"]["Suit"]["title"] = "SuitName"  # the front end has a component `Suit`
    gets, sent = {}, {}
    for path, one in signatures:
        reply = found.get(((one.method, path, "reply"), mode))
        if reply and one.method == "GET":
            gets[path] = reply
        elif reply:
            body = found.get(((one.method, path, "body"), mode), {"tsType": "Blob | undefined"})
            sent[path] = record("", {"body": body, "reply": reply})
    api = {"get": record("", gets), "post": record("", sent), "refusal": found[("refusal",), mode]}
    api["phone"] = record("", {name: found[("phone", name), mode] for name in PHONE})
    return record("Api", api) | definitions


if __name__ == "__main__":
    print(json.dumps(schema()))
