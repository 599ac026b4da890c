"""Publishing a small event's site, and tapping it as a Narrator would."""

from printgen.model.event import Details, Event, HouseRules, Move
from printgen.prose.tree import Paragraph, Prose, Span
from printgen.prose.wording import bundled_words
from printgen.site.pages import site_files

WORDS = bundled_words()
LONG_WORD = "Llanfair" * 25
A_PAUSE = 400  # milliseconds, after which a tap is not the second half of a double one
# Playwright's own clock would also hide whether a page was reloaded.
STOPPED_CLOCK = """{
  let now = 0;
  const start = Date.now();
  performance.now = () => now;
  Date.now = () => start + now;
  window.wait = (milliseconds) => (now += milliseconds);
}"""


def publish(folder, accent="#8a1c24", limit=None, words=WORDS, blocks=()):
    move = Move(id="long", tier="doom", text=Prose((Paragraph((Span(LONG_WORD),)), *blocks)))
    details = Details(id="vigil", title="The Ashen Vigil")
    event = Event(details=details, moves=(move,), rules=HouseRules(max_danger_dice=limit))
    for path, data in site_files(event, words, {"accent": accent}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return (folder / "site").as_uri()


def wait(page, milliseconds=A_PAUSE):
    page.evaluate(f"window.wait?.({milliseconds})")


def roll(page, hero, danger=()):
    wait(page)
    for colour, faces in (("hero", hero), ("danger", danger)):
        for face in faces:
            page.tap(f'.{colour} .keys [data-face="{face}"]')


def tap(page, *selectors):
    """Each after a pause, by the page's clock."""
    for selector in selectors:
        wait(page)
        page.tap(selector)


def fate(page):
    return int(page.inner_text("#fate"))
