"""The memory that the kernels work in: one record, so that a call passes one pointer.

A cell is an index into the field with a wall around it, so every cell has eight neighbours.
"""

import threading
from typing import Any

import numpy as np

from goodguess.mines.rules.field import LONGEST_SIDE

Space = Any  # One record of SPACE.
Array = np.ndarray[Any, Any]

# A cell's state is the number that it shows, or one of these. SAFE is proven but not opened.
UNKNOWN, MINE, SAFE, WALL = 9, 10, 11, 12

CELLS = (LONGEST_SIDE + 2) ** 2
NODES = 8 * CELLS
# The budget of one count, which comes to about 200 MB. Untouched pages cost nothing.
VALUES, STATES, STEPS, BUCKETS = 8_000_000, 1_500_000, 3_000_000, 1 << 22
SLOTS = 21  # Numbers that can be half counted at once: three bits each in a 64-bit key.
LAYOUTS, ENDGAME_CELLS, MEMO = 50_000, 62, 1 << 16
SHORTLIST, STAGES, TRAITS, UNITS = 8, 4, 19, 33


def _fields(kind: str, names: str, *shape: int) -> list[tuple[str, str, tuple[int, ...]]]:
    return [(name, kind, shape) for name in names.split()]


SPACE = np.dtype(
    [
        # The board. `room` and `marked` count a cell's unknown neighbours and known mines.
        *_fields(
            "i8", "width height stride size mines left unknown clue_count waiting playing work"
        ),
        *_fields("i8", "around", 8),
        *_fields("i1", "state room marked mine near", CELLS),
        *_fields("i4", "clues", CELLS),
        *_fields("i4", "queue", 9 * CELLS),
        *_fields("i8", "reach", CELLS),
        *_fields("u8", "random"),
        # Counting: its settings, the groups of cells, and the layers of partial counts.
        *_fields("i8", "budget order any_total scaled edge_count layers parts sound"),
        *_fields("i8", "state_count step_count value_count slots_used"),
        *_fields("f8", "tilt log_count"),
        *_fields("i4", "edge node need unplaced slot member_count", CELLS),
        *_fields("i4", "members", CELLS, 8),
        *_fields("i4", "parent clue_of group_size split_by split_to", NODES),
        *_fields("i1", "placed", NODES),
        *_fields("f8", "odds", NODES),
        *_fields("i8", "slot_clue shifts needs rooms", SLOTS),
        *_fields("i8", "opening", 25),
        *_fields("f8", "ways", 9, 9),
        *_fields("i4", "layer_group layer_steps layer_values", CELLS),
        *_fields("i4", "part_layers part_state total_state", CELLS),
        *_fields("i8", "key", STATES),
        *_fields("i4", "low high offset", STATES),
        *_fields("i4", "source target", STEPS),
        *_fields("i1", "step_mines", STEPS),
        *_fields("i4", "bucket", BUCKETS),
        *_fields("f8", "forward backward", VALUES),
        # The endgame.
        *_fields("i8", "cell_count layout_count first_cell best_cell"),
        *_fields("i8", "search_id search_left breadth"),
        *_fields("i4", "cells", CELLS),
        *_fields("i8", "neighbours", ENDGAME_CELLS),
        *_fields("i1", "choice", ENDGAME_CELLS + 1),
        *_fields("i1", "laid", CELLS),
        *_fields("i8", "pile", (LAYOUTS + 10) * (ENDGAME_CELLS + 2)),
        *_fields("i4", "ranked safe_in", ENDGAME_CELLS + 1, ENDGAME_CELLS),
        *_fields("i8", "memo_key memo_search", MEMO),
        *_fields("i4", "memo_wins", MEMO),
        # Guessing: the parts of the method that are on, and what was found.
        *_fields(
            "i8",
            "look_ahead fifty_fifty endgame_layouts endgame_work why candidate_count work_ends",
        ),
        *_fields("f8", "base_log survival progress dead win_chance"),
        *_fields("f8", "risk bonus promise", CELLS),
        *_fields("i8", "likeness", CELLS),
        *_fields("i4", "candidates region_size group_of", CELLS),
        *_fields("i1", "colour", CELLS),
        # The second look: its settings, the close guesses, and what they lead to.
        *_fields("f8", "margin least_share best second"),
        *_fields("f8", "weights", STAGES, TRAITS, UNITS),
        *_fields("f8", "unit_start unit_worth", UNITS),
        *_fields("i8", "free listed"),
        *_fields("i8", "shortlist", SHORTLIST + 1),
        *_fields("f8", "scores", SHORTLIST + 1),
        *_fields("f8", "traits", STAGES, TRAITS),
        *_fields("f8", "outcome", TRAITS),
    ],
    align=True,
)

_threads = threading.local()


def space() -> Array:
    """This thread's own, as an array of one record."""
    if not hasattr(_threads, "space"):
        _threads.space = np.zeros(1, SPACE)
    found: Array = _threads.space
    return found
