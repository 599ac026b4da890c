"""Reads an email address in the ways that people type or paste one."""

import re

_ATOM = r"[A-Za-z0-9#$&'*+/=^_`{|}~-]+"
_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@(?:{_LABEL}\.)+[a-z][a-z0-9-]*[a-z0-9]")
_WRAPPED = re.compile(r"[^<>@]*<([^<>]*)>|mailto:(.*)", re.IGNORECASE)
_LONGEST = 254


def address_in(typed: str) -> str:
    """Return the address in the typed text, as a mail header needs it.

    Returns "" unless the text is one address that any mail program takes.
    """
    text = typed.strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = (wrapped[1] or wrapped[2] or "").strip()
    name, _, domain = text.rpartition("@")
    # Python encodes these characters by an old rule (IDNA 2003), which leads to another domain.
    if len(text) > _LONGEST or {*domain.lower()} & {*"ßς\u200c\u200d"}:
        return ""
    try:
        address = f"{name}@{domain.lower().encode('idna').decode()}"
    except UnicodeError:
        return ""
    return address if _ADDRESS.fullmatch(address) else ""
