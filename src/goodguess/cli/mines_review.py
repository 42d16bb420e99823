"""`goodguess mines review`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from goodguess.cli.files import read_start
from goodguess.cli.output import AsJson, print_json, print_table
from goodguess.mines.review import key_moments
from goodguess.mines.review.moves import Opened, Review, Verdict
from goodguess.mines.review.speed import Speed, speed_of
from goodguess.mines.rules.pointer import Pointer
from goodguess.mines.solver.wording import percent, place
from goodguess.mines.training import costs, needs, wording
from goodguess.mines.training.needs import Need
from goodguess.mines.training.patterns import Pattern
from goodguess.text import t


def review(
    file: Annotated[Path, typer.Argument(help=t("A replay: AVF, RMV, EVF or RAWVF."))],
    every: Annotated[bool, typer.Option("--all", help=t("List the safe moves too."))] = False,
    as_json: AsJson = False,
) -> None:
    from goodguess.mines import replays

    recording = replays.read(read_start(file, replays.LARGEST + 1), file.name)
    found, pauses, needed = needs.study(recording)
    speed = speed_of(recording)
    field, bbbv = recording.layout.field, recording.layout.bbbv
    figures = {**vars(field), "seconds": found.seconds, "bbbv": bbbv}
    if as_json:
        patterns = {need.number: need.pattern for need in needed}
        moves = [_plain(move, patterns.get(move.number)) for move in found.moves]
        more = {"won": found.won, "loss": found.loss, "player": recording.player, "moves": moves}
        print_json(figures | more | {"speed": _plain_speed(speed, needed, recording.pointer)})
        return
    print(key_moments.outcome(found))
    print(t("{width}×{height}, mines: {mines}, 3BV: {bbbv}, seconds: {seconds}", **figures))
    _print_moves(found, every)
    if pauses:
        print()
        rows = [(f"{pause.ms / 1000:.3f}", pause.found) for pause in pauses]
        print_table([t("Longest pauses"), t("There to find")], rows)
    _print_speed(speed, needed)


def _plain(move: Opened, pattern: Pattern | None) -> dict[str, object]:
    plain = {name: getattr(move, name) for name in ("cell", "seconds", "risk", "verdict", "exact")}
    named = {"pattern": pattern and pattern.base, "reduced": bool(pattern and pattern.reduced)}
    return plain | named


def _plain_speed(speed: Speed, needed: list[Need], pointer: Pointer | None) -> dict[str, object]:
    measures = speed.measures
    reduced = Counter(need.pattern.base for need in needed if need.pattern.reduced)
    patterns = {
        cost.pattern: {
            "moves": cost.moves,
            "seconds": cost.ms / 1000,
            "mistakes": cost.mistakes,
            "reduced": reduced[cost.pattern],
        }
        for cost in costs.tally(replace(need, pattern=need.pattern.base) for need in needed)
    }
    return {
        **{name: getattr(measures, name) for name in ("clicks", "left", "right", "chords")},
        "wasted_clicks": len(speed.wasted),
        "unused_flags": len(speed.unused_flags),
        "saved_by_chords": speed.saved_by_chords,
        "solved_bbbv": measures.solved,
        "bbbv_per_second": measures.speed,
        "projected_seconds": measures.projected_seconds,
        "path_cells": pointer and round(pointer.cells, 2),
        "patterns": patterns,
    }


def _print_speed(speed: Speed, needed: list[Need]) -> None:
    measures = speed.measures
    figures = {
        t("3BV solved"): f"{measures.solved}/{measures.bbbv}",
        "3BV/s": f"{measures.speed:.2f}" if measures.speed else None,
        t("Projected seconds"): None if measures.won else measures.projected_seconds or None,
        t("Clicks"): measures.clicks,
        t("Wasted clicks"): len(speed.wasted),
        t("Unused flags"): len(speed.unused_flags),
        t("Clicks that chords would save"): speed.saved_by_chords,
    }
    print("", *(f"{name}: {n}" for name, n in figures.items() if n is not None), sep="\n")
    rows = [
        (wording.title(cost.pattern), cost.moves, f"{cost.ms / 1000:.3f}", cost.mistakes)
        for cost in costs.tally(needed)
    ]
    if rows:
        print()
        print_table([t("Pattern"), t("Moves"), t("Seconds"), t("Mistakes")], rows)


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
