"""Help, and what is said of a command line that cannot be read.

Typer has its own copy of Click, whose phrases do not go through gettext, so they are worded here.
"""

import math
import shutil
from collections.abc import Sequence
from difflib import get_close_matches
from enum import Enum
from typing import Any, get_args, get_type_hints

import typer
from typer.core import TyperCommand, TyperGroup

from goodguess.text import BadInput, t

WIDEST = 100


class Command(TyperCommand):
    allow_extra_args = True  # So that they are refused here, in the reader's language.

    def get_help(self, ctx: Any) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if extra := _parse(super().parse_args, ctx, args):
            words = t("{text} was not expected. Put quotes around a name with spaces.", text=extra)
            raise _refusal(ctx, words)
        return []


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not args and self.no_args_is_help:
            return super().parse_args(ctx, args)
        return _parse(super().parse_args, ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            words = t("There is no command {name}.", name=args[0])
            raise _refusal(ctx, words, get_close_matches(args[0], self.commands, 1))
        return super().resolve_command(ctx, args)


def adopt(app: typer.Typer) -> None:
    """Give these classes to every command of an app, and to every group in it."""
    app.info.cls = Group
    for command in app.registered_commands:
        command.cls = Command
    for group in app.registered_groups:
        if group.typer_instance:
            adopt(group.typer_instance)


def value_type(command: Any, parameter: Any) -> type:
    """What one value of a parameter is: `int` for `int | None`, and `str` for `list[str]`."""
    if getattr(parameter, "is_flag", False):
        return bool
    kind: type = get_type_hints(command.callback)[parameter.name]
    while get_args(kind):
        kind = get_args(kind)[0]
    return kind


def _parse(parse: Any, context: Any, arguments: list[str]) -> list[str]:
    try:
        return list(parse(context, arguments))
    except typer.BadParameter as error:
        name = _name(error.param)
        if not error.message:
            raise _refusal(context, t("{name} is missing.", name=name)) from None
        wanted = _wanted(context.command, error.param)
        words = t("{name} takes {what}.", name=name, what=wanted) if wanted else str(error)
        raise _refusal(context, words) from None
    except typer.TyperException as error:
        if not (name := getattr(error, "option_name", "")):
            raise
        options = {opt: each for each in context.command.get_params(context) for opt in each.opts}
        if name not in options:
            near = get_close_matches(name, [opt for opt in options if opt[0] == "-"], 1, 0.7)
            raise _refusal(context, t("There is no option {name}.", name=name), near) from None
        if options[name].is_flag:
            raise _refusal(context, t("{name} takes no value.", name=name)) from None
        raise _refusal(context, t("{name} needs a value.", name=name)) from None


def _refusal(context: Any, words: str, near: Sequence[str] = ()) -> BadInput:
    if near:
        return BadInput("{reason} Did you mean {name}?", reason=words, name=near[0])
    command = f"{context.command_path} --help"
    return BadInput("{reason} For help: {command}", reason=words, command=command)


def _name(parameter: Any) -> str:
    if parameter.param_type_name == "option":
        return str(parameter.opts[0])
    return str(parameter.metavar or parameter.name.upper())


def _choices(kind: type) -> list[str]:
    return [member.value for member in kind] if issubclass(kind, Enum) else []


def _wanted(command: Any, parameter: Any) -> str:
    kind = value_type(command, parameter)
    if choices := _choices(kind):
        return t("one of: {choices}", choices=choices)
    what = {int: t("a whole number"), float: t("a number")}.get(kind, "")
    if parameter.min is None:
        return what
    if parameter.max is None:
        return t("{what}, {least} or more", what=what, least=parameter.min)
    return t("{what} from {least} to {most}", what=what, least=parameter.min, most=parameter.max)


def _help(context: Any) -> str:
    from rich.console import Console
    from rich.table import Table

    command, parameters = context.command, context.command.get_params(context)
    arguments = [each for each in parameters if each.param_type_name == "argument"]
    commands = getattr(command, "commands", {})
    sections = {
        t("Commands:"): [(name, each.help) for name, each in commands.items()],
        t("Arguments:"): [(_name(each), each.help) for each in arguments],
        t("Options:"): [_option(command, each) for each in parameters if each not in arguments],
    }
    needed = [_option(command, x)[0] for x in parameters if x.required and x not in arguments]
    line = [context.command_path, *map(_in_usage, arguments), *needed]
    if commands:
        line.append(f"[{t('COMMAND')}]" if command.invoke_without_command else t("COMMAND"))
    # Rich knows that a Chinese character is two columns wide.
    width = min(shutil.get_terminal_size().columns, WIDEST)
    console = Console(width=width, markup=False, emoji=False, highlight=False, color_system=None)
    with console.capture() as page:
        console.print(t("Usage: {line} [OPTIONS]", line=" ".join(line)), command.help, sep="\n\n")
        for heading, rows in sections.items():
            table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
            table.add_column(no_wrap=True)
            table.add_column(overflow="fold")
            for row in rows:
                table.add_row(*row)
            if rows:
                console.print(f"\n{heading}", table)
    return "\n".join(text.rstrip() for text in page.get().splitlines())


def _in_usage(argument: Any) -> str:
    name = _name(argument) + "..." * (argument.nargs != 1)
    return name if argument.required else f"[{name}]"


def _option(command: Any, option: Any) -> tuple[str, str]:
    kind, names = value_type(command, option), ", ".join(sorted(option.opts, key=len))
    words = {
        "help": t("Show this help."),
        "install_completion": t("Make the Tab key complete commands in this shell."),
        "show_completion": t("Print the script that does so."),
    }.get(option.name, option.help)
    if option.is_flag:
        return names, words
    if choices := _choices(kind):
        words += " " + t("One of: {formats}.", formats=choices)
    if option.default not in (None, "", math.inf):
        default = f"{option.default:g}" if kind is float else option.default
        words += " " + t("Default: {value}.", value=default)
    value = option.metavar or ("N" if kind in (int, float) else option.opts[0][2:].upper())
    return f"{names} {value}", words
