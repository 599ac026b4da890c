"""Auditing a folder, and doing to its PDFs what a bug or a slip of the hand might."""

import ctypes
from contextlib import contextmanager

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject
from pypdfium2 import raw
from reportlab.pdfgen.canvas import Canvas

from printgen.audit.builds import audit
from printgen.diagnostics import Problems
from printgen.reading.loading import load


def report_on(event, folder):
    return audit(load(event, Problems()), folder)


def findings(event, folder):
    return list(report_on(event, folder).problems)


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


def retype(path, number, old, new, nth=0):
    """Changes one run of text on a page. Its font must have the new letters already."""
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        page = document[number - 1]
        letters, buffer = page.get_textpage(), (ctypes.c_ushort * 500)()

        def text_of(run):
            length = raw.FPDFTextObj_GetText(run.raw, letters.raw, buffer, 1000)
            return ctypes.string_at(buffer, length).decode("utf-16-le").strip(" \0")

        runs = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        run = [run for run in runs if text_of(run) == old][nth]
        raw.FPDFText_SetText(run.raw, (ctypes.c_ushort * (len(new) + 1))(*map(ord, new)))
        page.gen_content()
        document.save(path)


def stamp(folder, text):
    canvas = Canvas(str(folder / "stamp.pdf"))
    for number, line in enumerate(text.split("\n")):
        canvas.drawString(60, 90 - 14 * number, line)
    canvas.save()
    return PdfReader(folder / "stamp.pdf").pages[0]
