"""Who is answered, and with what. Each test covers every route, whoever declared it."""

import re
import socket
from http.client import HTTPConnection

import httpx
import pytest

from printgen.app.screens import EVENT_ROUTES, START_ROUTES
from printgen.app.server import listen
from printgen.app.workspace import Workspace
from tests.app.running import running, small_event


def calls(routes, prefix):
    return [
        ("POST" if "POST" in route.methods else "GET", prefix + re.sub(r"{.*?}", "1", route.path))
        for group in routes
        for route in group.declared
    ]


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guard")
    with running(Workspace(folder / "own")) as app:
        client = app.open(small_event(folder / "event"))
        client.settled()
        yield client


@pytest.fixture(scope="module")
def every_call(opened):
    paths = "/", f"/event/{opened.id}/", "/static/main.js", "/help/guide/README.md"
    pages = [("GET", path) for path in paths]
    return pages + calls([START_ROUTES], "/api") + calls(EVENT_ROUTES, f"/event/{opened.id}/api")


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_an_answer_is_sent_without_waiting_to_fill_a_packet():
    with listen(0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("key", [None, "", "wrong", "é"])
def test_nothing_is_answered_without_the_key(opened, every_call, key):
    with httpx.Client(base_url=opened.http.base_url, trust_env=False, verify=False) as stranger:
        for method, path in every_call:
            answer = stranger.request(method, path, params={} if key is None else {"key": key})
            assert (answer.status_code, "Set-Cookie" in answer.headers) == (403, False), path
        assert stranger.get(f"/site/{key or 'x'}/").status_code == 404


def test_the_cookie_which_other_ports_get_opens_the_pages_and_no_route(opened, every_call):
    with httpx.Client(base_url=opened.http.base_url, trust_env=False, verify=False) as browser:
        cookie = browser.get(opened.address).headers["Set-Cookie"]
        assert len(opened.server.key) >= 32 and opened.server.key not in cookie
        assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
        [held] = browser.cookies.values()
        for method, path in every_call:
            answer = browser.request(method, path, params={"key": held, "access": held})
            assert answer.status_code == (403 if "/api/" in path else 200), path


def test_a_link_to_a_new_tab_works_as_webkit_sends_it_but_only_with_the_key(opened):
    path, key = f"/event/{opened.id}/api/print/calibration.pdf", {"access": opened.server.key}
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    with httpx.Client(base_url=opened.http.base_url, trust_env=False, headers=headers) as browser:
        assert browser.get(path).status_code == 403
        assert browser.post("/api/still-open", params=key).status_code == 403
        shown = browser.get(path, params=key)
    assert shown.content.startswith(b"%PDF")
    assert shown.headers["Content-Security-Policy"] == "frame-ancestors 'none'"


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "example.org"),
        ("Host", "example.org:{port}"),
        ("Host", "localhost.example.org:{port}"),
        ("Host", "127.0.0.1:{port}.example.org"),
        ("Host", "localhost:1"),
        ("Host", ""),
        ("Origin", "https://example.org"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ],
)
def test_other_sites_are_refused_even_with_the_key(opened, every_call, header, value):
    headers, key = {header: value.format(port=opened.server.port)}, {"key": opened.server.key}
    for method, path in every_call:
        answer = opened.http.request(method, path, params=key, headers=headers)
        assert answer.status_code == 403, path
        assert answer.text.startswith("printgen answers only its own page")


def test_it_answers_to_localhost(opened):
    headers = {"Host": f"LOCALHOST:{opened.server.port}"}
    assert opened.http.get("/", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "target",
    [
        "/event.yaml",
        "/static/%2e%2e/server.py",
        "/static/..%2fserver.py",
        "/static/..%5cserver.py",
        "/fonts/..%2ftheme.yaml",
        "/help/..%2fREADME.md",
        "/help/pictures/draw.py",
        "{site}..%2fevent.yaml",
        "{site}{event}/event.yaml",
        "/api/download?view=file/event.yaml&name=",
        "/api/download?view=file/../event.yaml&name=",
        "/api/download?view=file/{event}/event.yaml&name=",
        "/api/download?view=file/manifest.json&name=",
        "/api/download?view=%00",
        "/api/download",
        f"/api/picture/{'0' * 32}/96",
        "/api/picture/{picture}/99999",
    ],
)
def test_it_serves_nothing_but_its_own_output(opened, target):
    [picture, *_] = opened.pictures("envelopes/ledger").values()
    site, event = opened.ask("contents")["site"], opened.session.path.as_posix()
    path = target.format(site=site, event=event, picture=picture)
    answer = opened.http.get(path.replace("/api/", f"/event/{opened.id}/api/"))
    assert answer.status_code == 404


def test_no_answer_may_be_stored_framed_or_borrowed_and_nothing_may_be_fetched(opened):
    answers = [opened.http.get(path) for path in ("/", "/api/start", "/nothing")]
    answers += opened.download("file/start-here.pdf"), opened.http.put("/")
    assert [answer.status_code for answer in answers] == [200, 200, 404, 200, 405]
    for answer in answers:
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
        allowed = {"'none'", "'self'", "blob:", "'script'"}
        assert sources <= allowed
        assert answer.headers["Cache-Control"] == "no-store"
        assert answer.headers["Cross-Origin-Resource-Policy"] == "same-origin"


def test_every_upload_is_bounded(opened, every_call):
    for path in (path for method, path in every_call if method == "POST"):
        connection = HTTPConnection("127.0.0.1", opened.server.port)
        headers = {"Content-Length": str(300_000_000)}
        connection.request("POST", f"{path}?key={opened.server.key}", headers=headers)
        assert connection.getresponse().status == 413, path
        connection.close()


def test_an_upload_that_does_not_say_its_size_is_bounded_too(opened):
    answer = opened.http.post("/api/new", content=(b" " * 700_000 for _ in range(3)))
    assert (answer.status_code, answer.json()["message"]) == (
        413,
        "That is over the limit of 2 MB.",
    )
