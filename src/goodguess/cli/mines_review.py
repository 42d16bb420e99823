"""`goodguess mines review`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from goodguess.cli.files import read_start
from goodguess.cli.output import AsJson, print_json, print_table
from goodguess.mines.review import key_moments
from goodguess.mines.review.moves import Opened, Review, Verdict
from goodguess.mines.solver.wording import percent, place
from goodguess.text import t


def review(
    file: Annotated[Path, typer.Argument(help=t("A replay: AVF, RMV, EVF or RAWVF."))],
    every: Annotated[bool, typer.Option("--all", help=t("List the safe moves too."))] = False,
    as_json: AsJson = False,
) -> None:
    from goodguess.mines import replays

    recording = replays.read(read_start(file, replays.LARGEST + 1), file.name)
    found, pauses = key_moments.study(recording)
    field, bbbv = recording.layout.field, recording.layout.bbbv
    figures = {**vars(field), "seconds": found.seconds, "bbbv": bbbv}
    if as_json:
        moves = [_plain(move) for move in found.moves]
        more = {"won": found.won, "loss": found.loss, "player": recording.player, "moves": moves}
        print_json(figures | more)
        return
    print(key_moments.outcome(found))
    print(t("{width}×{height}, mines: {mines}, 3BV: {bbbv}, seconds: {seconds}", **figures))
    _print_moves(found, every)
    if pauses:
        print()
        rows = [(f"{pause.ms / 1000:.3f}", pause.found) for pause in pauses]
        print_table([t("Longest pauses"), t("There to find")], rows)


def _plain(move: Opened) -> dict[str, object]:
    return {name: getattr(move, name) for name in ("cell", "seconds", "risk", "verdict", "exact")}


def _print_moves(found: Review, every: bool) -> None:
    counts = Counter(move.verdict for move in key_moments.riskiest(found.moves))
    print(
        *(f"{key_moments.TITLES[v]}: {counts[v]}" for v in Verdict if v != Verdict.FIRST), sep=" · "
    )
    rows = [
        (
            f"{move.seconds:.3f}",
            place(move.cell),
            ("" if move.exact else "~") + percent(move.risk),
            key_moments.TITLES[move.verdict],
            t("exploded mine") if move.is_mine else "",
        )
        for move in found.moves
        if every or move.risk
    ]
    if rows:
        print()
        print_table([t("Seconds"), t("Cell"), t("Risk"), t("Verdict"), ""], rows)
