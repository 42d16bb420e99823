import json

import pytest

from goodguess.mines.replays import to_rawvf
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording

pytestmark = pytest.mark.slow


@pytest.fixture
def replay(tmp_path):
    moves = Move(Action.CLICK, (2, 0), 0), Move(Action.CLICK, (0, 0), 1500)
    file = tmp_path / "game.rawvf"
    file.write_bytes(to_rawvf(Recording(Layout.parse("*.*\n...\n..."), moves)))
    return file


def test_json(in_process, replay):
    found = json.loads(in_process("mines", "review", replay, "--json").stdout)
    assert found == {
        "width": 3,
        "height": 3,
        "mines": 2,
        "seconds": 1.5,
        "bbbv": 2,
        "won": False,
        "loss": "mistake",
        "player": "",
        "moves": [
            {
                "cell": [2, 0],
                "seconds": 0,
                "risk": 0,
                "verdict": "first",
                "exact": True,
                "pattern": None,
                "reduced": False,
            },
            {
                "cell": [0, 0],
                "seconds": 1.5,
                "risk": 1,
                "verdict": "certain mine",
                "exact": True,
                "pattern": "1-2-1",
                "reduced": False,
            },
        ],
        "speed": {
            "clicks": 2,
            "left": 2,
            "right": 0,
            "chords": 0,
            "wasted_clicks": 1,
            "unused_flags": 0,
            "saved_by_chords": 0,
            "solved_bbbv": 1,
            "bbbv_per_second": pytest.approx(2 / 3),
            "projected_seconds": 3,
            "path_cells": None,
            "patterns": {"1-2-1": {"moves": 1, "seconds": 1.5, "mistakes": 1, "reduced": 0}},
        },
    }


def test_for_people(in_process, replay):
    words = in_process("mines", "review", replay).stdout
    for part in ("Lost by a mistake", "row 1, column 1", "100%", "1-2-1", "Safe: row 1, column 2"):
        assert part in words


def test_a_missing_file_is_bad_input(in_process, tmp_path):
    assert "There is no file" in in_process("mines", "review", tmp_path / "gone.avf").stderr


def test_real_replays(in_process, shared):
    folder = shared / "mines/replays"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        found = json.loads(in_process("mines", "review", folder / name, "--json").stdout)
        for figure in ("width", "height", "mines", "seconds", "bbbv", "won"):
            assert found[figure] == expected[figure], (name, figure)
        cells = [move["cell"] for move in found["moves"]]
        assert cells[0] == expected["first_cell"]
        assert cells[-len(expected["last_cells"]) :] == expected["last_cells"]
