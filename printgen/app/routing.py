"""Lets a screen declare its routes, and turns their answers and errors into responses.

Each route says which modes may use it, and how large a body it takes.
"""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from http import HTTPStatus
from time import monotonic
from traceback import format_exception
from typing import Any, Literal, NamedTuple, TypeVar, Unpack, get_type_hints
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printgen.app.faults import Fault
from printgen.app.live.snapshot import Snapshot
from printgen.app.modes import Mode
from printgen.app.problems import Problem
from printgen.app.session import Session
from printgen.app.workspace import Workspace
from printgen.disk import OutputError
from printgen.editing.errors import EditError, MissingError, Question, as_sentence

Handler = TypeVar("Handler", bound=Callable[..., object])

_USUAL_BYTES = 2_000_000


class RefusalDetails(Question, total=False):
    """The extra data that may be sent with a refusal's message and hint."""

    problems: list[Problem]
    result: Literal["passed", "omissions", "failed"]  # of the audit
    faults: list[Fault]  # which a storyteller may accept, and then ask again
    details: str


class RefusalReply(RefusalDetails):
    message: str
    hint: str


class Refusal(Exception):
    """A request that was not carried out. The browser shows `message` and `hint`."""

    def __init__(
        self,
        message: str,
        hint: str = "",
        status: int = HTTPStatus.BAD_REQUEST,
        **more: Unpack[RefusalDetails],
    ) -> None:
        super().__init__(message)
        self.hint = hint
        reply: RefusalReply = {"message": message, "hint": hint, **more}
        self.response = json_response(reply, status)


class Signature(NamedTuple):
    """A route's types, from which the front end's are generated. `body` is None if not JSON."""

    method: str
    path: str
    body: type[BaseModel] | None
    reply: Any


@dataclass(frozen=True)
class Call:
    """One request as a handler gets it, with the workspace and the open event that it is for."""

    workspace: Workspace
    query: QueryParams
    params: dict[str, Any]
    body: bytes
    _session: Session | None

    @property
    def session(self) -> Session:
        assert self._session, "the start page's routes have no event"
        return self._session

    def snapshot(self) -> Snapshot:
        """Return the event with every save so far, or refuse if it cannot be read at all."""
        if snapshot := self.session.live.current_snapshot():
            return snapshot
        raise Refusal("The event cannot be read.", "Mend its errors first.", HTTPStatus.CONFLICT)


class Routes:
    """Declares routes, which are an open event's unless `of_event` is false.

    A handler runs in a worker thread. It takes the `Call`, and as `asked` a model of the request's
    JSON if it has any. It returns a `Response`, or a reply of the type that it is annotated with.
    """

    def __init__(self, of_event: bool = True) -> None:
        self._of_event = of_event
        self.declared: list[Route] = []
        self.signatures: list[Signature] = []

    def get(
        self, path: str, modes: Collection[Mode] = (Mode.FULL,)
    ) -> Callable[[Handler], Handler]:
        """Return a decorator that declares a GET route, whose handler must change nothing."""
        return lambda handler: self._add("GET", path, handler, modes, 0)

    def post(
        self, path: str, modes: Collection[Mode] = (Mode.FULL,), most_bytes: int = _USUAL_BYTES
    ) -> Callable[[Handler], Handler]:
        """Return a decorator that declares a POST route, with a body of up to `most_bytes`."""
        return lambda handler: self._add("POST", path, handler, modes, most_bytes)

    def _add(
        self, method: str, path: str, handler: Handler, modes: Collection[Mode], most_bytes: int
    ) -> Handler:
        types = get_type_hints(handler, include_extras=True)
        self.signatures.append(Signature(method, path, types.get("asked"), types["return"]))

        async def endpoint(request: Request) -> Response:
            workspace: Workspace = request.app.state.workspace
            session = None
            try:
                if self._of_event:
                    id = request.path_params["event"]
                    session = await run_in_threadpool(_session, workspace, id, modes)
                body = await _body(request, most_bytes)
                call = Call(workspace, request.query_params, request.path_params, body, session)
                return await run_in_threadpool(_answer, handler, call, types.get("asked"))
            except Refusal as refusal:
                return refusal.response
            except Exception as error:
                return _failure(error, session is not None and session.mode is Mode.PRINT)

        self.declared.append(Route(path, endpoint, methods=[method]))
        return handler


def json_response(document: object, status: int = HTTPStatus.OK) -> Response:
    """Return a JSON response in ASCII, since a file's name may hold what UTF-8 cannot."""
    return Response(json.dumps(document), status, media_type="application/json")


def file_response(data: bytes, name: str, media_type: str, inline: bool = False) -> Response:
    """Return a response that downloads a file, or with `inline` shows it in the browser."""
    how = f"{'inline' if inline else 'attachment'}; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": how}
    if inline:  # WebKit's viewer obeys the page's policy, and under the app's it cannot draw itself
        headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return Response(data, media_type=media_type, headers=headers)


def _session(workspace: Workspace, id: str, modes: Collection[Mode]) -> Session:
    """Return an event's session, or refuse if the event is gone or is open in another mode."""
    session = workspace.session(id)
    if session is None:
        message = "This event is no longer where it was."
        raise Refusal(message, "Open it again from the start page.", HTTPStatus.GONE)
    if session.mode not in modes:
        message = "That cannot be done with an event open for printing alone."
        raise Refusal(message, "", HTTPStatus.FORBIDDEN)
    session.last_used = monotonic()
    return session


async def _body(request: Request, most: int) -> bytes:
    """Read a request's body, or refuse as soon as it is over `most` bytes."""
    message = f"That is over the limit of {most / 1_000_000:g} MB."
    too_large = Refusal(message, "Use a smaller file.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    if int(request.headers.get("Content-Length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


def _answer(handler: Callable[..., object], call: Call, model: type[BaseModel] | None) -> Response:
    """Call a handler, with the body parsed as `model` if there is one, and return its response."""
    try:
        asked = [model.model_validate_json(call.body)] if model else []
    except ValidationError as error:
        raise Refusal("The app did not understand that request.", "Reload the page.") from error
    answer = handler(call, *asked)
    return answer if isinstance(answer, Response) else json_response(answer)


def _failure(error: Exception, spoiler_free: bool) -> Response:
    """Turn an exception into a refusal's response. `spoiler_free` leaves out the traceback."""
    if isinstance(error, EditError):
        status = HTTPStatus.NOT_FOUND if type(error) is MissingError else HTTPStatus.CONFLICT
        return Refusal(error.message, error.hint, status, **error.question).response
    if isinstance(error, OutputError):
        hint = as_sentence(error.hint)
        return Refusal(f"{error.message}.", hint, HTTPStatus.CONFLICT).response
    return Refusal(
        f"printgen itself failed ({type(error).__name__}).",
        "Try again, and please report this.",
        HTTPStatus.INTERNAL_SERVER_ERROR,
        details="" if spoiler_free else "".join(format_exception(error)),
    ).response
