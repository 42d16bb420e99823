"""A program written against a release keeps working in every later one."""

import re

import pytest

from goodguess import __version__
from tools.environment import ROOT
from tools.promises import RELEASES
from tools.promises.apart import apart

PINS = sorted(RELEASES.glob("*/interface.txt"))
PAGES = {
    name: (ROOT / "docs" / f"{name}.md").read_text("utf-8")
    for name in ("reference", "commands", "library")
}


def read(text):
    entries = (entry.split("\n    ") for entry in re.split(r"\n(?! )", text.strip()))
    return {heading: set(facts) for heading, *facts in entries}


def breaks(pinned, today):
    for heading, facts in pinned.items():
        if heading not in today:
            yield f"{heading}: is gone"
            continue
        yield from (f"{heading}: no longer {x}" for x in facts - today[heading] if not needs(x))
        yield from (f"{heading}: now {x}" for x in today[heading] - facts if needs(x))


def needs(fact):
    return fact.startswith("needs ")


def undeclared(today):
    for heading, facts in today.items():
        text, wanted = declaration(heading, " ".join(facts))
        for name in sorted(set(wanted)):
            if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text):
                yield f"{heading}: {name}"


def declaration(heading, facts):
    """The part of the reference that is about a heading, and the names that it must have."""
    values = re.findall(r"`[^`]+`", facts)
    if heading.startswith("goodguess."):
        name = heading.split(".", 2)[-1] if heading.count(".") > 1 else heading
        calls = re.findall(rf"`{re.escape(name)}\b[^`]*`", PAGES["library"])
        return " ".join(calls), [name, *re.findall(r"keyword (\w+)", facts)]
    if not heading.startswith("goodguess"):
        return PAGES["reference"] + PAGES["commands"], values
    # A command's options are in its own synopsis, and its keys and values in its section.
    sections = PAGES["commands"].replace("[serve]", "serve").split("\n## ")
    section = next((x for x in sections if f"\n{heading}" in x), "")
    block = "".join(re.findall(r"```text\n(.*?)```", section, re.DOTALL))
    lines = re.split(r"\n(?! )", block)
    synopsis = " ".join(line for line in lines if line.startswith((heading, "FIELD", "RULES")))
    quoted = re.findall(r'"\w+":|`[\w ]+`', section)
    keys = [f'"{key}":' for key in re.findall(r"\.(\w+) may be", facts)]
    options = re.findall(r"(?<!\S)--?[a-z][\w-]*", facts)
    return " ".join([synopsis, *quoted]), [heading, *options, *keys, *values]


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return read(apart("interface", tmp_path_factory.mktemp("home")))


def test_this_release_is_recorded():
    assert RELEASES / __version__ / "interface.txt" in PINS, "run python -m tools.promises"


@pytest.mark.slow
def test_all_that_was_offered_is_there_and_all_that_is_there_is_declared(today):
    for pin in PINS:
        assert list(breaks(read(pin.read_text("utf-8")), today)) == [], pin.parent.name
    assert list(undeclared(today)) == []


@pytest.mark.parametrize(
    ("old", "new", "noticed"),
    [
        ("goodguess class list\n", "goodguess class all\n", "goodguess class list: is gone"),
        ("--dry-run", "--preview", "goodguess class import: no longer --dry-run"),
        ("--chances is 10", "--chances is 12", "goodguess bulls play: no longer --chances is 10"),
        ("json .wins", "json .won", "goodguess mines simulate: no longer json .wins"),
        ("--review\n", "--review\n    needs --name\n", "goodguess bulls play: now needs --name"),
        ("keyword k\n", "keyword n\n", "goodguess.classroom.roll_chances: no longer keyword k"),
    ],
)
def test_a_break_is_noticed(old, new, noticed):
    text = PINS[0].read_text("utf-8")
    (found,) = breaks(read(text), read(text.replace(old, new)))
    assert found.startswith(noticed)


def test_an_addition_breaks_nothing_but_must_be_declared():
    pinned = read(PINS[0].read_text("utf-8"))
    today = pinned | {
        "goodguess class list": pinned["goodguess class list"] | {"--split", "json .terms may be"},
        "goodguess.mines.odds": pinned["goodguess.mines.odds"] | {"keyword mines"},
        "goodguess class merge": {"needs argument 1"},
        "goodguess.mines.solve": set(),
    }
    assert list(breaks(pinned, today)) == []
    assert sorted(undeclared(today)) == [
        'goodguess class list: "terms":',
        "goodguess class list: --split",
        "goodguess class merge: goodguess class merge",
        "goodguess.mines.odds: mines",
        "goodguess.mines.solve: solve",
    ]
