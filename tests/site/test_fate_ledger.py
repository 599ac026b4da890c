"""The Fate count is what was earned and gained, less what was spent, whatever is corrected."""

import json
import random

from printgen.rules import dice
from tests.site.phone import fate, roll, tap


def test_correcting_a_die_does_not_bring_spent_fate_back(visit):
    page = visit()
    roll(page, [2], [6])
    tap(page, "#spend", "#hero-tray button")
    roll(page, [3])
    assert fate(page) == 0


def test_a_tier_that_was_paid_for_stays_paid(visit):
    page = visit()
    roll(page, [2, 2], [6])
    tap(page, "[data-tier=doom]")
    for later in ("#hero-tray button", ".hero .keys button", "[data-tier=hard]", "#opening"):
        tap(page, later)
        assert fate(page) == 0 and "1 Fate" in page.inner_text("#roll")
    tap(page, "#opening", "[data-tier=doom]")
    assert fate(page) == 0 and page.is_visible("[data-moves=doom]")


def test_fate_that_was_spent_and_is_no_longer_earned_is_remarked(visit):
    page = visit()
    roll(page, [2], [6])
    tap(page, "#spend")
    assert not page.is_visible("#unearned")
    roll(page, [6])
    assert fate(page) == 0 and "1 Fate" in page.inner_text("#unearned")


PLAY = """games => games.map((taps) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const faces = (colour) => all(`#${colour}-tray button`).map((die) => +die.dataset.face);
  localStorage.clear();
  dispatchEvent(new Event("storage"));
  return taps.flatMap(([selector, which]) => {
    const controls = all(selector).filter((c) => !c.disabled && !c.closest("[hidden]"));
    const control = controls[which % controls.length];
    if (!control) return [];
    control.click();
    const table = [faces("hero"), faces("danger"), all("#opening")[0].checked];
    return [[control.dataset.tier ?? control.id, ...table, +all("#fate")[0].textContent]];
  });
})"""
TAPS = {
    ".hero .keys button": 3,
    ".danger .keys button": 2,
    '.danger .keys [data-face="6"]': 2,
    ".tray button": 6,
    "[data-tier]": 4,
    "#spend": 2,
    "#gain": 1,
    "#opening": 1,
    "#next": 1,
    "#undo": 1,
}


def test_random_taps_agree_with_a_ledger_kept_by_hand(visit):
    chance = random.Random(10)
    games = [
        [(s, chance.randrange(60)) for s in chance.choices([*TAPS], [*TAPS.values()], k=50)]
        for _ in range(40)
    ]
    overdrawn = 0
    for game in visit().evaluate(PLAY, games):
        # After each tap: all that was gained less all that was spent, the price paid, the count.
        history = [(0, 0, 0)]
        for control, hero, danger, opening, shown in game:
            net, paid, before = history[-1]
            answer = dice.resolve(hero, danger) if hero else None
            if control == "undo":
                history.pop()
                assert shown == history[-1][2], game
                continue
            if control in ("gain", "spend"):
                step = 1 if control == "gain" else -1
                net += step
                assert shown == before + step, game
            elif control == "next":
                net, paid = before, 0
            elif control in list(dice.Tier):
                options = dice.allowed_moves(answer and answer.tier, 2, opening=opening)
                price = next(option.fate for option in options if option.tier == control)
                net, paid = net - max(price - paid, 0), max(price, paid)
            exact = net + (answer.fate if answer else 0)
            if control == "gain" and shown > exact:  # a count held at 0 still rises by one
                history.append((net, paid, shown))
                break
            overdrawn += exact < 0
            assert shown == max(exact, 0), game
            history.append((net, paid, shown))
    assert overdrawn > 20


def test_a_count_that_the_first_release_saved_is_kept(visit):
    page = visit()
    tap(page, "#gain")
    saved = {"fate": 2, "perils": ["fray"], "others": 0, "opening": False}
    saved |= {"hero": [2], "danger": [6], "chosen": "doom"}
    page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", json.dumps([saved]))
    page.reload()
    assert fate(page) == 2 and page.is_visible("[data-moves=doom]")
