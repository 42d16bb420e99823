"""Who is let in, from the command line: the passphrase, and what a start says about signing in."""

import io
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from goodguess.text import BadInput, t

if TYPE_CHECKING:
    from goodguess.web.desktop.running import Run

Remove = Annotated[bool, typer.Option("--remove", help=t("Remove the passphrase."))]


def passphrase(remove: Remove = False) -> None:
    from goodguess.web.desktop import keys

    if remove:
        keys.reset_passphrase(None)
        print(t("The passphrase is removed, and every device is signed out."))
    else:
        keys.reset_passphrase(_ask())
        print(t("The passphrase is set, and every device is signed out."))


def ways_in(address: str, run: "Run", *, asked: bool) -> tuple[str, list[str]]:
    """The link for this computer's browser, and lines that say how anyone signs in.

    Where there is a passphrase, a plain start gives no code: a double click must not undo a lock.
    """
    from goodguess.web.desktop import addresses, keys, state

    stored = state.current()
    link, lines = address, []
    if run.reachable(stored) and (asked or not stored.passphrase):
        lines += _pairing(run)
    if stored.passphrase:
        lines.append(t("Sign in with your passphrase. “goodguess passphrase” sets a new one."))
    elif run.reachable(stored):
        link = addresses.owner_link(address, keys.new_owner_code())
        lines.append(t("To sign in on this computer, open {link}", link=link))
    return link, lines


def _pairing(run: "Run") -> list[str]:
    from goodguess.web.desktop import addresses, keys

    code, found = keys.new_pairing_code(), addresses.for_devices(run)
    minutes = keys.CODE_SECONDS // 60
    lines = [t("Pairing code: {code} (works once, for {n} minutes)", code=code, n=minutes)]
    if run.problem:
        return [*lines, t("Goodguess cannot listen on the network: {cause}.", cause=run.problem)]
    if not found:
        return [*lines, t("This computer is on no network, so a phone cannot reach it yet.")]
    link = addresses.pairing_link(found[0], code)
    lines += [t("On the phone, scan this or open {link}", link=link), *_qr_code(link)]
    if found[1:]:
        lines.append(t("Other addresses of this computer: {others}", others=" ".join(found[1:])))
    if not run.public_url:
        lines.append(t("This connection is not encrypted. Use a network that you trust."))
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
