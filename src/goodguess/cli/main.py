"""Assembles the command, and turns errors into exit statuses."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from goodguess import __version__, garbage
from goodguess.cli import access, account, backups, usage
from goodguess.games import GAMES
from goodguess.text import BadInput, t
from goodguess.web.shared.faults import storing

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
Lan = Annotated[
    bool, typer.Option("--lan", help=t("Serve phones on this network too, over HTTPS."))
]
PublicUrl = Annotated[
    str,
    typer.Option(metavar="URL", help=t("The address of an HTTPS proxy. Everyone must sign in.")),
]
School = Annotated[bool, typer.Option("--school", help=t("Serve a school, with accounts."))]
Host = Annotated[
    str,
    typer.Option(metavar="ADDRESS", help=t("With --school: where to listen, if not 127.0.0.1.")),
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=64, help=t("With --school: how many processes serve."))
]
Proxy = Annotated[
    str,
    typer.Option(
        metavar="ADDRESSES",
        help=t("With --school: the proxy’s address, if not 127.0.0.1."),
    ),
]
Version = Annotated[bool, typer.Option("--version", help=t("Show the version."))]


@app.callback(invoke_without_command=True)
def goodguess(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = "",
    school: School = False,
    version: Version = False,
) -> None:
    if version:
        print(f"goodguess {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(port, no_browser, lan, public_url, school)
    # The options mean the same before the word "serve" as after it.
    context.default_map = {"serve": context.params}


@app.command(help=t("Start the app and open it in your browser."))
def serve(
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = "",
    school: School = False,
    host: Host = "",
    workers: Workers = None,
    proxy: Proxy = "",
) -> None:
    if school and lan:
        raise BadInput("--lan is for a laptop. Phones reach a school at its --public-url.")
    if school:
        account.require_school_extra()
        from goodguess.web.school import server

        server.serve(public_url, host, port, workers, proxy, browser=not no_browser)
    elif host or workers or proxy:
        raise BadInput("--host, --workers and --proxy need --school.")
    else:
        _serve_laptop(port, no_browser, lan, public_url)


def _serve_laptop(port: int | None, no_browser: bool, lan: bool, public_url: str) -> None:
    from goodguess.web.desktop.backups import schema

    schema.set_up()
    from goodguess.web.desktop import addresses, link, server
    from goodguess.web.desktop.running import run

    run.lan, run.public_url = lan, public_url and addresses.public_origin(public_url)

    def announce(already_running: bool) -> None:
        if already_running:
            line = t("Goodguess is already running at {address}", address=link.address())
        else:
            line = t("Goodguess is running at {address} (Ctrl-C stops it)", address=link.address())
        lines = access.ways_in(asked=lan or bool(public_url))
        if lan and not run.lan:
            lines.append(t("Phone access is now on, until you switch it off in the settings."))
        typer.echo("\n".join([line, *lines]))
        if not no_browser:
            link.open_in_browser()

    server.serve(port, announce, attended=not no_browser)


app.add_typer(backups.app)
app.add_typer(account.app, name="account")
app.command(help=t("Set or reset the passphrase, and sign every device out."))(access.passphrase)
for game in GAMES:
    if game.command:
        app.add_typer(import_module(f"goodguess.cli.{game.package}").app, name=game.command)
usage.adopt(app)


def main() -> None:
    garbage.collect_seldom()
    # Windows would give a file or a pipe its local code page, which lacks many names' letters.
    in_utf8 = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A console that cannot show a name or a ♪ should show "?", not a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if in_utf8 else None, errors="replace")
    try:
        with storing():
            app(prog_name="goodguess")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
