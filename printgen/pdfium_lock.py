"""The lock that every call to pdfium must hold: it is not thread-safe, even across documents."""

from threading import Lock

PDFIUM_LOCK = Lock()
