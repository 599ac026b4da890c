"""Small events written to disk and read back."""

import textwrap
from dataclasses import dataclass

from printgen.diagnostics import Problems
from printgen.model.event import Event
from printgen.model.export import export
from printgen.reading.event import read_event

STATS = "physicality: 3, influence: 3, thought: 3, hope: 3"
CAST = f"""\
characters:
  - {{name: Abbie Thorne, pronouns: she/her, player: Priya, order: Shamar, {STATS}}}
  - {{name: Carl Voss, {STATS}}}
"""


@dataclass
class Outcome:
    event: Event | None
    problems: list

    @property
    def codes(self):
        return [problem.code for problem in self.problems]

    @property
    def only(self):
        assert len(self.problems) == 1, self.problems
        return self.problems[0]

    @property
    def clean(self):
        assert self.problems == []
        return self.event

    @property
    def exported(self):
        return export(self.clean)


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)


def read_path(path, **options):
    problems = Problems()
    return Outcome(read_event(path, problems, **options), list(problems))


def read_files(folder, files, **options):
    write(folder, files)
    return read_path(folder, **options)


def read(folder, text, **options):
    return read_files(folder, {"event.yaml": textwrap.dedent(text)}, **options)


def read_with_cast(folder, text, **options):
    return read_files(folder, {"event.yaml": textwrap.dedent(text), "people.yaml": CAST}, **options)


def envelope(folder, *lines):
    """An envelope whose given lines start at line 4."""
    body = "".join(f"    {line}\n" for line in lines)
    files = {"event.yaml": f"envelopes:\n  - title: Box\n    cost: 1D\n{body}", "people.yaml": CAST}
    return read_files(folder, files)


def prose(folder, text):
    return envelope(folder, "contents: |2", *(f"  {line}" for line in text.split("\n")))
