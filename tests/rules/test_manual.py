import re
from pathlib import Path

from printgen.rules import cards, dice

PAGE = (Path(__file__).parents[2] / "docs" / "reference" / "rules.md").read_text(encoding="utf-8")


def test_the_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["roll"].outcome is dice.Outcome.SWING


def test_every_public_name_is_listed():
    assert [name for name in (*cards.__all__, *dice.__all__) if f"`{name}`" not in PAGE] == []
