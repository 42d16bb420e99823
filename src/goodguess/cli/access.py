"""Who is let in, from the command line: the passphrase, and what a start says about signing in."""

import io
import sys
from typing import Annotated

import typer

from goodguess import invocation
from goodguess.text import BadInput, t

Remove = Annotated[bool, typer.Option("--remove", help=t("Remove the passphrase."))]


def passphrase(remove: Remove = False) -> None:
    from goodguess.web.desktop.backups import schema

    schema.set_up()
    from goodguess.web.desktop.access_store import open_access
    from goodguess.web.desktop.passphrase import replace

    new = None if remove else _ask()
    open_access(replace_unreadable=True)
    replace(new)
    if remove:
        print(t("The passphrase is removed, and every device is signed out."))
    else:
        print(t("The passphrase is set, and every device is signed out."))


def ways_in(*, asked: bool) -> list[str]:
    """Lines that say how to sign in other than by the link.

    Where there is a passphrase, a plain start gives no code: a double click must not undo a lock.
    """
    from goodguess.web.desktop.models import Access
    from goodguess.web.desktop.running import run

    locked = Access.current().passphrase_hash
    lines = _pairing() if run.reachable() and (asked or not locked) else []
    if locked:
        line = t(
            "Sign in with your passphrase. “{command} passphrase” sets a new one.",
            command=invocation.command(),
        )
        lines.append(line)
    return lines


def _pairing() -> list[str]:
    from django.db import DatabaseError

    from goodguess.web.desktop import addresses, pairing
    from goodguess.web.desktop.running import run

    try:
        code, found, minutes = pairing.new_code(), addresses.for_devices(), pairing.MINUTES
    except DatabaseError:  # A full disk need not stop the start.
        return []
    lines = [t("Pairing code: {code} (works once, for {n} minutes)", code=code, n=minutes)]
    if run.problem:
        return [*lines, t("Goodguess cannot listen on the network: {cause}.", cause=run.problem)]
    if not found:
        return [*lines, t("This computer is on no network, so a phone cannot reach it yet.")]
    link = addresses.pairing_link(found[0], code)
    lines += [t("On the phone, scan this or open {link}", link=link), *_qr_code(link)]
    if found[1:]:
        lines.append(t("Other addresses of this computer: {others}", others=" ".join(found[1:])))
    return lines


def _qr_code(link: str) -> list[str]:
    import segno

    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return []
    return [typer.style(row, "bright_white", "black") for row in drawing.getvalue().splitlines()]


def _ask() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline()
    typed: str = typer.prompt(t("New passphrase"), hide_input=True)
    if typed != typer.prompt(t("The same again"), hide_input=True):
        raise BadInput("The two passphrases differ.")
    return typed
