"""Where phones find the Narrator's site: at its `site`, or by a name on the local network."""

import hashlib
import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from printgen.diagnostics import Hint, Problems
from printgen.inputs.nodes import Scalar
from printgen.text.odd_characters import one_line
from printgen.text.spelling import quoted

_LOCAL_NAME = re.compile("printgen-[0-9a-f]{4}")
# Above every port that browsers block, and below those that systems hand out by themselves.
_PORTS = range(20_000, 30_000)
_INDEX_PAGE = re.compile(r"([^/]/)index\.(?:html?|php)/*$", re.IGNORECASE)
_OTHER_PAGE = re.compile(r"\.(?:html?|php|aspx?)/*$", re.IGNORECASE)
_THIS_COMPUTER = re.compile(r"(.*\.)?localhost(\.localdomain)?|127(\.\d+){1,3}")
_FILE_SHARING = re.compile(
    r"(drive|docs)\.google\.com|onedrive\.live\.com|1drv\.ms|drive\.proton\.me|we\.tl|mega\.nz"
    r"|(.*\.)?(dropbox|sharepoint|icloud|box|wetransfer)\.com|(www\.)?(github|gitlab)\.com"
)
_TWO_WAYS = (
    "leave it out, and {} will serve the pages on the night; "
    "or give an address on a web host, such as GitHub Pages"
)


def local_name(event_id: str, on_paper: str) -> str:
    """Return the event's name on the local network, such as `printgen-3fa9`.

    One that may be on paper is kept, so that a new title spoils no printed code.
    """
    if _LOCAL_NAME.fullmatch(on_paper):
        return on_paper
    return f"printgen-{hashlib.sha256(event_id.encode()).hexdigest()[:4]}"


def local_port(name: str) -> int:
    """Return the port that goes with an event's name on the local network."""
    return _PORTS[int(name[-4:], 16) % len(_PORTS)]


def local_address(name: str) -> str:
    return f"http://{name}.local:{local_port(name)}/"


def web_address(site: Scalar, problems: Problems) -> str:
    """Return the web address of the site's folder, and report one that is unfit for QR codes."""
    address, host = one_line(site.text), ""
    try:
        parts = urlsplit(address)
        host = (parts.hostname or "").rstrip(".")
        is_web = parts.scheme in ("http", "https") and bool(host) and parts.port != 0
        is_web &= parts.username is None
    except ValueError:
        is_web = False
    if reason := _why_no_phone_opens(host):
        ways = Hint(_TWO_WAYS.format("`printgen tonight`"), _TWO_WAYS.format("Tonight"))
        problems.error("bad-site", f"{quoted(address)} {reason}", site.location, ways)
        return ""
    if not address or (is_web and len(address) <= 200 and not re.search(r'[\s<>"\\?#]', address)):
        folder = _INDEX_PAGE.sub(r"\1", address)
        if _OTHER_PAGE.search(urlsplit(folder).path):
            message = f"{quoted(address)} looks like a page, so the QR codes would lead nowhere"
            hint = "give the address of the folder that holds the site's index.html"
            problems.warn("bad-site", message, site.location, hint)
        return folder
    message = f"{quoted(address)} is not the web address of a folder"
    hint = "write a short address with no ? or #, such as https://example.org/vigil/"
    problems.error("bad-site", message, site.location, hint)
    return ""


def _why_no_phone_opens(host: str) -> str:
    is_own = bool(_THIS_COMPUTER.fullmatch(host))
    with suppress(ValueError):
        is_own = ip_address(host).is_loopback or ip_address(host).is_unspecified
    if is_own:
        return "is this computer's own address, which a phone cannot open"
    if _FILE_SHARING.fullmatch(host):
        return "is a file-sharing folder and not a web host, so a phone would not show the pages"
    return ""
