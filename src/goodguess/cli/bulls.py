"""`goodguess bulls`."""

import random
import sys
from typing import Annotated

import typer

from goodguess import invocation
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
HINT_WORDS = ("?", "？", "hint", "提示")
INTERRUPTED = 130  # What a shell reports for Ctrl-C.

Secret = Annotated[str | None, typer.Option(help=t("The number to find. By default a random one."))]
Seed = Annotated[int | None, typer.Option(help=t("The same seed gives the same secret."))]
Review = Annotated[bool, typer.Option("--review", help=t("Review the game when it is over."))]
Chances = Annotated[int, typer.Option(help=t("How many guesses you may make."))]


@app.command(help=t("Guess the frog’s number, one guess a line."))
def play(
    secret: Secret = None,
    seed: Seed = None,
    chances: Chances = CHANCES,
    review: Review = False,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
) -> None:
    rules = Rules(length, symbols, repeats)
    try:
        code = rules.draw(random.Random(seed)) if secret is None else rules.parse(secret)
    except BadCode as error:
        raise BadInput("--secret cannot be used. {reason}", reason=error.message) from error
    at_terminal = sys.stdin.isatty()
    try:
        game = _converse(Game(rules, code, chances), at_terminal)
        if review and game.outcome and game.turns:
            _print_review(game)
        elif at_terminal and game.turns:
            print(t("To review this game: {command}", command=_review_command(game)))
    except KeyboardInterrupt:
        print()
        raise typer.Exit(INTERRUPTED) from None


def _converse(game: Game, at_terminal: bool) -> Game:
    print(PROMPT)
    print(f"{game.rules.describe()} · {_chances_left(game)}")
    if at_terminal:
        print(t("A counts right digits in the right place, B right digits elsewhere."))
        print(t("Type ? for a hint, which costs no chance."), t("Ctrl-D gives up."))
    deduced_at = 0  # Turns. Before the first there is nothing to deduce.
    while not game.outcome:
        try:
            # input() flushes, so a program at the other end of a pipe gets each reply in time.
            line = input(f"{len(game.turns) + 1:>2}> " if at_terminal else "")
            if line.strip().lower() in HINT_WORDS:
                (_print_best if deduced_at == len(game.turns) else _print_deduction)(game)
                deduced_at = len(game.turns)
                continue
            game = game.play(line)
        except BadCode as refusal:
            print(refusal)
        except EOFError:
            if not at_terminal:
                return game
            print()
            game = game.give_up()
        else:
            _print_turn(game)
    if game.outcome is Outcome.WON:
        print(*CHEER, FROG, sep="\n")
    print(game.ending())
    return game


def _print_deduction(game: Game) -> None:
    from goodguess.bulls.deductions import explain

    print(explain(game.rules, game.turns))
    print(t("Ask again for the best guess."))


def _print_best(game: Game) -> None:
    from goodguess.bulls.coach import advise

    with bulls_engine.watching(bulls_engine.SECONDS) as watch:
        advice = advise(game.rules, game.turns, watch)
    print(advice.reason)


def _review_command(game: Game) -> str:
    rules = game.rules
    words = [invocation.command(), "bulls review --secret", game.secret]
    words += [turn.guess for turn in game.turns]
    if rules != Rules():
        words.append(f"--length {rules.length} --symbols {rules.symbols}")
    return " ".join(words + ["--repeats"] * rules.repeats)


def _print_review(game: Game) -> None:
    from goodguess.bulls.coach import review

    with bulls_engine.watching(bulls_engine.SECONDS) as watch:
        verdicts = review(game.rules, game.secret, [turn.guess for turn in game.turns], watch)
    bulls_engine.print_review(verdicts)


def _print_turn(game: Game) -> None:
    guess, reply = game.turns[-1]
    print(f"{guess}  {reply}" if game.outcome else f"{guess}  {reply}  {_chances_left(game)}")
    if note := game.note():
        print(note)


def _chances_left(game: Game) -> str:
    return tn("{n} chance left", "{n} chances left", game.chances_left)
