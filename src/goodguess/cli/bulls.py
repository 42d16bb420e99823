"""`goodguess bulls`."""

import random
import sys
from typing import Annotated

import typer

from goodguess import invocation
from goodguess.bulls import challenges, colours, takeaways
from goodguess.bulls.game import CHANCES, CHEER, PROMPT, Game, Outcome, chances_for
from goodguess.bulls.rules import BadCode, Rules
from goodguess.cli import bulls_engine
from goodguess.cli.bulls_engine import Length, Repeats, Symbols
from goodguess.cli.output import AsJson, print_json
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
Chances = Annotated[int | None, typer.Option(help=t("How many guesses you may make."))]
Easy = Annotated[
    bool, typer.Option("--easy", help=t("Easy: colour each digit, with no limit on tries"))
]
Code = Annotated[
    str | None, typer.Option(help=t("A challenge code, which sets the secret and the rules."))
]
Pegs = Annotated[bool, typer.Option("--pegs", help=t("Coloured pegs"))]


@app.command(help=t("Guess the frog’s number, one guess a line."))
def play(
    secret: Secret = None,
    seed: Seed = None,
    chances: Chances = None,
    easy: Easy = False,
    code: Code = None,
    review: Review = False,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
) -> None:
    rules = Rules(length, symbols, repeats)
    if code is None:
        secret, usual = _secret(rules, secret, seed), CHANCES
    elif secret is None and seed is None and rules == Rules() and not easy:
        rules, secret, _, easy = challenges.read(code)
        usual = chances_for(rules)
    else:
        raise BadInput("--code has its own secret and rules, so leave the others out.")
    if chances is None and not easy:
        chances = usual
    at_terminal = sys.stdin.isatty()
    try:
        game = _converse(Game(rules, secret, chances), at_terminal, easy)
        if review and game.outcome and game.turns:
            _print_review(game, easy)
        elif at_terminal and game.turns and not easy:
            print(t("To review this game: {command}", command=_review_command(game)))
    except KeyboardInterrupt:
        print()
        raise typer.Exit(INTERRUPTED) from None


@app.command(help=t("Make a code that carries a secret and its rules to another Goodguess."))
def challenge(
    secret: Secret = None,
    easy: Easy = False,
    pegs: Pegs = False,
    length: Length = Rules.length,
    symbols: Symbols = Rules.symbols,
    repeats: Repeats = Rules.repeats,
    as_json: AsJson = False,
) -> None:
    rules = Rules(length, symbols, repeats)
    made = challenges.Challenge(rules, _secret(rules, secret, None), pegs, easy)
    code = challenges.write(made, random.SystemRandom())
    if as_json:
        print_json({"code": code})
    else:
        print(code)


def _secret(rules: Rules, given: str | None, seed: int | None) -> str:
    try:
        return rules.draw(random.Random(seed)) if given is None else rules.parse(given)
    except BadCode as error:
        raise BadInput("--secret cannot be used. {reason}", reason=error.message) from error


def _converse(game: Game, at_terminal: bool, easy: bool) -> Game:
    print(PROMPT)
    print(f"{game.rules.describe()} · {_chances_left(game)}")
    if easy:
        print(t("● is in the right place, ◇ is in the wrong place, and · is no match."))
    elif at_terminal:
        print(t("A counts right digits in the right place, B right digits elsewhere."))
        print(t("Type ? for a hint, which costs no chance."), t("Ctrl-D gives up."))
    deduced_at = 0  # Turns. Before the first there is nothing to deduce.
    while not game.outcome:
        try:
            # input() flushes, so a program at the other end of a pipe gets each reply in time.
            line = input(f"{len(game.turns) + 1:>2}> " if at_terminal else "")
            if line.strip().lower() in HINT_WORDS and not easy:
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
            _print_turn(game, easy)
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

    with bulls_engine.watching(bulls_engine.SECONDS, game.rules, game.turns) as watch:
        advice = advise(game.rules, game.turns, watch)
    print(advice.reason)


def _review_command(game: Game) -> str:
    rules = game.rules
    words = [invocation.command(), "bulls review --secret", game.secret]
    words += [turn.guess for turn in game.turns]
    if rules != Rules():
        words.append(f"--length {rules.length} --symbols {rules.symbols}")
    return " ".join(words + ["--repeats"] * rules.repeats)


def _print_review(game: Game, easy: bool) -> None:
    if easy:
        bulls_engine.print_takeaways(takeaways.easy_praise(game), takeaways.easy_key_move(game))
        return
    from goodguess.bulls.coach import review

    with bulls_engine.watching(bulls_engine.SECONDS, game.rules, game.turns) as watch:
        verdicts = review(game.rules, game.secret, [turn.guess for turn in game.turns], watch)
    bulls_engine.print_review(verdicts)


def _print_turn(game: Game, easy: bool) -> None:
    guess, reply = game.turns[-1]
    signs = "".join(colours.SIGNS[each] for each in colours.colour(game.secret, guess))
    line = f"{guess}  {signs if easy else reply}"
    print(f"{line}  {_chances_left(game)}" if game.chances and not game.outcome else line)
    if note := game.note():
        print(note)


def _chances_left(game: Game) -> str:
    if game.chances_left is None:
        return t("No limit")
    return tn("{n} chance left", "{n} chances left", game.chances_left)
