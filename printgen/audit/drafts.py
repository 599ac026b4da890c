"""Checks that each draft in `mail/` takes one player's own PDF to them alone.

The rows of the mail-merge table are checked in the same way.
"""

import csv
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email import message_from_bytes, policy
from email.utils import getaddresses
from io import StringIO
from pathlib import Path

from printgen.audit.audiences import ON_PAPER, player
from printgen.audit.findings import Finding, about, leaks
from printgen.audit.leak_search import excerpts
from printgen.audit.leaks import Secrets
from printgen.diagnostics import Hint
from printgen.inputs.addresses import address_in
from printgen.model.event import Event
from printgen.output.drafts import MERGE, draft_name

WRITE_AGAIN = Hint(
    "do not send it; write the drafts again with `printgen mail`",
    "do not send it; write the drafts again",
)
_RECIPIENTS = ("to", "cc", "bcc", "resent-to", "resent-cc", "resent-bcc")


def drafts_in(folder: Path) -> list[Path]:
    """Return the folder's `.eml` files and its mail-merge table."""
    with suppress(OSError):
        return sorted(p for p in folder.iterdir() if p.suffix.lower() == ".eml" or p.name == MERGE)
    return []


class DraftReader:
    """Checks the recipients, words and attachment of each draft.

    `players` gives each player's id by the path of their PDF. The PDFs' own contents are audited
    separately.
    """

    def __init__(self, event: Event, secrets: Secrets, players: Mapping[str, str]) -> None:
        self._people, self._secrets, self._players = event.people, secrets, players
        self._addresses = {one.character: address_in(one.email) for one in event.cast}
        self._pdfs = {draft_name(path): path for path in players}

    def read(self, file: Path) -> Iterator[Finding]:
        """Yield what is wrong with one draft, or with the mail-merge table."""
        try:
            if not file.is_file():
                raise OSError
            yield from list(self._table(file) if file.name == MERGE else self._draft(file))
        except (OSError, ValueError, LookupError, csv.Error):
            yield about(str(file), "unreadable-file", f"{file} cannot be read", WRITE_AGAIN)

    def _draft(self, file: Path) -> Iterator[Finding]:
        mail = message_from_bytes(file.read_bytes(), policy=policy.default)
        parts = [part for part in mail.walk() if not part.is_multipart()]
        texts = [str(value) for name, value in mail.items() if name.lower() == "subject"]
        texts += (part.get_content() for part in parts if part.get_content_maintype() == "text")
        to = [value for name, value in mail.raw_items() if name.lower() in _RECIPIENTS]
        addresses = [address for _, address in getaddresses([" ".join(v.split()) for v in to])]
        pdf = self._pdfs.get(file.name, "")
        yield from self._letter(file, str(file), pdf, addresses, texts)
        attached = [p.get_content() for p in parts if p.get_content_maintype() != "text"]
        own = file.parent / pdf
        if pdf and not (own.is_file() and attached == [own.read_bytes()]):
            message = f"{file} does not carry {self._people[self._players[pdf]].name}'s PDF alone"
            yield about(str(file), "wrong-draft", message, WRITE_AGAIN)

    def _table(self, file: Path) -> Iterator[Finding]:
        rows = csv.DictReader(
            StringIO(file.read_bytes().decode("utf-8-sig"), newline=""), restval=""
        )
        for number, row in enumerate(rows, 2):
            address, attached = row.pop("email"), row.pop("attachment")
            ending = "/" + attached.replace("\\", "/")
            pdf = next((path for path in self._players if ending.endswith(f"/{path}")), "")
            where, named = f"{file}, row {number},", file.parent / attached
            # If the folder has been copied, the table still names the files of the first one.
            if pdf and named.is_file() and named.read_bytes() != (file.parent / pdf).read_bytes():
                message = f"{where} attaches a different PDF, from another folder"
                yield about(str(file), "wrong-draft", message, WRITE_AGAIN)
            if address != self._addresses.get(self._players.get(pdf, "")):
                address = address.removeprefix("'")  # added to stop it being read as a formula
            texts = [str(cell) for cell in row.values()]
            yield from self._letter(file, where, pdf, [address], texts)

    def _letter(
        self, file: Path, where: str, pdf: str, addresses: list[str], texts: list[str]
    ) -> Iterator[Finding]:
        if not (owner := self._players.get(pdf)):
            message = f"{where} is not for anyone who is playing"
            yield about(str(file), "wrong-draft", message, "do not send it; delete it")
            return
        if addresses != [self._addresses.get(owner) or None]:
            message = f"{where} is not addressed to {self._people[owner].name}'s player alone"
            yield about(str(file), "wrong-draft", message, WRITE_AGAIN)
        lines = (line for text in texts for line in text.splitlines())
        viewers = ON_PAPER | {player(owner)}
        found = (one for line in lines for one in excerpts(self._secrets, line, viewers))
        yield from leaks(str(file), found, where=where)
