"""What is sent or published, as it was last downloaded, so that a slip can tell of it."""

from collections.abc import Collection
from dataclasses import replace
from time import time

from pydantic import BaseModel

from printgen.output.manifest import PrintRecord, SentFile


class Downloaded(BaseModel):
    files: dict[str, tuple[float, SentFile]] = {}  # by path, with the time
    texts: dict[str, str] = {}

    @property
    def record(self) -> PrintRecord:
        return PrintRecord(sent=tuple(file for _, file in self.files.values()), texts=self.texts)

    def add(self, made: PrintRecord, paths: Collection[str]) -> None:
        """Those of a build's files. A newer copy does not unsay the words of an older."""
        for file in (file for file in made.sent if file.path in paths):
            _, older = self.files.get(file.path, (0, file))
            words = {*older.words.split(), *file.words.split()}
            self.files[file.path] = time(), replace(file, words=" ".join(sorted(words)))
            self.texts |= {mark: made.texts[mark] for mark in words if mark in made.texts}

    def told(self, record: PrintRecord, made: float) -> None:
        """The build `made` then has told of any secret that was out, and is now in `record`."""
        recorded = {file.path: file.words for file in record.sent}
        for path, (when, file) in self.files.items():
            if when < made:
                self.files[path] = when, replace(file, words=recorded.get(path, ""))
