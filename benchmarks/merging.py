"""Times the review and the taking of a co-writer's version, when each has changed half the people.

python benchmarks/merging.py
"""

import shutil
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from events import write_event

from printgen.app.garbage import sweeping_at_rest
from printgen.app.reviewing.views import review_view
from printgen.bundle import EXAMPLES
from printgen.editing.changes import with_edits
from printgen.editing.editor import Editor
from printgen.merging.applying import Choices
from printgen.merging.arrivals import Instructions, OtherEvent
from printgen.merging.shared_states import note_sending


def add_paragraphs(editor: Editor, step: int, template: str) -> None:
    people = list(editor.contents().of("characters"))[::step]
    edits = {one.key: {"background": template.format(one.values["background"])} for one in people}
    editor.change("writing", lambda contents: with_edits(contents, edits))


def merge_once(source: Path, scratch: Path) -> tuple[float, float]:
    mine = Editor(shutil.copytree(source, scratch / "mine"), scratch / "own")
    contents = mine.contents()
    note_sending(contents, {name: file.data for name, file in contents.files.items()})
    theirs = Editor(shutil.copytree(mine.event, scratch / "theirs"))
    add_paragraphs(mine, 2, "{}\n\nThen the tide turned.")
    add_paragraphs(theirs, 2, "It began in fog.\n\n{}")
    start, used = perf_counter(), process_time()
    arrival = OtherEvent("theirs", theirs.event)
    review_view(arrival.review(mine, Instructions()), Choices())
    arrival.take(mine, arrival.review(mine, Instructions()), Choices())
    times = perf_counter() - start, process_time() - used
    story = next(mine.contents().of("characters")).values["background"]
    assert story.startswith("It began in fog.") and story.endswith("Then the tide turned.")
    return times


with tempfile.TemporaryDirectory() as folder, sweeping_at_rest():  # as in the app
    write_event(large := Path(folder, "large"), 300)
    for name, event in (("The example", EXAMPLES / "parlor"), ("300 characters", large)):
        runs = [merge_once(event, Path(folder, f"{name} {number}")) for number in range(3)]
        wall, processor = map(median, zip(*runs, strict=True))
        print(f"{name:<15} {wall:.2f} s, of which the processor worked {processor:.2f} s")
