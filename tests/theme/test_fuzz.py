"""Any theme, stock or template ends in paper or in a diagnostic that has a place."""

import re
from random import Random

import pytest

from printgen.bundle import LAYOUTS
from printgen.options import read_options
from printgen.pipeline import BuildSession
from printgen.reading.starters import starters
from tests.paper import character
from tests.slow import slow
from tests.theme.events import event_with, look_of

VALUES = (
    *("", "0", "-1", "0.9", "3", "8", "18", "60", "72", "108", "120", "144", "1440", "1e9", "nan"),
    *("1mm", "40mm", "8in", "yes", "a4", "letter", "red", "white", "#fff", "own", "sans", "moon"),
    *("[]", "{}", "[[a]]", "{a: b}", "[a, {b: c}]", '"{count}"', '"**"', '"<b>&"', '" "', "~"),
    *("*x", "|", '"a\\nb"', '"[[abbie]]"', '"![](x.png)"', "..", ".", "é", "א", "語", "w" * 300),
    *("DejaVuSans.ttf", "theme.yaml", "5167", "C7", "word " * 400),
)
SPLINTERS = (
    *("<", ">", "/", '"', "'", "&", "{{", "}}", "{%", "%}", "{#", "-", "(", ")", ".", "|", "\n"),
    *("<!--", "<?x?>", "<![CDATA[", "{% raw %}", "{% endif %}", " 0 ", "[0]", "|safe", "|first"),
    *("\0", "\ufdd0", "\u2028", "é", '{{ "\\ud800" }}', "{{ self }}", "{{ say(1) }}", "not "),
)
SECTIONS = {
    "envelopes": [{"title": "The Well", "cost": "3D", "contents": "A rope."}],
    "characters": [character("Abbie", order="Shamar", gear=[{"name": "Gun", "power": 2}])],
}


def with_odd_values(text, random):
    values = list(
        re.finditer(
            r"(?m)(?<=\w: )[^\n,{}]+|(?<=\w:)$", re.sub("# .*", lambda m: "_" * len(m[0]), text)
        )
    )
    for found in sorted(
        random.sample(values, random.choice((1, 1, 2, 4))), key=lambda m: -m.start()
    ):
        text = f"{text[: found.start()]} {random.choice(VALUES)}{text[found.end() :]}"
    return text


def damaged(text, random):
    for _ in range(random.choice((1, 1, 2))):
        at, gone = random.randrange(len(text)), random.choice((0, 0, 1, 5, 30))
        text = text[:at] + random.choice(("", *SPLINTERS)) + text[at + gone :]
    return text


def files_for(name, seed):
    random = Random(f"{name}{seed}")
    if name == "template":
        name = random.choice(("badge.xml", "parts.xml", "character-sheet.xml", "footer.xml"))
        return {name: damaged(starters()[name], random)}
    text = (LAYOUTS / name).read_text("utf-8") if name == "theme.yaml" else starters()[name]
    return {name: (damaged if random.random() < 0.2 else with_odd_values)(text, random)}


def outcome(folder, name, seed):
    files = files_for(name, seed)
    problems = look_of(folder, files)[1]
    if not any(problem.severity == "error" for problem in problems):
        settings = {}
        if name == "stock.yaml":
            style = ("labels", "direct", "fold-up")[seed % 3]
            own = {"labels": "my-labels", "cards": "my-cards", "envelope_size": "my-envelopes"}
            settings = {**own, "envelope_style": style}
        only = "packets,badges" if name == "template" else None
        options = read_options(only, None, False, settings)
        plan = BuildSession().plan(event_with(folder, files, **SECTIONS), options)
        problems = list(plan.problems)
        if not plan.failed():
            assert all(plan.pdf(document) for document in plan.job.documents)
            return "printed"
    for problem in problems:
        assert problem.message and problem.hint and problem.line > 0 and problem.column > 0
        if name == "template" and problem.code == "layout":
            assert problem.file == f"layouts/{next(iter(files))}"
    return "refused"


@pytest.mark.parametrize("name", ["theme.yaml", "words.yaml", "stock.yaml", "template"])
@pytest.mark.parametrize("seeds", [range(5), *slow(range(5, 20))], ids=str)
@pytest.mark.slow
def test_any_look_ends_in_paper_or_a_diagnostic(tmp_path, name, seeds):
    assert "refused" in [outcome(tmp_path / str(seed), name, seed) for seed in seeds]
