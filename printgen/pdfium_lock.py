"""pdfium is not thread-safe, even across documents, so whatever calls it holds this lock."""

from threading import Lock

PDFIUM_LOCK = Lock()
