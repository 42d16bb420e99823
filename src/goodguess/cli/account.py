"""`goodguess account`, and opening the stored data of the account for which a command acts."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Annotated

import typer

from goodguess import home
from goodguess.cli.output import AsJson, print_json, print_table
from goodguess.text import BadInput, t

app = typer.Typer(help=t("The accounts of a school’s server."), no_args_is_help=True)

Email = Annotated[str, typer.Argument(metavar="EMAIL", help=t("The email to sign in with."))]
Name = Annotated[str, typer.Option("--name", help=t("The name that colleagues see."))]
Admin = Annotated[bool, typer.Option("--admin", help=t("Make this person an administrator."))]


@contextmanager
def open_account() -> Iterator[None]:
    """Also a decorator. It loads Django, so that commands that do not use it start quickly."""
    if home.is_school():
        open_school()
    else:
        from goodguess.web.desktop.store import open_store

        open_store()
    from goodguess.web.accounts.current import acting_for, command_account

    with acting_for(command_account()):
        yield


def open_school() -> None:
    require_school_extra()
    from goodguess.web.school import store

    store.open_school()


def require_school_extra() -> None:
    if not all(map(find_spec, ("allauth", "dj_database_url", "psycopg"))):
        raise BadInput(
            "A school’s server needs more libraries. In the folder of Goodguess’s source, run "
            './start --school, or: pip install ".[school]"'
        )


@app.command(help=t("Add a person. It asks for a password, or reads one line from a pipe."))
def add(email: Email, name: Name, admin: Admin = False) -> None:
    open_school()
    from goodguess.web.school import people

    person = people.add(email, name, admin=admin, password=_ask_password())
    print(t("{email} can now sign in.", email=person.email))


@app.command(help=t("Let someone back in: set a new password, and remove their second factor."))
def reset(email: Email) -> None:
    _open_existing_school()
    from goodguess.web.school import people

    person = people.with_email(email)
    people.let_back_in(person, _ask_password())
    print(t("{email} can now sign in.", email=person.email))


@app.command("list", help=t("List everyone who has an account."))
def list_accounts(as_json: AsJson = False) -> None:
    _open_existing_school()
    from goodguess.web.school import people

    everyone = people.everyone()
    if as_json:
        rows = [
            {"email": p.email, "name": p.name, "admin": p.is_admin, "active": p.is_active}
            for p in everyone
        ]
        print_json({"accounts": rows})
    else:
        headings = [t("Email"), t("Name"), t("Status")]
        print_table(headings, [(p.email, p.name, people.standing(p)) for p in everyone])


def _open_existing_school() -> None:
    """Only to look must not turn a new folder into a school's."""
    if not home.is_school():
        raise BadInput(
            "{path} holds no school. Set its GOODGUESS_HOME or GOODGUESS_DATABASE_URL.",
            path=home.folder(),
        )
    open_school()


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    typed: str = typer.prompt(t("Password"), hide_input=True)
    if typed != typer.prompt(t("The same again"), hide_input=True):
        raise BadInput("The two passwords differ.")
    return typed
