"""The routes of what is sent to players: the brochure, and then their drafts."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from pydantic import BaseModel, RootModel
from starlette.responses import Response

from printgen.app.event_editor import editing
from printgen.app.players.drafts import Drafts, MailView
from printgen.app.printing import downloads
from printgen.app.routing import Call, Refusal, Routes, file_response
from printgen.casting.saving import give_address
from printgen.inputs.addresses import address_in
from printgen.mail.letters import PHRASES
from printgen.reading.default_words import default_words
from printgen.theme.words_file import unknown_blanks

routes = Routes()


class Wording(RootModel[dict[str, str]]):
    """Some of the email's phrases."""


class NewAddress(BaseModel):
    part: str
    player: str
    address: str


@contextmanager
def _drafts(call: Call) -> Iterator[Drafts]:
    """Yield the current run's drafts, with their lock held."""
    drafts = call.session.part(Drafts, call.session.live.current_run())
    with drafts.builds.lock:
        yield drafts


@routes.get("/mail")
def overview(call: Call) -> MailView:
    with _drafts(call) as drafts:
        return drafts.shown()


@routes.post("/mail/write")
def write(call: Call) -> MailView:
    with _drafts(call) as drafts:
        drafts.write()
        return drafts.shown()


@routes.post("/mail/wording")
def reword(call: Call, asked: Wording) -> None:
    """Save new wording for the given phrases of the email. An empty one goes back to the usual."""
    given = asked.root
    new = {f"mail.{key}": given[key].strip() for key in PHRASES if key in given}
    for key, text in new.items():
        for unknown in unknown_blanks(key, text, default_words()):
            raise Refusal(f"There is no blank {unknown}.", "Use one of those that are listed.")
    with editing(call.session) as editor:
        own = editor.contents().entry("words").values.get("words", [])
        pairs = {pair[0]: pair[1] for pair in own} | new
        editor.set("words", {"words": [[key, text] for key, text in pairs.items() if text]})


@routes.post("/mail/address")
def set_address(call: Call, asked: NewAddress) -> None:
    """Save the address of a part's player, as long as that is still the one who was shown."""
    event = call.snapshot().event
    if not (address := address_in(asked.address)):
        raise Refusal("That is not one email address.", "Write one such as jo@example.org.")
    if asked.part not in event.people or event.people[asked.part].player != asked.player:
        raise Refusal("The cast has changed.", "Look at the list again.", HTTPStatus.CONFLICT)
    with editing(call.session) as editor:
        give_address(editor, event, asked.part, address)


@routes.get("/mail/file")
def file(call: Call) -> Response:
    """Send the draft called `name`, or with no name a zip of the whole mail folder."""
    with _drafts(call) as drafts:
        files = drafts.files(name := call.query.get("name", ""))
        if name:
            return file_response(files[name], name, "message/rfc822")
        return file_response(*downloads.zipped(drafts.builds.plan_or_refuse(), "mail", files))


@routes.get("/mail/brochure")
def brochure(call: Call) -> Response:
    with _drafts(call) as drafts:
        return file_response(*downloads.brochure_pdf(drafts.builds))
