"""`goodguess mines drill`."""

from random import Random
from typing import Annotated

import typer

from goodguess.cli.output import AsJson, print_json, progress_bar
from goodguess.mines.solver.wording import place
from goodguess.text import t


def drill(
    pattern: Annotated[str, typer.Option(help=t("Such as 1-1, 1-2, 1-2-1 or 1-2-2-1."))],
    reduced: Annotated[
        bool, typer.Option("--reduced", help=t("With known mines to take off its numbers."))
    ] = False,
    count: Annotated[int, typer.Option(min=1, help=t("How many positions."))] = 1,
    seed: Annotated[
        int | None, typer.Option(help=t("The same seed gives the same result."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    from goodguess.mines.training import drills

    wanted, rng, dealt = drills.pattern_called(pattern, reduced=reduced), Random(seed), []
    with progress_bar(t("Making boards")) as progress:
        for done in range(1, count + 1):
            dealt.append(drills.deal(wanted, rng))
            progress(done, count)
    if as_json:
        plain = [
            {"rows": each.position.rows, "mines": each.position.field.mines, "safe": each.safe}
            for each in dealt
        ]
        print_json({"drills": plain})
        return
    for each in dealt:
        print(t("Mines in all: {n}", n=each.position.field.mines), each.position, sep="\n")
        print(*(t("Safe: {cell}", cell=place(cell)) for cell in each.safe), "", sep="\n")
