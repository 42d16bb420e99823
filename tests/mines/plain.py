"""Slow, plain twins of the engine, which say what it must compute."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from math import comb

from goodguess.mines import Field, Position
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording


def random_position(rng, widest=5, most_closed=14):
    """Some safe cells of a random layout, opened one by one. Gives the layout too."""
    while True:
        width, height = rng.randint(2, widest), rng.randint(1, widest)
        field = Field(width, height, rng.randint(1, max(1, width * height * 2 // 5)))
        layout = Layout.random(field, (-1, -1), rng)
        share = rng.uniform(0.15, 0.9)
        opened = {c for c in field.cells() if not layout.is_mine(c) and rng.random() < share}
        if field.area - len(opened) <= most_closed:
            return shown(layout, opened), layout


def shown(layout, opened):
    field = layout.field
    rows = (
        "".join(str(layout.number((r, c))) if (r, c) in opened else "." for c in range(field.width))
        for r in range(field.height)
    )
    return Position(field, tuple(rows))


def closed(position):
    return [(r, c) for r, c in position.field.cells() if position.rows[r][c] in ".F"]


def layouts(position, numbers=None, any_total=False):
    """Every set of mines that fits these numbers (by default, all of them), by trying each."""
    field, cells = position.field, closed(position)
    numbers = set(field.cells()) - set(cells) if numbers is None else numbers
    rules = [(set(field.neighbours(n)), int(position.rows[n[0]][n[1]])) for n in numbers]
    totals = range(len(cells) + 1) if any_total else [field.mines]
    sets = (frozenset(mines) for total in totals for mines in combinations(cells, total))
    return [mines for mines in sets if all(len(mines & near) == n for near, n in rules)]


def wins_after(position):
    """For each closed cell, the layouts that best play wins by opening it first."""
    field, cells = position.field, closed(position)

    @cache
    def best(possible):
        if len(possible) == 1:
            return 1
        splits = [parts for cell in cells if (parts := split(possible, cell)) != [possible]]
        return max(sum(map(best, parts)) for parts in splits)

    def split(possible, cell):
        parts = defaultdict(set)
        for mines in possible:
            if cell not in mines:
                parts[len(mines.intersection(field.neighbours(cell)))].add(mines)
        return list(map(frozenset, parts.values()))

    everything = frozenset(layouts(position))
    return {cell: sum(map(best, split(everything, cell))) for cell in cells}


def exact_odds(position):
    """Odds counted in whole numbers on a field of any size, by listing the edge's layouts."""
    field, cells = position.field, closed(position)
    numbers = sorted(set(field.cells()) - set(cells))
    around = {
        n: [c for c in field.neighbours(n) if position.rows[c[0]][c[1]] in ".F"] for n in numbers
    }
    partial, edge = [frozenset()], set()
    waiting = set(numbers)
    while waiting:
        number = min(waiting, key=lambda n: len(set(around[n]) - edge))
        waiting.remove(number)
        fresh = [cell for cell in around[number] if cell not in edge]
        edge.update(fresh)
        value = int(position.rows[number[0]][number[1]])
        partial = [
            mines.union(more)
            for mines in partial
            if (need := value - len(mines.intersection(around[number]))) >= 0
            for more in combinations(fresh, need)
        ]
    sea = len(cells) - len(edge)
    sizes = Counter(len(mines) for mines in partial if len(mines) <= field.mines)
    ways = {size: comb(sea, field.mines - size) for size in sizes}

    def weight(times):
        return sum(ways[size] * times[size] for size in sizes)

    total = weight(sizes)
    at_sea = weight({n: sizes[n] * (field.mines - n) for n in sizes}) / (total * max(sea, 1))
    on_edge = {c: weight(Counter(len(m) for m in partial if c in m)) / total for c in edge}
    return {cell: on_edge.get(cell, at_sea) for cell in cells}


def solves(layout, start, safe_cells):
    """Whether opening only what `safe_cells(position)` gives clears the layout."""
    field, opened, fresh = layout.field, set(), {start}
    while fresh:
        assert not any(map(layout.is_mine, fresh))
        opened |= fresh
        around = {c for cell in fresh if not layout.number(cell) for c in field.neighbours(cell)}
        fresh = around - opened or set(safe_cells(shown(layout, opened)))
    return len(opened) == field.area - field.mines


def certainly_safe(position):
    return [cell for cell, chance in exact_odds(position).items() if chance == 0]


def recording(layout, *texts):
    """Each move is an action, a row, a column and perhaps a time, as in "open 0 3 250"."""
    moves = [
        Move(Action(action), (int(row), int(column)), *map(int, ms))
        for action, row, column, *ms in map(str.split, texts)
    ]
    return Recording(Layout.parse(layout), tuple(moves))


def one_number_at_a_time(position):
    """The safe cells and the mines that single numbers prove, each building on the others."""
    cells, safe, mines = set(closed(position)), set(), set()
    while True:
        before = len(safe | mines)
        for row, column in set(position.field.cells()) - cells:
            around = cells.intersection(position.field.neighbours((row, column)))
            if len(around & mines) == int(position.rows[row][column]):
                safe |= around - mines
            if len(around - safe) == int(position.rows[row][column]):
                mines |= around - safe
        if len(safe | mines) == before:
            return safe, mines
