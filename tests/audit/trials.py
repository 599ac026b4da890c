"""Builds an event full of coincidences, audits it, plants faults in it, and audits it again.

`python -m tests.audit.trials 1000` tries that many. A second number is the first seed.
"""

import random
import sys
from collections import Counter, namedtuple
from pathlib import Path
from tempfile import TemporaryDirectory

import qrcode
from PIL import Image
from typer.testing import CliRunner

import printgen
from printgen.cli import app
from tests.audit.coincidences import NOTE, SECRET, Inventor, raised
from tests.audit.spoiling import editing, report_on, stamp
from tests.paper import Output, write_event

BINDER = "storyteller/binder.pdf"
# A finding must have this code and file, these words, and the page if one is given.
Planted = namedtuple("Planted", "code file said page", defaults=["", None])


def build_sound(seed, folder):
    """Build the seed's first event that printgen accepts, and return its sections and flags."""
    chance, event, out = random.Random(seed), folder / "event", folder / "out"
    event.mkdir(parents=True)
    Image.new("RGB", (40, 30), "tan").save(event / "map.png")
    qrcode.make("https://example.org/clue").save(event / "code.png")
    while True:
        inventor = Inventor(chance)
        sections, flags = inventor.event(), inventor.settings() if chance.random() < 0.2 else {}
        if _builds(sections, folder, **flags):
            if "cast" in sections and chance.random() < 0.3:
                CliRunner().invoke(app, ["mail", str(event), "-o", str(out)])
            return sections, flags


def _builds(sections, folder, **flags):
    for _ in range(2):
        try:
            printgen.build(write_event(folder / "event", **sections), folder / "out", **flags)
        except printgen.BuildError as refusal:
            _accept(sections, sorted({one.code for one in refusal.diagnostics}))
        else:
            return True
    return False


def _accept(sections, codes):
    """Say on every entry that those problems are deliberate, as coincidences are."""
    for name, section in sections.items():
        for entry in section if isinstance(section, list) else [section] * (name == "event"):
            entry["silence"] = sorted({*entry.get("silence", ()), *codes})


def plant_faults(seed, sections, folder):
    """Make the build wrong, and return what the audit must find.

    Most faults are planted by changing the event, after which every piece that shows the old value
    is wrong, wherever its layout has put it.
    """
    chance, out = random.Random(seed), Output(folder / "out")
    first = [*sections.get("characters", ()), *sections.get("heroes", ())][0]

    def on(code, said, **piece):
        return [Planted(code, path, said) for path in out.pdfs if out.pieces(path, **piece)]

    sheet = {"kind": "character-sheet" if "characters" in sections else "hero-sheet"}
    first["secrets"].remove(SECRET)
    sections.setdefault("schedule", []).append({"text": SECRET})
    planted = on("leak", SECRET, owner=first["id"], **sheet)
    first.setdefault("goals", []).append("Mend the vermilion jerkin.")
    planted += on("missing-text", first["goals"][-1], owner=first["id"], **sheet)
    planted += _change_numbers(sections, on)
    if "site" in sections["event"]:
        sections["event"]["site"] = "https://example.org/elsewhere"
        planted += on("wrong-qr-code", "elsewhere/doom/", kind="narrator-moves")
    write_event(folder / "event", **sections)
    path = chance.choice([path for path in out.pdfs if not path.startswith("storyteller/")])
    page = chance.randint(1, out.files[path]["pages"])
    with editing(out.folder / path) as pdf:
        pdf.pages[page - 1].merge_page(stamp(folder, NOTE))
    return [*planted, Planted("leak", path, NOTE, page)]


def _change_numbers(sections, on):
    wrong, planted = "wrong-number", []
    for one in sections.get("characters", ())[:1]:
        if "physicality" in one:
            one["physicality"] += 1
            for said in ("the attributes", "the hand", "Power and Toughness", "the ladder as"):
                planted += on(wrong, said, kind="character-sheet", owner=one["id"])
            planted += on(wrong, "Power and Toughness", kind="combat-card", owner=one["id"])
            planted.append(Planted(wrong, BINDER, f"shows {one['name']}'s hand"))
    for one in sections.get("characters", ())[1:]:
        for asset in one.get("gear", ())[:1]:
            asset["power"] += 1
            planted += on(wrong, "the bonus as", kind="asset-card", owner=one["id"])
            planted += on(wrong, "the bonus of", kind="character-sheet", owner=one["id"])
    for one in sections.get("heroes", ())[:1]:
        name = next(iter(one["attributes"]))
        one["attributes"][name] += 1
        planted += on(wrong, f"the dice for {name} ", kind="hero-sheet", owner=one["id"])
        planted.append(Planted(wrong, BINDER, f"shows {one['name']}'s dice"))
    for number, one in enumerate(sections.get("envelopes", ()), 1):
        if "cost" in one and number % 2:
            one["cost"] = raised(one["cost"])
            for kind in ("envelope-label", "stapled-cover"):
                planted += on(wrong, f"(E{number}'s", kind=kind, id=one["id"])
            planted.append(Planted(wrong, BINDER, f"shows E{number}'s cost"))
    for one in sections.get("ka", ()):
        one["power"] += 1
        planted += on(wrong, "Power and Toughness", kind="ka")
    for one in sections.get("signs", ()):
        if "cost" in one:
            one["cost"] = raised(one["cost"])
            planted += on(wrong, "the cost", kind="room-sign")
    return planted


def false_alarms(event, out):
    return [one.message for one in report_on(event, out).problems]


def overlooked(planted, event, out):
    found = report_on(event, out).findings

    def is_found(fault):
        return any(
            (one.diagnostic.code, one.file) == fault[:2]
            and fault.said in f"{one.diagnostic.message} {one.words}"
            and one.page
            and fault.page in (None, one.page)
            for one in found
        )

    return [fault for fault in planted if not is_found(fault)]


def trial(seed, folder):
    """Try one seed, and return its counts and what the audit got wrong.

    Every third event is reprinted too, once its faults have been planted as changes to it.
    """
    event, out = folder / "event", folder / "out"
    sections, flags = build_sound(seed, folder)
    alarms, is_reprinted = false_alarms(event, out), seed % 3 == 0
    if is_reprinted:
        assert CliRunner().invoke(app, ["mark-printed", str(event), "-o", str(out)]).exit_code == 0
    planted = plant_faults(seed, sections, folder)
    missed = overlooked(planted, event, out)
    sections.get("characters", []).reverse()
    is_reprinted = is_reprinted and _builds(sections, folder, changed=True, **flags)
    if is_reprinted:
        alarms += false_alarms(event, out / "partial")
        sections.get("characters", []).reverse()
        later = _change_numbers(sections, lambda *_, **piece: [])  # the binder's alone
        write_event(event, **sections)
        planted, missed = planted + later, missed + overlooked(later, event, out / "partial")
    counts = {"events": 1, "reprints": int(is_reprinted), "planted": len(planted)}
    return counts | {"false alarms": len(alarms), "missed": len(missed)}, alarms + missed


def main(count, first=0):
    totals = Counter()
    for seed in range(first, first + count):
        with TemporaryDirectory() as name:
            counts, mistakes = trial(seed, Path(name))
        totals.update(counts)
        for mistake in mistakes:
            print(f"Seed {seed}: {mistake}", flush=True)
        if totals["events"] % 10 == 0 or totals["events"] == count:
            print(dict(totals), flush=True)
    return bool(totals["false alarms"] or totals["missed"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
