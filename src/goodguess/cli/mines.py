"""`goodguess mines`."""

import sys
import time
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from goodguess import mines
from goodguess.cli import mines_drill, mines_review
from goodguess.cli.files import read_start
from goodguess.cli.output import AsJson, print_json, progress_bar
from goodguess.encoding import decode
from goodguess.mines.generation.boards import NEEDS
from goodguess.mines.rules.notation import NUMBERS
from goodguess.mines.solver.reasons import Argument
from goodguess.mines.solver.wording import percent
from goodguess.text import BadInput, t

app = typer.Typer(
    help=t("Minesweeper: odds, boards and the strongest player."), no_args_is_help=True
)

Level = Annotated[str | None, typer.Option(help=t("beginner, intermediate or expert."))]
Width = Annotated[int | None, typer.Option(help=t("Columns, up to 100."))]
Height = Annotated[int | None, typer.Option(help=t("Rows, up to 100."))]
Mines = Annotated[int | None, typer.Option("--mines", help=t("The number of mines."))]
Seed = Annotated[int | None, typer.Option(help=t("The same seed gives the same result."))]
_LONGEST_FILE = 1_000_000


class FirstClick(StrEnum):
    SAFE = "safe"
    OPENING = "opening"


@app.command(help=t("Show the chance of a mine in each cell, and the best move."))
def odds(
    file: Annotated[Path, typer.Argument(help=t("A position as text, or - for standard input."))],
    count: Annotated[int, typer.Option("--mines", help=t("The number of mines."))],
    as_json: AsJson = False,
) -> None:
    position = mines.Position.parse(_read(file), count)
    advice = mines.advise(position)
    if not advice.exact:
        print(
            t("This position is too tangled to count exactly, so the odds are estimates."),
            file=sys.stderr,
        )
    if as_json:
        found = {"odds": advice.odds.tolist(), "safe": advice.safe, "guess": advice.guess}
        print_json(found | {"reason": advice.reason, "exact": advice.exact})
        return
    for line, chances in zip(position.rows, advice.odds, strict=True):
        print("".join(map(_shown, line, chances)))
    print(f"\n{advice.reason}")


@app.command(help=t("Make boards, with or without the need to guess."))
def generate(
    level: Level = None,
    width: Width = None,
    height: Height = None,
    mine_count: Mines = None,
    no_guess: Annotated[
        bool, typer.Option("--no-guess", help=t("Only boards that logic solves."))
    ] = False,
    grade: Annotated[
        Argument | None, typer.Option(help=t("The hardest argument that they need."))
    ] = None,
    start: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help=t("The first cell, counted from 0."))
    ] = None,
    count: Annotated[int, typer.Option(min=1, help=t("How many boards."))] = 1,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    field, rng, boards = _field(level, width, height, mine_count), Random(seed), []
    with progress_bar(t("Making boards")) as progress:
        for done in range(1, count + 1):
            boards.append(
                mines.generate(field, rng, start=_cell(start), no_guess=no_guess, grade=grade)
            )
            progress(done, count)
    if as_json:
        print_json(
            {
                "boards": [
                    {"rows": b.rows, "start": b.start, "bbbv": b.bbbv, "grade": b.grade}
                    for b in boards
                ]
            }
        )
        return
    for board in boards:
        row, column = (index + 1 for index in board.start)
        heading = t(
            "Start at row {row}, column {column}. 3BV: {n}.", row=row, column=column, n=board.bbbv
        )
        print(heading, *([NEEDS[board.grade]] if board.grade else []))
        print(*board.rows, "", sep="\n")


@app.command(help=t("Let the engine play many games, and show how many it wins."))
def simulate(
    games: Annotated[int, typer.Option(help=t("How many games."))],
    level: Level = None,
    width: Width = None,
    height: Height = None,
    mine_count: Mines = None,
    first_click: Annotated[
        FirstClick, typer.Option(help=t("Whether the first cell is only safe, or a 0."))
    ] = FirstClick.SAFE,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    field, opening = _field(level, width, height, mine_count), first_click == FirstClick.OPENING
    with progress_bar(t("Playing")) as progress:
        # One game first, so that loading the compiled code is not counted as playing.
        mines.simulate(replace(field, mines=1), min(games, 1), Random(0))
        started = time.process_time()
        tally = mines.simulate(field, games, Random(seed), opening=opening, progress=progress)
        seconds = time.process_time() - started
    if as_json:
        print_json(
            {"games": games, "wins": tally.wins, "cpu_seconds": seconds, "interval": tally.interval}
        )
        return
    rate, low, high = (f"{share:.2%}" for share in (tally.rate, *tally.interval))
    print(
        t(
            "Won {wins} of {games}: {rate} (95% interval {low} to {high}), in {seconds} CPU "
            "seconds.",
            wins=tally.wins,
            games=games,
            rate=rate,
            low=low,
            high=high,
            seconds=round(seconds, 1),
        )
    )


app.command(help=t("Judge each move of a recorded game."))(mines_review.review)
app.command(help=t("Deal positions in which one pattern proves a cell safe."))(mines_drill.drill)


def _field(level: str | None, *size: int | None) -> mines.Field:
    given = [number for number in size if number is not None]
    if level is None and len(given) == len(size):
        return mines.Field(*given)
    if given or level is None:
        raise BadInput("Give either --level, or all of --width, --height and --mines.")
    if level.lower() not in mines.LEVELS:
        raise BadInput(
            "There is no level called {name}. There are: {known}.",
            name=level,
            known=list(mines.LEVELS),
        )
    return mines.LEVELS[level.lower()]


def _cell(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    try:
        row, column = map(int, text.split(","))
    except ValueError:
        raise BadInput(
            "--start takes a row and a column, as in 3,3, not {given}.", given=text
        ) from None
    return row, column


def _read(file: Path) -> str:
    return decode(read_start(file, _LONGEST_FILE)).text


def _shown(symbol: str, chance: float) -> str:
    return f"{f'[{symbol}]' if symbol in NUMBERS else percent(chance):>7}"
