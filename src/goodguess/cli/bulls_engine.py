"""`goodguess bulls solve`, `review` and `strategy`."""

import hashlib
import math
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from goodguess import first_use
from goodguess.bulls import takeaways
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import BadCode, Reply, Rules
from goodguess.cli.output import AsJson, print_json, print_table, progress_bar
from goodguess.text import BadInput, Message, t
from goodguess.workers import time_limit

if TYPE_CHECKING:
    from goodguess.bulls.verdicts import Verdict
    from goodguess.bulls.watching import Watch

app = typer.Typer()
SECONDS = 10.0

Length = Annotated[int, typer.Option(help=t("How many digits the secret has, from 3 to 6."))]
Symbols = Annotated[int, typer.Option(help=t("How many digits are in use, counting from 0."))]
Repeats = Annotated[bool, typer.Option("--repeats", help=t("Let a digit appear more than once."))]
Seconds = Annotated[
    float,
    typer.Option("--seconds", min=0, help=t("How long to search before settling for an estimate.")),
]


@app.command(help=t("Find the best next guess."))
def solve(
    turns: Annotated[
        list[str] | None, typer.Argument(help=t("The turns so far, such as 1234=2A0B."))
    ] = None,
    seconds: Seconds = SECONDS,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
    as_json: AsJson = False,
) -> None:
    from goodguess.bulls.coach import advise

    rules = Rules(length, symbols, repeats)
    played = [_turn(rules, text) for text in turns or ()]
    with watching(seconds, rules, played) as watch:
        advice = advise(rules, played, watch)
    if as_json:
        keys = ("remaining", "guess", "expected", "exact")
        print_json({key: getattr(advice, key) for key in keys} | {"reason": str(advice.reason)})
    else:
        print(advice.guess, advice.reason, sep="\n")


@app.command(help=t("Say what each guess of a game cost, and how lucky it was."))
def review(
    guesses: Annotated[list[str], typer.Argument(help=t("The guesses, in order."))],
    secret: Annotated[str, typer.Option(help=t("The number that was to be found."))],
    seconds: Seconds = SECONDS,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
    as_json: AsJson = False,
) -> None:
    from goodguess.bulls import coach

    rules = Rules(length, symbols, repeats)
    hidden, *played = (code(rules, text) for text in (secret, *guesses))
    with watching(seconds, rules, hidden, played) as watch:
        verdicts = coach.review(rules, hidden, played, watch)
    if as_json:
        keys = ("guess", "before", "after", "best", "loss", "luck", "exact")
        moves = [{key: getattr(v, key) for key in keys} | {"reply": str(v.reply)} for v in verdicts]
        print_json({"moves": moves})
    else:
        print_review(verdicts)


@app.command(help=t("Search for the strategy with the fewest guesses over all secrets."))
def strategy(
    seconds: Seconds = math.inf,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
    as_json: AsJson = False,
) -> None:
    rules = Rules(length, symbols, repeats)
    from goodguess.bulls import strategy

    with watching(seconds) as watch:
        found = strategy.strategy(rules, watch)
    if as_json:
        print_json(vars(found))
        return
    print(
        t(
            "Start with {guess}. The {secrets} secrets take {total} guesses in all: {mean} on "
            "average, and {worst} at worst.",
            guess=found.tree["guess"],
            secrets=found.secrets,
            total=found.total,
            mean=round(found.total / found.secrets, 3),
            worst=found.worst,
        )
    )
    print(
        t("No strategy takes fewer.")
        if found.exact
        else t("The search was cut short, so there may be a better one.")
    )


@contextmanager
def watching(seconds: float, *question: object) -> Iterator["Watch"]:
    """Shows a search's progress, and ends it in time. Compiling is not on the clock.

    A question that needs the compiler gets an estimate at first, and waits only when asked again.
    """
    expired = time_limit(seconds)
    with (
        first_use.hurried(lambda: seconds <= SECONDS and _is_new(repr(question))) as hurry,
        progress_bar(t("Searching")) as progress,
    ):

        def watch(done: int, total: int) -> bool:
            progress(done, total)
            return expired(done, total)

        yield watch
    if hurry.estimated:
        note = t(
            "This is an estimate, since the search is not compiled yet. Ask the same again for the "
            "full search, which takes about 20 seconds to compile, once."
        )
        print(note, file=sys.stderr)


def _is_new(question: str) -> bool:
    from goodguess.kernels import cache_root

    asked = cache_root() / "asked" / hashlib.sha256(question.encode()).hexdigest()[:16]
    try:
        asked.parent.mkdir(parents=True, exist_ok=True)
        asked.touch(exist_ok=False)
    except OSError:
        print(t("Compiling the search…"), file=sys.stderr)
        return False
    return True


def print_takeaways(praise: Message, key: takeaways.KeyMove) -> None:
    print(praise)
    print(f"{key.title} — {key.words}")


def print_review(verdicts: list["Verdict"]) -> None:
    print_takeaways(takeaways.praise(verdicts), takeaways.key_move(verdicts))
    rows = [
        [
            v.guess,
            v.reply,
            f"{v.before} → {v.after}",
            f"{'~' * (not v.exact)}{v.loss:.3f}",
            f"{v.luck:+.3f}",
            v.best if v.loss else "",
        ]
        for v in verdicts
    ]
    print_table(
        [
            t("Your guess"),
            t("Reply"),
            t("Secrets left"),
            t("Guesses lost"),
            t("Luck"),
            t("Better guess"),
        ],
        rows,
    )
    if not all(verdict.exact for verdict in verdicts):
        print(t("~ marks an estimate."))


def code(rules: Rules, text: str) -> str:
    try:
        return rules.parse(text)
    except BadCode as error:
        raise BadInput(
            "{text} cannot be used. {reason}", text=text, reason=error.message
        ) from error


def _turn(rules: Rules, text: str) -> Turn:
    found = re.fullmatch(
        r"(.*)=\s*(\d)A(\d)B\s*", unicodedata.normalize("NFKC", text), re.IGNORECASE
    )
    if not found:
        raise BadInput("A turn is a guess and its reply, as in 1234=2A0B, not {text}.", text=text)
    return Turn(code(rules, found[1]), Reply(int(found[2]), int(found[3])))
