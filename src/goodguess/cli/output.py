"""Printing for people and for programs."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from goodguess.text import t

AsJson = Annotated[bool, typer.Option("--json", help=t("Print one JSON document."))]


def print_json(document: object) -> None:
    print(json.dumps(document))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    # With markup on, a name such as "[b]" would vanish.
    Console(markup=False, emoji=False, highlight=False).print(table)
