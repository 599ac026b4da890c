"""Records the words in downloaded files, so that a swap slip can say which are out of date."""

from collections.abc import Collection
from dataclasses import replace
from time import time

from pydantic import BaseModel

from printgen.output.manifest import PrintRecord, SentFile


class Downloaded(BaseModel):
    """The files that were downloaded to be sent or published, with the words that they held."""

    files: dict[str, tuple[float, SentFile]] = {}  # by path, with the time
    texts: dict[str, str] = {}

    @property
    def record(self) -> PrintRecord:
        """The downloads, as a print record with only `sent` and `texts`."""
        return PrintRecord(sent=tuple(file for _, file in self.files.values()), texts=self.texts)

    def add(self, made: PrintRecord, paths: Collection[str]) -> None:
        """Record the download of `paths`, from the build whose record is `made`.

        The words of an older copy are kept too, since its readers have still seen them.
        """
        for file in (file for file in made.sent if file.path in paths):
            _, older = self.files.get(file.path, (0, file))
            words = {*older.words.split(), *file.words.split()}
            self.files[file.path] = time(), replace(file, words=" ".join(sorted(words)))
            self.texts |= {mark: made.texts[mark] for mark in words if mark in made.texts}

    def told(self, record: PrintRecord, made: float) -> None:
        """Reset the words of files downloaded before the time `made` to those in `record`.

        The build of that time has been marked as printed, and has already told of any secret that
        got out in them.
        """
        recorded = {file.path: file.words for file in record.sent}
        for path, (when, file) in self.files.items():
            if when < made:
                self.files[path] = when, replace(file, words=recorded.get(path, ""))
