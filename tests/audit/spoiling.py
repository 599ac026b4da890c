"""Auditing a folder, and doing to its PDFs what a bug or a slip of the hand might."""

from contextlib import contextmanager

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject

from printgen.audit.folder import audit
from printgen.diagnostics import Problems
from printgen.loading import load


def findings(event, folder):
    loaded = load(event, Problems())
    return list(audit(loaded.event, loaded.words, event, folder).problems)


def codes(found):
    return {diagnostic.code for diagnostic in found}


@contextmanager
def editing(path):
    writer = PdfWriter(clone_from=path)
    yield writer
    writer.write(path)


def keep_pages(path, order):
    """`order` counts from 1."""
    reader, writer = PdfReader(path), PdfWriter()
    for number in order:
        writer.add_page(reader.pages[number - 1])
    writer.write(path)


def swap_pages(path, first, second):
    order = list(range(1, len(PdfReader(path).pages) + 1))
    for one, other in zip(first, second, strict=True):
        order[one - 1], order[other - 1] = other, one
    keep_pages(path, order)


def rewrite_page(path, number, change):
    """`change` is given the page's operators, and its height."""
    with editing(path) as writer:
        page, stream = writer.pages[number - 1], DecodedStreamObject()
        stream.set_data(change(page.get_contents().get_data(), float(page.mediabox.height)))
        page[NameObject("/Contents")] = writer._add_object(stream)
