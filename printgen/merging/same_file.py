"""Finds second versions of the event's own files: conflicted copies, and words saved over."""

from typing import NamedTuple

from printgen.editing.contents import EventContents
from printgen.editing.editor import Editor
from printgen.merging.incoming import Incoming
from printgen.merging.versions_of_event import digest_of, incoming_version


class SecondVersion(NamedTuple):
    """Other bytes for the file `name`. `copy` is the conflicted copy that holds them, if any."""

    name: str
    data: bytes
    copy: str = ""
    title: str = ""


def second_versions(editor: Editor) -> list[SecondVersion]:
    """Return the versions that wait to be merged, conflicted copies first."""
    contents, found = editor.contents(), []
    for copy, (name, _) in contents.gathered.copies.items():
        if name and name not in contents.gathered.copies:
            found.append(SecondVersion(name, contents.files[copy].data, copy, copy))
    for name in sorted(editor.changed_outside):
        own = contents.files.get(name)
        if own and not own.is_broken and (data := editor.states.of(name).overwritten(own.data)):
            title = f"what you had typed in {name}, which another program saved over"
            is_known = any(one[:2] == (name, data) for one in found)
            found += [] if is_known else [SecondVersion(name, data, title=title)]
        elif not own or not own.is_broken:
            editor.changed_outside.discard(name)
    return found


def without_copies(contents: EventContents) -> EventContents:
    copies = contents.gathered.copies
    return contents.with_files(dict.fromkeys(copies)) if copies else contents


def incoming_file(editor: Editor, version: SecondVersion) -> Incoming:
    """Return a second version of a file as `Incoming`, with the state that both came from."""
    mine = without_copies(editor.contents())
    own = mine.files[version.name]

    def with_data(data: bytes) -> EventContents:
        return mine.with_files({own.name: own.with_data(data)})

    history = editor.states.of(own.name)
    data = history.common_ancestor(own.data, version.data) if own.is_text else None
    base = with_data(data) if data is not None else None
    if base and base.files[own.name].is_broken:
        base = None
    digests = {name: digest_of(file.data) for name, file in base.files.items()} if base else {}
    incoming = incoming_version(version.title, mine, with_data(version.data), base, digests)
    incoming.spent_files += [version.copy] * bool(version.copy)
    return incoming
