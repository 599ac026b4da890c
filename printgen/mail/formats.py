"""Formats a letter as a mail program's draft, and all of them as a table for a mail merge."""

import csv
from collections.abc import Mapping, Sequence
from email.header import Header
from email.mime.application import MIMEApplication
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from email.utils import formataddr
from io import StringIO

from printgen.mail.letters import Letter
from printgen.model.parsing.ids import slug

_COLUMNS = ("email", "player", "character", "subject", "message", "costume", "attachment")
_FORMULA_STARTS = (*"=+-@", *"\uff1d\uff0b\uff0d\uff20")  # and their full-width forms
_LONGEST_PLAIN = 200
_LONGEST_ENCODED_LINE = 76


def draft(letter: Letter, pdf: bytes) -> bytes:
    """Return a letter as an unsent .eml file, with the PDF attached.

    It has no sender, date or id, which the mail program gives it as it is sent.
    """
    mail, name = MIMEMultipart(boundary="=_printgen_="), letter.person.player
    to = letter.address
    mail["To"] = formataddr((name, to)) if _is_plain(name) else f"{_encoded(name, 'To')}\n <{to}>"
    subject = letter.subject
    mail["Subject"] = subject if _is_plain(subject) else _encoded(subject, "Subject")
    # Outlook, Apple Mail and Thunderbird each have their own mark of an unsent message.
    mail["X-Unsent"] = "1"
    mail["X-Uniform-Type-Identifier"] = "com.apple.mail-draft"
    mail["X-Mozilla-Draft-Info"] = "internal/draft; vcard=0; receipt=0; DSN=0; uuencode=0"
    mail.attach(MIMEText(f"{letter.message}\n".replace("\n", "\r\n"), "plain", "utf-8"))
    attachment = MIMEApplication(pdf, "pdf")
    # Named after the character and not their id, which is for the storytellers' eyes.
    file_name = f"{slug(letter.person.name)}.pdf"
    attachment.add_header("Content-Disposition", "attachment", filename=file_name)
    mail.attach(attachment)
    return mail.as_bytes(policy=mail.policy.clone(linesep="\r\n", max_line_length=0))


def _is_plain(text: str) -> bool:
    """Return whether a text can go in a header without being encoded.

    One with `=?` cannot, since in a header that starts a code for any characters at all.
    """
    return text.isascii() and text.isprintable() and "=?" not in text and len(text) < _LONGEST_PLAIN


def _encoded(text: str, header: str) -> str:
    """Return a header's text as encoded words, on lines that are short enough for RFC 2047."""
    return Header(text, "utf-8", _LONGEST_ENCODED_LINE, header).encode()


def merge_table(letters: Sequence[Letter], pdfs: Mapping[str, str]) -> bytes:
    """Return the letters as a CSV file for a mail merge.

    `pdfs` has each person's path, by id. The file starts with the byte order mark by which Excel
    knows UTF-8.
    """
    text = StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS)
    for one in letters:
        who = one.address, one.person.player, one.person.name
        cells = (*who, one.subject, one.message, one.costume, pdfs[one.person.id])
        # The apostrophe stops a spreadsheet from running the cell as a formula.
        table.writerow(f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig", "replace")
