import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


def test_odds_reads_a_position_however_it_was_saved(goodguess, in_process, tmp_path):
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / "p.txt").write_bytes("...\r\n121 \r\n\r\n".encode(encoding))
        found = json.loads(
            in_process("mines", "odds", tmp_path / "p.txt", "--mines", 2, "--json").stdout
        )
        assert found["odds"] == [[1, 0, 1], [0, 0, 0]]
        assert (found["safe"], found["guess"]) == ([[0, 1]], None)
    assert "50%" in goodguess("mines", "odds", "-", "--mines", 1, input=".1.").stdout


def test_standard_input_is_left_open_once_it_is_read():
    code = "import os, goodguess.cli.files as f; print(f.read_start('-', 9)); os.fstat(0)"
    done = subprocess.run([sys.executable, "-c", code], input=b".1.", capture_output=True)
    assert (done.returncode, done.stdout.strip()) == (0, b"b'.1.'")


def test_generate_repeats_with_its_seed(goodguess, in_process):
    command = ["mines", "generate", "--level", "expert", "--no-guess", "--start", "0,29"]
    command += ["--count", 2, "--seed", 7, "--json"]
    first, again = goodguess(*command).stdout, in_process(*command).stdout
    one, other = json.loads(first)["boards"]
    assert first == again
    assert one["rows"] != other["rows"]
    assert (one["start"], one["rows"][0][-2:], "".join(one["rows"]).count("*")) == (
        [0, 29],
        "..",
        99,
    )


def test_simulate_counts_its_wins(in_process):
    command = ["mines", "simulate", "--level", "beginner", "--games", 400, "--seed", 1, "--json"]
    safe = json.loads(in_process(*command).stdout)
    opening = json.loads(in_process(*command, "--first-click", "opening").stdout)
    assert 340 < safe["wins"] < opening["wins"] < safe["games"] == 400


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds nowhere.txt --mines 1", "nowhere.txt"),
        ("generate --width 9", "--level, or all of"),
        ("generate --level hard", "no level called hard"),
        ("generate --level expert --start 16,0", "off a field of 16 rows"),
        ("generate --level expert --start middle", "not middle"),
        ("simulate --width 3 --height 3 --mines 9 --games 1", "from 1 to 8"),
        ("simulate --level expert --games 0", "at least 1"),
    ],
)
def test_bad_input_is_named(in_process, arguments, cause):
    done = in_process("mines", *arguments.split(), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_library_loads_no_django_and_a_second_run_compiles_nothing():
    script = """
import sys
from goodguess.mines import Position, advise
assert not {"django", "numba"} & set(sys.modules)
from numba.core import event
with event.install_recorder("numba:compile") as compiled:
    advise(Position.parse(".1.", mines=1))
print(len(compiled.buffer), "django" in sys.modules)
"""
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in "12"]
    assert runs[1] == "0 False\n"
