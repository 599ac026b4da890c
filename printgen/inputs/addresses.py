"""An email address, as people type or paste one."""

import re

_ATOM = r"[A-Za-z0-9#$&'*+/=^_`{|}~-]+"
_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@(?:{_LABEL}\.)+[a-z][a-z0-9-]*[a-z0-9]")
_WRAPPED = re.compile(r"[^<>@]*<([^<>]*)>|mailto:(.*)", re.IGNORECASE)
_LONGEST = 254


def address_in(typed: str) -> str:
    """As a mail header needs it. Empty unless it is one address that any mail program takes."""
    text = typed.strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = (wrapped[1] or wrapped[2] or "").strip()
    name, _, domain = text.rpartition("@")
    # Python spells these by an old rule, which leads to another domain.
    if len(text) > _LONGEST or {*domain.lower()} & {*"ßς\u200c\u200d"}:
        return ""
    try:
        address = f"{name}@{domain.lower().encode('idna').decode()}"
    except UnicodeError:
        return ""
    return address if _ADDRESS.fullmatch(address) else ""
