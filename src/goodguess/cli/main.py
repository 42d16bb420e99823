"""Assembles the command, and turns errors into exit statuses."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from goodguess import __version__
from goodguess.games import GAMES
from goodguess.text import BadInput, t

app = typer.Typer(
    help=t("Three guessing games in one local app. With no command, it opens in your browser."),
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help=t("The port to use. By default 8765, or a free one.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=t("Do not open a browser."))]
Version = Annotated[bool, typer.Option("--version", help=t("Show the version."))]


@app.callback(invoke_without_command=True)
def goodguess(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    version: Version = False,
) -> None:
    if version:
        print(f"goodguess {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(port, no_browser)
    # The options mean the same before the word "serve" as after it.
    context.default_map = {"serve": {"port": port, "no_browser": no_browser}}


@app.command(help=t("Start the app and open it in your browser."))
def serve(port: Port = None, no_browser: NoBrowser = False) -> None:
    from goodguess.web.site import server

    def announce(address: str, already_running: bool) -> None:
        if already_running:
            line = t("Goodguess is already running at {address}", address=address)
        else:
            line = t("Goodguess is running at {address} (Ctrl-C stops it)", address=address)
        print(line, flush=True)
        if not no_browser:
            server.open_browser(address)

    server.serve(port, announce)


for game in GAMES:
    if game.command:
        app.add_typer(import_module(f"goodguess.cli.{game.package}").app, name=game.command)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A console that cannot show a name or a ♪ should show "?", not a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="goodguess")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
