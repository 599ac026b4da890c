"""The site on a phone, opened from files as an organiser would first try it."""

import random

import pytest

from printgen.rules import dice
from tests.site.phone import LONG_WORD, WORDS, fate, publish, roll, tap, wait
from tests.slow import slow, slow_except

pytestmark = pytest.mark.slow

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error('denied') }})"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw Error('full') }"


@pytest.mark.parametrize("tier", slow_except(dice.Tier, dice.Tier.DOOM))
def test_a_tiers_moves_are_readable_with_scripts_off(visit, tier):
    page = visit(f"{tier}/index.html", scripts=False)
    moves = WORDS.phrases[f"dice.tiers.{tier}.moves"] + ((LONG_WORD,) if tier == "doom" else ())
    assert tuple(m.strip() for m in page.locator(".moves > li:visible").all_inner_texts()) == moves
    assert WORDS.say("dice.danger") in page.inner_text("main")
    assert page.locator("button:visible, input:visible").count() == 0


@pytest.mark.parametrize("limit", [None, 0, 3])
def test_perils_give_the_engines_danger_dice(visit, limit):
    page = visit(limit=limit)
    controls = [page.get_by_label(WORDS.say(f"dice.perils.{p}.name")) for p in dice.Peril]
    for perils, control in enumerate([*controls, page.locator("#more")], 1):
        wait(page)
        control.tap()
        count = dice.danger_dice(perils, limit)
        key = "site.roll.danger_dice" if count else "site.roll.danger_dice.none"
        assert page.inner_text("#to-roll") == WORDS.say(key, count=count)
        assert bool(page.inner_text("#limited")) == (count < perils)


PLAY = """rolls => rolls.map(([hero, danger, held, opening]) => {
  const find = (selector) => document.querySelector(selector);
  localStorage.clear();
  dispatchEvent(new Event("storage"));
  for (let n = 0; n < held; n++) find("#gain").click();
  for (const face of hero) find(`.hero .keys [data-face="${face}"]`).click();
  for (const face of danger) find(`.danger .keys [data-face="${face}"]`).click();
  if (opening) find("#opening").click();
  const shown = ["#outcome", "#luck", "#earned", "#fate"].map((id) => find(id).innerText);
  const options = [...document.querySelectorAll("[data-tier]")].filter((o) => o.offsetParent);
  return [...shown, options.map((option) => {
    option.click();
    const left = +find("#fate").innerText;
    if (left < shown[3]) find("#undo").click();
    return [option.dataset.tier, left];
  })];
})"""


def test_the_page_answers_as_the_engine_does(visit):
    chance = random.Random(6)

    def throw(least):
        return [chance.randint(1, 6) for _ in range(chance.randint(least, 5))]

    rolls = [(throw(1), throw(0), chance.randint(0, 3), chance.random() < 0.3) for _ in range(150)]
    rolls.append(([1] * 20, [6] * 20, 0, False))
    for case, shown in zip(rolls, visit().evaluate(PLAY, rolls), strict=True):
        hero, danger, held, opening = case
        answer = dice.resolve(hero, danger)
        held += answer.fate
        options = dice.allowed_moves(answer.tier, held, opening=opening)
        assert shown == [
            WORDS.say(f"dice.outcomes.{answer.outcome}.name"),
            f"+{answer.luck} Luck" if answer.luck else "",
            f"+{answer.fate} Fate" if answer.fate else "",
            str(held),
            [[option.tier, held - option.fate] for option in options],
        ], case


@pytest.mark.parametrize("before", ["", NO_STORAGE, FULL_STORAGE], ids=["kept", "denied", "full"])
def test_fate_is_earned_spent_undone_and_kept(visit, before):
    page = visit("soft/index.html", before=before)
    roll(page, [4], [6, 6])
    assert page.is_visible("#not-kept") == bool(before)
    page.reload()
    assert fate(page) == 2
    assert page.is_visible("#not-kept") == bool(before)
    tap(page, "[data-tier=doom]")
    assert "Have an ally betray them" in page.inner_text("#allowed")
    tap(page, "#next")
    page.get_by_role("link", name="Hard").tap()
    page.wait_for_url("**/hard/index.html")
    assert (fate(page), page.inner_text("#outcome")) == (1, "")
    tap(page, "#spend")
    assert fate(page) == 0
    assert page.is_disabled("#spend")
    page.reload()
    tap(page, "#undo")
    assert fate(page) == 1


def test_taking_back_a_die_takes_back_its_fate(visit):
    page = visit()
    roll(page, [2], [6, 6])
    tap(page, "#danger-tray button")
    assert fate(page) == 1
    tap(page, "#spend")
    tap(page, "#danger-tray button")
    tap(page, "#gain")
    assert fate(page) == 1


def test_tabs_share_a_count_and_events_do_not(visit, tmp_path):
    first = visit()
    first.tap("#gain")
    second = first.context.new_page()
    second.goto(first.url)
    second.tap("#gain")
    first.locator("#fate", has_text="2").wait_for()
    second.goto(f"{publish(tmp_path / 'another')}/index.html")
    assert fate(second) == 0


def test_damaged_storage_starts_afresh(visit):
    page = visit()
    tap(page, "#gain")
    for saved in ("{", "null", '[{"fate": 3}]'):
        page.evaluate("saved => localStorage.setItem(localStorage.key(0), saved)", saved)
        page.reload()
        tap(page, "#gain")
        assert fate(page) == 1, saved


CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((level, n) => ((level / 255 + 0.055) / 1.055) ** 2.4 * [0.2126, 0.7152, 0.0722][n])
    .reduce((sum, part) => sum + part, 0.05);
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : colour;
  };
  return Math.min(...[...document.querySelectorAll("body *")].filter((e) => e.offsetParent)
    .filter((e) => e.innerText).map((e) => light(getComputedStyle(e).color) / light(ground(e))));
}"""


@pytest.mark.parametrize("accent", ["#000000", "#ffff00", *slow("#8a1c24", "#0000ff")])
def test_a_small_phone_with_any_accent(visit, accent):
    page = visit(accent=accent)
    roll(page, [1] * 7, [6])
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(CONTRAST) >= 4.5
    sizes = page.locator(":is(button, a, label):visible").evaluate_all(
        "controls => controls.flatMap((control) => [control.offsetWidth, control.offsetHeight])"
    )
    assert min(sizes) >= 44
