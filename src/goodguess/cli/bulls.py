"""`goodguess bulls`."""

import random
import sys
from typing import Annotated

import typer

from goodguess.bulls.game import CHANCES, CHEER, PROMPT, Game, Outcome
from goodguess.bulls.rules import BadCode, Rules
from goodguess.cli import bulls_engine
from goodguess.cli.bulls_engine import Length, Repeats, Symbols
from goodguess.text import BadInput, t, tn

app = typer.Typer(no_args_is_help=True, help=t("Bulls and Cows, also known as 1A2B."))
app.add_typer(bulls_engine.app)

FROG = r"""
   \  (^)_(^)  /
    \( \___/ )/
      (     )
     _/ /-\ \_
   ~~  ~   ~  ~~
"""
INTERRUPTED = 130  # What a shell reports for Ctrl-C.

Secret = Annotated[str | None, typer.Option(help=t("The number to find. By default a random one."))]
Seed = Annotated[int | None, typer.Option(help=t("The same seed gives the same secret."))]
Chances = Annotated[int, typer.Option(help=t("How many guesses you may make."))]


@app.command(help=t("Guess the frog’s number, one guess a line."))
def play(
    secret: Secret = None,
    seed: Seed = None,
    chances: Chances = CHANCES,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
) -> None:
    rules = Rules(length, symbols, repeats)
    try:
        code = rules.draw(random.Random(seed)) if secret is None else rules.parse(secret)
    except BadCode as error:
        raise BadInput("--secret cannot be used. {reason}", reason=error.message) from error
    game = Game(rules, code, chances)
    try:
        _converse(game, at_terminal=sys.stdin.isatty())
    except KeyboardInterrupt:
        print()
        raise typer.Exit(INTERRUPTED) from None


def _converse(game: Game, at_terminal: bool) -> None:
    print(PROMPT)
    print(f"{game.rules.describe()} · {_chances_left(game)}")
    if at_terminal:
        print(t("A counts right digits in the right place, B right digits elsewhere."))
        print(t("Ctrl-D gives up."))
    while not game.outcome:
        try:
            # input() flushes, so a program at the other end of a pipe gets each reply in time.
            game = game.play(input(f"{len(game.turns) + 1:>2}> " if at_terminal else ""))
        except BadCode as refusal:
            print(refusal)
        except EOFError:
            if not at_terminal:
                return
            print()
            game = game.give_up()
        else:
            _print_turn(game)
    if game.outcome is Outcome.WON:
        print(*CHEER, FROG, sep="\n")
    print(game.ending())


def _print_turn(game: Game) -> None:
    guess, reply = game.turns[-1]
    print(f"{guess}  {reply}" if game.outcome else f"{guess}  {reply}  {_chances_left(game)}")
    if note := game.note():
        print(note)


def _chances_left(game: Game) -> str:
    return tn("{n} chance left", "{n} chances left", game.chances_left)
