"""Converts a field's value for the form, in which prose is a tree, and back again."""

import re
from collections.abc import Callable, Mapping
from http import HTTPStatus

from printgen import limits
from printgen.app.routing import Refusal
from printgen.app.write.trees import blocks_of, tree_of
from printgen.editing.contents import StoredEntry
from printgen.editing.forms import Control, Value
from printgen.inputs.nodes import Scalar
from printgen.prose.editable import read_blocks, runs_in
from printgen.prose.markdown import TooDeepError
from printgen.prose.writing import UnwritableError, write_markdown

_BARE_ADDRESS = re.compile(r"[\w-]+(?:\.[\w-]+)+(?::[0-9]+)?(?:/|$)")
_UNDO = "Undo what was just typed or pasted."


def trees_of(entry: StoredEntry, values: Mapping[str, Value]) -> dict[str, Value]:
    """Return the values that have prose in them, with a tree in the place of each text."""
    found = {}
    for name, value in values.items():
        node = entry.given.get(name)
        in_cell = isinstance(node, Scalar) and node.in_cell
        if (shown := _with_trees(entry.form.fields[name], value, in_cell)) != value:
            found[name] = shown
    return found


def stored_values(entry: StoredEntry, typed: Mapping[str, Value]) -> dict[str, Value]:
    """Return what a form sent as it is to be stored: trees as Markdown, and a site in full."""
    fields = entry.form.fields
    values = {
        name: _each_prose(fields[name], value, _markdown) if name in fields else value
        for name, value in typed.items()
    }
    site = values.get("site")
    if entry.section == "event" and isinstance(site, str) and _BARE_ADDRESS.match(site.strip()):
        values["site"] = f"https://{site.strip()}"
    return values


def refuse_if_long(letters: int) -> None:
    if letters > limits.PROSE_LETTERS:
        message = f"That is over the limit of {limits.PROSE_LETTERS:,} letters for one box."
        raise Refusal(message, "Use less of it.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def too_deep() -> Refusal:
    message = f"Those quotes and lists are over the limit of {limits.NESTING} levels."
    return Refusal(message, "Nest them less deeply.")


def _with_trees(control: Control, value: Value, keep_lines: bool) -> Value:
    def tree(text: str) -> Value:
        try:
            return tree_of(read_blocks(text, keep_lines), text) if text else text
        except TooDeepError:
            return text  # which the form shows as it is typed

    return _each_prose(control, value, tree)


def _markdown(sent: Value) -> Value:
    if isinstance(sent, str):
        return sent
    try:
        blocks, source = blocks_of(sent)
        refuse_if_long(sum(len(run.text) for run in runs_in(blocks)))
        # Only its spelling is at stake, and reading a huge one would take long.
        return write_markdown(blocks, source if len(source) < 2 * limits.PROSE_LETTERS else "")
    except TooDeepError:
        raise too_deep() from None
    except OverflowError as error:
        raise Refusal(f"A list's numbers must be from 0 to {error}.", _UNDO) from None
    except UnwritableError:
        raise Refusal("That cannot be saved so that it prints as it is shown.", _UNDO) from None
    except ValueError:
        raise Refusal("That text has something in it that prose cannot hold.", _UNDO) from None


def _each_prose(control: Control, value: Value, changed: Callable[[Value], Value]) -> Value:
    """Return the value with each prose in it changed. What is misshapen is left to the editor."""
    if control.shape == "text":
        return changed(value) if control.kind.name == "prose" else value
    if control.record and isinstance(value, dict) and value.keys() <= control.fields.keys():
        return {key: _each_prose(control.fields[key], one, changed) for key, one in value.items()}
    if control.record or not isinstance(value, list):
        return value
    if control.shape == "list":
        return [_each_prose(control.inner(), one, changed) for one in value]
    return [
        [pair[0], _each_prose(control.inner(pair[0]), pair[1], changed)]
        if isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)
        else pair
        for pair in value
    ]
