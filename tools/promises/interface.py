"""Prints today's public interface: a heading for each thing, and under it one fact a line.

A later release may add headings and facts. It may neither drop one, nor add a line that begins
with "needs" under an old heading.
"""

import dataclasses
import inspect
import json
import os
import re
from collections.abc import Iterator
from contextlib import chdir
from enum import Enum
from importlib import import_module
from typing import Any
from unittest.mock import Mock, patch

import typer

from goodguess import home
from goodguess.classroom.roster.types import Role
from goodguess.cli import classroom, main, usage
from goodguess.games import GAMES
from goodguess.mines import LEVELS
from goodguess.mines.review import Loss, Verdict
from goodguess.text import language
from tools.environment import ROOT
from tools.promises import EXAMPLES
from tools.user import Browser, output, run

Facts = Iterator[tuple[str, list[str]]]
PACKAGES = ["goodguess", *(f"goodguess.{game.package}" for game in GAMES)]
# For each command that has --json, arguments that make it show all its keys.
PROBES = {
    "class import": ["Physics physics.csv"],
    "class list": [""],
    "class show": ["Physics"],
    "mines odds": ["position.txt --mines 2", "guess.txt --mines 1"],
    "mines generate": ["--level beginner", "--level beginner --no-guess"],
    "mines simulate": ["--level beginner --games 2"],
    "mines review": ["game.rawvf"],
    "bulls solve": ["1234=2A0B 5678=0A1B 1278=2A0B"],
    "bulls review": ["--secret 012 012 --length 3 --symbols 4"],
    "bulls strategy": ["--length 3 --symbols 3"],
}
# These objects' own keys are data, such as replies and column letters.
MAPS = ("replies", "columns")
KINDS = {bool: "boolean", int: "number", float: "number", str: "text", list: "list", dict: "object"}


def commands(command: Any, path: str = "goodguess") -> Facts:
    facts = [
        fact
        for place, parameter in enumerate(command.params, 1)
        for fact in _parameter(command, parameter, place)
    ]
    if "--json" in facts:
        words = path.split()[1:]
        printed = (output(*words, *probe.split(), "--json") for probe in PROBES[" ".join(words)])
        facts += dict.fromkeys(fact for text in printed for fact in _keys(json.loads(text)))
    yield path, facts
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{path} {name}")


def _parameter(command: Any, parameter: Any, place: int) -> Iterator[str]:
    kind, is_option = usage.value_type(command, parameter), parameter.param_type_name == "option"
    for name in parameter.opts if is_option else [f"argument {place}"]:
        if kind is bool:
            yield name
        elif issubclass(kind, Enum):
            yield from (f"{name} may be `{member.value}`" for member in kind)
        else:
            many = ", or several" * (parameter.multiple or parameter.nargs != 1)
            yield f"{name} takes {kind.__name__}{many}"
        if parameter.required:
            yield f"needs {name}"
        elif kind is not bool and parameter.default not in (None, ""):
            yield f"{name} is {parameter.default} by default"


def _keys(value: Any, path: str = "") -> Iterator[str]:
    if path:
        yield f"json {path} may be {KINDS.get(type(value), 'null')}"
    if isinstance(value, list):
        for each in value:
            yield from _keys(each, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith(MAPS):
        for key, each in value.items():
            yield from _keys(each, f"{path}.{key}")


def fixed_values() -> Facts:
    levels = [f"`{name}` is {f.width} by {f.height} with {f.mines}" for name, f in LEVELS.items()]
    yield "values: levels", levels
    kinds = {"formats": classroom.FORMATS, "roles": Role, "verdicts": Verdict, "losses": Loss}
    for name, values in kinds.items():
        yield f"values: {name}", [f"`{value}`" for value in values]


def exit_statuses() -> Facts:
    def failing(error: type[BaseException]) -> Mock:
        return Mock(isatty=lambda: False, fileno=None, readline=Mock(side_effect=error))

    cases = {
        "a lost game": run("bulls", "play", "--secret", "1295", "--chances", "1", stdin="1234\n"),
        "the end of input": run("bulls", "play"),
        "bad input": run("bulls", "play", "--secret", "1111"),
        "an unknown option": run("--no-such-option"),
        "a failure of the system": run("bulls", "play", stdin=failing(OSError)),
        "Ctrl-C": run("bulls", "play", stdin=failing(KeyboardInterrupt)),
    }
    yield "exit statuses", [f"`{done.returncode}` on {case}" for case, done in cases.items()]


def environment() -> Facts:
    facts = []
    with patch.dict(os.environ, {"GOODGUESS_HOME": str(EXAMPLES)}):
        if home.folder() == EXAMPLES:
            facts.append("`GOODGUESS_HOME` is the data folder")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        with patch.dict(os.environ, {name: "zh_CN.UTF-8"}, clear=True):
            facts.append(f"`{name}` of zh_CN.UTF-8 chooses {language()}")
    yield "environment", facts


def routes() -> Facts:
    browser = Browser()
    links = browser.page("/").xpath("//main//a/@href")
    facts = [f"`/` links to {link}" for link in links if link.count("/") == 2]
    for route in ("/", *(f"/{game.route}/" for game in GAMES)):
        facts.append(f"`{route}` answers {browser.get(route).status_code}")
    yield "routes", list(dict.fromkeys(facts))


def library() -> Facts:
    """Of a class, only the members that the reference names are public."""
    reference = (ROOT / "docs" / "library.md").read_text("utf-8")
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            thing, path = getattr(package, name), f"{package.__name__}.{name}"
            if not inspect.isclass(thing):
                yield path, _signature(thing) if callable(thing) else [f"is {type(thing).__name__}"]
                continue
            facts = [f"is {x.__name__}" for x in thing.__mro__[:-1] if x.__module__ == "builtins"]
            yield path, facts + (_signature(thing) if f"`{name}(" in reference else [])
            fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
            for member in dict.fromkeys(re.findall(rf"`{name}\.(\w+)", reference)):
                if member in (field.name for field in fields):
                    yield f"{path}.{member}", []
                else:
                    found = getattr(thing, member)
                    yield f"{path}.{member}", _signature(found) if callable(found) else []


def _signature(function: Any) -> list[str]:
    facts = []
    for place, each in enumerate(inspect.signature(function).parameters.values(), 1):
        if each.kind != each.KEYWORD_ONLY:
            facts.append(f"argument {place} is {each.name}")
        if each.kind != each.POSITIONAL_ONLY:
            facts.append(f"keyword {each.name}")
        if each.default is each.empty:
            facts.append(f"needs {each.name}")
        elif not callable(each.default):
            facts.append(f"{each.name} is {each.default!r} by default")
    return facts


if __name__ == "__main__":
    parts = [commands(typer.main.get_command(main.app)), fixed_values(), exit_statuses()]
    with chdir(EXAMPLES):
        for part in (*parts, environment(), routes(), library()):
            for heading, lines in part:
                print(heading, *lines, sep="\n    ")
