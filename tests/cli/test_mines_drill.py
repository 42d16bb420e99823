import json

import pytest

from goodguess.mines import Position
from tests.mines import plain

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("pattern", ["1-1", "1-2", "1-2-1", "1-2-2-1"])
def test_json(in_process, pattern):
    command = "mines", "drill", "--pattern", pattern, "--count", "3", "--seed", "7", "--json"
    printed = in_process(*command).stdout
    assert in_process(*command).stdout == printed
    dealt = json.loads(printed)["drills"]
    assert [list(drill) for drill in dealt] == [["rows", "mines", "safe"]] * 3
    for drill in dealt:
        position = Position.parse("\n".join(drill["rows"]), drill["mines"])
        odds = plain.exact_odds(position)
        assert {odds[row, column] for row, column in drill["safe"]} == {0}
        assert not plain.one_number_at_a_time(position)[0]
        lines = " ".join([*drill["rows"], *map("".join, zip(*drill["rows"], strict=True))])
        assert pattern.replace("-", "") in lines + lines[::-1]


def test_for_people(in_process):
    words = in_process("mines", "drill", "--pattern", "1-2-1", "--reduced").stdout
    assert all(part in words for part in ("Mines in all: ", "F", "Safe: row "))


@pytest.mark.parametrize("options", [["9-9"], ["one number"], ["1-3", "--reduced"]])
def test_a_drill_that_does_not_exist_is_bad_input(in_process, options):
    done = in_process("mines", "drill", "--pattern", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert "1-2-2-1" in done.stderr
