"""Slips of the thumb, new scans, large text and hosts that tidy addresses."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from printgen.prose.tree import Figure, Image, Span, Table
from printgen.prose.wording import Words
from tests.reference.pages import IMAGES
from tests.site.phone import A_PAUSE, WORDS, fate, publish, roll, tap, wait

pytestmark = pytest.mark.slow


def dice_shown(page):
    return page.locator(".tray button").count()


def test_more_danger_dice_than_were_asked_for_are_remarked(visit):
    page = visit()
    tap(page, "[value=fray]")
    roll(page, [2], [6])
    assert page.inner_text("#advice") == ""
    roll(page, [], [6, 1])
    assert "2 more danger dice than" in page.inner_text("#advice")


def test_a_new_scan_starts_a_new_roll_and_a_tab_does_not(visit):
    first = visit("soft/index.html")
    roll(first, [2], [6])
    tap(first, "nav a:nth-child(2)")
    first.wait_for_url("**/hard/index.html")
    assert dice_shown(first) == 2
    scanned = first.context.new_page()
    scanned.goto(first.url)
    assert (dice_shown(scanned), fate(scanned)) == (0, 1)
    tap(scanned, "#undo")
    assert (dice_shown(scanned), fate(scanned)) == (2, 1)


def test_a_die_tapped_minutes_later_starts_a_new_roll(visit):
    page = visit()
    roll(page, [2], [6])
    wait(page, 5 * 60_000)
    roll(page, [6])
    assert (dice_shown(page), fate(page), page.inner_text("#outcome")) == (1, 1, "Hit")


@pytest.mark.parametrize("between", [".tick span", "#spend", "#more", '.danger [data-face="2"]'])
def test_no_later_tap_joins_a_new_roll_to_an_old_one_and_loses_its_fate(visit, between):
    page = visit()
    tap(page, "#more", "#more", "#more")
    roll(page, [2], [6, 6])
    wait(page, 121_000)
    tap(page, between)
    roll(page, [6])
    assert page.locator("#hero-tray button").count() == 1
    assert fate(page) == (1 if between == "#spend" else 2)


def test_undo_opens_an_old_roll_again_only_when_it_takes_back_a_die(visit):
    page = visit()
    roll(page, [2], [6])
    wait(page, 121_000)
    tap(page, "#gain", "#undo")
    roll(page, [3])
    assert dice_shown(page) == 1
    tap(page, "#undo")
    roll(page, [], [6])
    assert (dice_shown(page), fate(page)) == (3, 2)


def test_three_quick_taps_on_plus_add_three(visit):
    page = visit()
    for _ in range(3):
        wait(page, 180)
        page.tap("#gain")
    assert fate(page) == 3


def test_a_double_tap_acts_once(visit):
    page = visit()
    roll(page, [2], [6, 6, 6, 5])
    steps = "JSON.parse(localStorage.getItem(localStorage.key(0))).length"
    for control in (
        ".tick span",
        "#opening",
        "#danger-tray button",
        "#next",
        "#undo",
    ):
        target, before = page.locator(control).last, page.evaluate(steps)
        target.evaluate("control => control.scrollIntoView({block: 'center'})")
        box = target.bounding_box()
        for gap in (A_PAUSE, A_PAUSE // 2):
            wait(page, gap)
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert abs(page.evaluate(steps) - before) == 1, control


def test_every_die_in_a_tray_can_be_seen(visit):
    page = visit()
    roll(page, [6] + [1] * 8)
    tray = page.locator("#hero-tray").bounding_box()
    boxes = [die.bounding_box() for die in page.locator("#hero-tray button").all()]
    assert len(boxes) == 9
    assert all(tray["x"] <= box["x"] <= 320 - box["width"] for box in boxes)


class TidyingHost(SimpleHTTPRequestHandler):
    """Takes `index.html` and the last slash off every address, as some hosts do."""

    def do_GET(self):
        tidy = self.path.removesuffix("index.html").rstrip("/")
        if tidy != self.path:
            self.send_response(308)
            self.send_header("Location", tidy)
            self.end_headers()
            return
        self.path += "" if "." in tidy else "/index.html"
        super().do_GET()

    def log_message(self, *_):
        pass


def test_a_host_that_tidies_addresses(browser, tmp_path):
    publish(tmp_path, blocks=[Figure(Image("a", 227, 142, "a", IMAGES / "badge.png"), "")])
    handler, missing = partial(TidyingHost, directory=tmp_path), []
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_context() as phone:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            phone.on("response", lambda r: r.status < 400 or missing.append(r.url))
            page = phone.new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/site/soft/")
            page.click("#gain")
            for link in ("Hard", "The Ashen Vigil", "Soft", "Doom"):
                with page.expect_navigation(wait_until="load"):
                    page.get_by_role("link", name=link).click()
                assert missing == [] and fate(page) == 1
            page.reload()
            page.locator("#doom img").scroll_into_view_if_needed()
            assert page.locator("#doom img").evaluate("i => i.decode().then(() => i.naturalWidth)")
            assert (missing, fate(page)) == ([], 1)
        finally:
            server.shutdown()


GERMAN = {
    "language": "de",
    "site.title": "Spielleiterzüge",
    "site.tier_title": "Züge: {tier}",
    "site.fate.name": "Schicksal",
    "site.fate.undo": "Rückgängig",
    "site.roll.link": "Würfeln",
    "site.roll.next": "Nächster Wurf",
    "site.roll.opening": "Eine Gelegenheit",
    "site.roll.other_perils": "Weitere Gefahren",
    "site.roll.danger": "Gefahrenwürfel",
    "site.roll.fate": "+{count} Schicksal",
    "site.roll.price": "{count} Schicksal ausgeben",
    "dice.tiers.soft.name": "Weich",
    "dice.tiers.hard.name": "Hart",
    "dice.tiers.doom.name": "Verhängnis",
    "dice.outcomes.miss.name": "Fehlschlag",
    "dice.perils.fray.name": "Handgemenge",
    "dice.perils.encumbrance.name": "Überladung",
    "dice.perils.exhaustion.name": "Erschöpfung",
    "dice.perils.hazards.name": "Umgebungsgefahren",
}
ROWS = ["Die Omen Where Who Price", "1 Lanterns Harbour Everyone Exhaustion"]
TABLE = Table(("left",) * 5, tuple(tuple((Span(w),) for w in row.split()) for row in ROWS))
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/(?<!\\p{L})\\p{L}{2,20}(?!\\p{L})/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      const holder = texts.currentNode.parentElement.closest("button, label, a, td, th, dt, body");
      const spills = boxes.some((box) => box.right > holder.getBoundingClientRect().right + 1);
      if (boxes.length > 1 || spills) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.mark.parametrize(("phrases", "path"), [({}, "doom/index.html"), (GERMAN, "index.html")])
def test_no_ordinary_word_is_broken_in_large_text(visit, phrases, path):
    page = visit(path, words=Words({**WORDS.phrases, **phrases}), blocks=[TABLE])
    tap(page, "#gain", "#gain")
    for percent, danger in ((100, [1]), (130, []), (130, [6])):
        page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
        roll(page, [1], danger)
        page.evaluate("document.fonts.ready")
        assert page.evaluate(BROKEN_WORDS) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320
