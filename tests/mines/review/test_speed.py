from random import Random

import pytest

from goodguess.mines import replays
from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.review.speed import Waste, speed_of
from goodguess.mines.rules.field import LEVELS
from goodguess.mines.rules.game import Action, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from tests.mines import plain

TWO_OPENINGS = "*...\n....\n...*"


def played(*texts, layout=TWO_OPENINGS):
    return speed_of(plain.recording(layout, *texts))


def test_each_kind_of_wasted_click():
    flags = ["flag 0 0", "flag 0 0", "flag 0 0", "flag 2 0"]
    speed = played(
        "click 0 3", "click 0 3", "miss 0 0", *flags, "chord 1 3", "click 1 0", "click 2 3"
    )
    assert speed.wasted == {
        1: Waste.NO_CHANGE,
        2: Waste.OFF_THE_FIELD,
        4: Waste.FLAG_LIFTED,
        5: Waste.FLAG_AGAIN,
        6: Waste.WRONG_FLAG,
        7: Waste.NO_CHANGE,
        9: Waste.MINE,
    }
    assert (speed.measures.clicks, speed.measures.left) == (10, 5)


def test_a_flag_is_used_only_by_a_chord_that_opens_something():
    start = "click 0 3", "flag 0 0", "flag 2 3"
    assert played(*start, "click 2 2", "chord 1 3").unused_flags == [1, 2]
    assert played(*start, "open 1 1").unused_flags == [2]
    assert played(*start, "flag 2 3", "click 2 0").unused_flags == [1]


def test_a_loss_is_scaled_to_the_whole_board():
    speed = played("click 0 3 0", "click 0 0 1500")
    assert (speed.pace, speed.measures.solved, speed.measures.projected_seconds) == ([0], 1, 3)
    assert played("click 0 0").measures.projected_seconds is None
    assert played("click 0 3 0", "click 2 0 700").pace == [0, 700]


RING = "...\n.*.\n...\n..*"
CLICKS = "click 0 0", "click 0 1", "click 0 2", "click 1 0", "click 1 2"


def test_a_chord_is_offered_where_the_flag_was_already_there():
    [chord] = played("click 0 1", "flag 1 1", *CLICKS, layout=RING).chords
    assert (chord.number, chord.cell, chord.flags, chord.saved) == (2, (0, 1), [], 3)


def test_no_chord_rests_on_a_mine_that_could_not_be_known_or_on_a_wrong_flag():
    assert not played("click 0 1", *CLICKS, layout=RING).chords
    assert not played("click 0 1", "flag 1 1", "flag 1 2", *CLICKS, layout=RING).chords


def test_making_the_chords_wins_the_same_game_in_that_many_fewer_clicks():
    rng, field, saved = Random(1), LEVELS["beginner"], 0
    for _ in range(40):
        layout = Layout.random(field, (0, 0), rng)
        game, sight, moves = Recording(layout, ()).new_game(), PlainSight(field), []
        while not game.state.over:
            closed = [c for c in field.cells() if game[c] == "." and not layout.is_mine(c)]
            moves.append(Move(Action.CLICK, min(closed, key=lambda cell: cell not in sight.safe)))
            sight.see(game.play(moves[-1]))
        speed, better = speed_of(Recording(layout, tuple(moves))), []
        chords = {chord.number: chord for chord in speed.chords}
        spared = {cell for chord in speed.chords for cell in chord.clicked}
        for number, move in enumerate(moves):
            if chord := chords.get(number):
                better += [Move(Action.FLAG, cell) for cell in chord.flags]
                better.append(Move(Action.CHORD, chord.cell))
            elif move.cell not in spared:
                better.append(move)
        again = Recording(layout, tuple(better))
        list(again.replay(game := again.new_game()))
        assert (game.state, len(better)) == (State.WON, len(moves) - speed.saved_by_chords)
        saved += speed.saved_by_chords
    assert saved > 20


# From ms-toollib 1.5.20, which reads no RAWVF: left, right, double, ce, bbbv_solved, etime, path.
PEER = {
    "beginner.avf": (2, 5, 13, 18, 28, 3.07, 793.827),
    "early-flags.rmv": (3, 29, 13, 23, 17, 24.57, 1096.749),
    "expert.avf": (11, 81, 143, 213, 212, 47.21, 10079.195),
    "expert.evf": (29, 98, 207, 209, 167, 69.597, 8676.351),
    "expert.rmv": (67, 37, 74, 142, 106, 36.734, 5623.084),
    "long-pause.evf": (10, 0, 0, 10, 10, 504.985, 577.623),
    "lost.avf": (46, 46, 163, 21, 11, 1073.782, 6370.686),
    "wide.avf": (13, 12, 26, 48, 39, 19.06, 2957.377),
}


@pytest.mark.parametrize("name", PEER)
def test_real_replays_measure_as_in_ms_toollib(name, shared):
    recording = replays.read((shared / "mines/replays" / name).read_bytes(), name)
    speed = speed_of(recording)
    ours = speed.measures
    clicks = ours.left, ours.right, ours.chords, ours.clicks - len(speed.wasted)
    rest = ours.solved, ours.projected_seconds, 16 * recording.pointer.cells
    assert (*clicks, *rest) == pytest.approx(PEER[name], abs=0.001)
    assert len(speed.pace) == ours.solved


@pytest.mark.parametrize("name", PEER)
def test_those_are_the_figures_that_ms_toollib_gives(name, shared):
    peer = pytest.importorskip("ms_toollib")
    video = getattr(peer, f"{name[-3:].title()}Video")(str(shared / "mines/replays" / name))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    names = ["left", "right", "double", "ce", "bbbv_solved", "etime", "path"]
    assert [getattr(video, each) for each in names] == pytest.approx(PEER[name], abs=0.001)
