"""Checks `jobs/` against the files that have been audited, page by page."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader, PdfWriter

from printgen.audit.build_reader import BuildReader
from printgen.audit.findings import Finding, about
from printgen.audit.page_text import TextRun, read_pages
from printgen.audit.reading import FileText
from printgen.disk import OutputError
from printgen.output.manifest import Manifest, OutputFile
from printgen.pieces.registry import FILES

JOBS = "jobs/"
_CODE = "wrong-job"
_PRINTED = {file.path for file in FILES.values() if file.printed}
_CATALOGUE = {"/Type", "/Pages", "/Outlines", "/Lang", "/ViewerPreferences"}

Inspect = Callable[[str, FileText], Iterator[Finding]]  # searches what anyone may see for leaks


def check_jobs(
    folder: Path,
    manifest: Manifest,
    at_fault: Collection[str],
    inspect: Inspect,
    reader: BuildReader,
) -> Iterator[Finding]:
    """Report jobs that lack a page, have one too many, or mix the storytellers' with others.

    Files that are `at_fault` have been reported already, so they are not compared.
    """
    listed = {file.path: file for file in manifest.files}
    jobs = [file for file in manifest.files if file.path.startswith(JOBS)]
    times = Counter(part for job in jobs for part in job.parts)
    for path in sorted(times.keys() | (_PRINTED & listed.keys()) if jobs else ()):
        due = int(path in _PRINTED and path in listed)
        if times[path] != due:
            message = f"the jobs in {folder / JOBS} hold {path} {times[path]} times, and not {due}"
            yield about(str(folder / path), _CODE, message)
    for job in jobs:
        shown = str(folder / job.path)
        if len({part.startswith("storyteller/") for part in job.parts}) > 1:
            yield about(shown, _CODE, f"{shown} mixes the storytellers' papers with the players'")
        elif not (folder / job.path).is_file():
            yield about(shown, "missing-file", f"{shown} is missing")
        elif listed.keys() >= set(job.parts):
            try:
                yield from _check_pages(folder, job, listed, at_fault, inspect, reader)
            except OutputError:  # the second process has died, which is no fault of the file
                raise
            except Exception:  # a damaged PDF fails anywhere in pypdf's parser
                yield about(shown, "unreadable-file", f"{shown} cannot be read: it is damaged")


def _check_pages(
    folder: Path,
    job: OutputFile,
    listed: Mapping[str, OutputFile],
    at_fault: Collection[str],
    inspect: Inspect,
    reader: BuildReader,
) -> Iterator[Finding]:
    shown, joined = str(folder / job.path), reader.digests(folder / job.path)
    if len(joined.pages) != job.pages:
        message = f"{shown} has {len(joined.pages)} pages, but was built with {job.pages}"
        yield about(shown, _CODE, message)
        return
    # Only the storytellers' job has covers: a sheet at its end, and perhaps one at its start.
    spare = job.pages - sum(listed[part].pages for part in job.parts)
    sheet = (1 + joined.sides.startswith("/Duplex")) * job.parts[0].startswith("storyteller/")
    if spare not in (sheet, 2 * sheet):
        yield about(shown, _CODE, f"{shown} does not hold each page of its files once")
        return
    start = first = spare - sheet
    for path in job.parts:
        own = joined.pages[start : start + listed[path].pages]
        if path not in at_fault:
            source = reader.digests(folder / path)
            if wrong := [n for n, page in enumerate(own) if [page] != source.pages[n : n + 1]]:
                said = f"page {start + wrong[0] + 1} is not page {wrong[0] + 1} of {path}"
                yield about(shown, _CODE, f"{shown}, {said}")
            elif source.sides != joined.sides:
                yield about(shown, _CODE, f"{shown} is not set for the same sides as {path}")
        start += listed[path].pages
    pdf = PdfReader(BytesIO((folder / job.path).read_bytes()))
    if pdf.root_object.keys() - _CATALOGUE:
        yield about(shown, _CODE, f"{shown} holds something that the build did not put there")
    yield from inspect(shown, _outside(pdf, [*range(first), *range(start, job.pages)]))


def _outside(job: PdfReader, covers: list[int]) -> FileText:
    """Return the words that a job has besides its files': its covers, title and bookmarks."""
    pages: list[list[TextRun]] = []
    if covers:
        writer = PdfWriter()
        for number in covers:
            writer.add_page(page=job.pages[number])
        writer.write(data := BytesIO())
        pages = read_pages(data.getvalue())
    unseen = [("the file's properties", str(text)) for text in (job.metadata or {}).values()]
    marks = (mark for mark in job.outline if not isinstance(mark, list))
    return FileText(pages, [*unseen, *(("a bookmark", str(mark.title)) for mark in marks)])
