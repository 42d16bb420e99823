"""What the lessons claim is checked against the engine, and against trying every layout."""

import re
from fractions import Fraction
from itertools import product

import pytest

from goodguess.mines import Position, odds
from goodguess.mines.generation import gentle
from goodguess.mines.review.plain_sight import PlainSight
from goodguess.mines.rules.game import Action, Game, Move
from goodguess.mines.training import patterns
from goodguess.mines.training.drills import DRILLED
from goodguess.mines.training.exercises import Goal
from goodguess.mines.training.lessons import FIRST_WIN, LESSONS
from goodguess.text import BadInput

EXERCISES = {
    f"{key}/{n}": each
    for key, lesson in LESSONS.items()
    for n, each in enumerate(lesson.exercises, 1)
}
PROOFS = (Goal.READ, Goal.OPEN, Goal.SOLVE, Goal.CHORD)


def each(*goals, but=()):
    chosen = {
        k: e for k, e in EXERCISES.items() if e.goal in (goals or Goal) and not k.startswith(but)
    }
    return pytest.mark.parametrize("exercise", chosen.values(), ids=list(chosen))


def position(exercise, board=None):
    return Position.parse(board or exercise.start, exercise.layout.field.mines)


def settled_by_the_rings(exercise):
    """The cells that are a mine in all, or in none, of the ways to meet the ringed numbers."""
    field, known = exercise.layout.field, set(exercise.cells("FK"))
    around = {ring: set(field.neighbours(ring)) for ring in exercise.cells("OA")}
    cells = sorted(set().union(*around.values()) - set(exercise.cells("_OA")) - known)
    tried = (
        {c for c, on in zip(cells, bits, strict=True) if on}
        for bits in product((0, 1), repeat=len(cells))
    )
    ways = [
        way
        for way in tried
        if all(len((way | known) & near) == exercise.layout.number(n) for n, near in around.items())
    ]
    return set(cells) - set().union(*ways), set.intersection(*ways)


def click(exercise, board, cell, action=Action.OPEN):
    return exercise.play(board, Move(action, cell))


@each()
def test_a_board_could_come_up_in_a_game(exercise):
    opened = set(exercise.cells("_OA"))
    blanks = [cell for cell in opened if not exercise.layout.number(cell)]
    assert all(set(exercise.layout.field.neighbours(cell)) <= opened for cell in blanks)


@each()
def test_the_numbers_that_a_task_names_are_the_ringed_ones(exercise):
    named = set(re.findall(r"ringed (\d)", str(exercise.task)))
    assert named <= {str(exercise.layout.number(cell)) for cell in exercise.cells("OA")}


@each(*PROOFS, but=("counting",))
def test_the_rings_prove_the_answer_and_nothing_else(exercise):
    assert settled_by_the_rings(exercise) == (set(exercise.cells("s")), set(exercise.cells("m")))


@pytest.mark.slow
@each(*PROOFS, Goal.GUESS)
def test_the_engine_agrees_with_every_answer_and_flag(exercise):
    risks = odds(position(exercise))
    assert all(risks[cell] == 0 for cell in exercise.cells("s"))
    assert all(risks[cell] == 1 for cell in exercise.cells("mFK"))
    if exercise.goal is Goal.GUESS:
        closed = exercise.cells(".*gG")
        least = min(risks[cell] for cell in closed)
        assert least > 0
        assert [cell for cell in closed if risks[cell] < least + 1e-9] == exercise.cells("gG")


@pytest.mark.slow
def test_the_chances_are_those_that_the_guessing_lesson_gives():
    uneven, even = (odds(position(exercise)) for exercise in LESSONS["guessing"].exercises)
    chances = [Fraction(1, 8), Fraction(1, 3), Fraction(1, 2)]
    assert [uneven[0, 0], uneven[0, 3], uneven[0, 6]] == pytest.approx(chances)
    assert [even[0, 0], even[0, 1]] == [0.5, 0.5]


@pytest.mark.parametrize("key", [key for key, lesson in LESSONS.items() if lesson.drill])
def test_a_pattern_is_what_its_name_says_and_no_single_number_does_its_work(key):
    for exercise in LESSONS[key].exercises:
        field, flags = exercise.layout.field, set(exercise.cells("F"))
        needs = [
            str(exercise.layout.number(ring) - len(flags.intersection(field.neighbours(ring))))
            for ring in exercise.cells("OA")
        ]
        assert LESSONS[key].drill.removesuffix("R") in ("-".join(needs), "-".join(needs[::-1]))
        assert gentle.plain_proofs(position(exercise))[1] == {}
        sight = PlainSight.of(position(exercise))
        names = {patterns.name(sight, cell).pattern for cell in exercise.cells("sm")}
        assert LESSONS[key].drill in names & set(DRILLED)


@pytest.mark.parametrize("exercise", LESSONS["counting"].exercises)
def test_the_counting_lesson_needs_the_count(exercise):
    assert settled_by_the_rings(exercise) == (set(), set())


@pytest.mark.slow
def test_either_shaded_cell_of_the_first_1_1_could_be_the_mine():
    assert odds(position(EXERCISES["1-1/1"]))[1, :2] == pytest.approx([0.5, 0.5])


def test_only_one_cell_touches_three_mines():
    exercise = EXERCISES["numbers/2"]
    threes = [cell for cell in exercise.cells(".sA") if exercise.layout.number(cell) == 3]
    assert threes == exercise.cells("s")
    other = click(exercise, exercise.start, (0, 1))
    assert (other.done, str(other.words)) == (False, "That one touches 1 mine. Try another.")


@pytest.mark.slow
@each()
def test_following_the_hints_finishes_it_and_each_hint_is_true(exercise):
    response = exercise.look(exercise.start, helped=True)
    for _ in range(40):
        if response.done:
            return
        board, marks = response.board, response.marks
        shows = Game(exercise.layout.field, None, board)
        if exercise.goal is Goal.CLEAR:
            risks = odds(position(exercise, board))
            assert {risks[cell] for cell in marks.get("open", [])} <= {0}
            assert {risks[cell] for cell in marks["mines"]} == {1}
        flags = [(Action.FLAG, cell) for cell in marks.get("mines", []) if shows[cell] == "."]
        chords = [(Action.OPEN, cell) for cell in marks.get("numbers", [])[-1:]]
        opens = [
            (Action.OPEN, c) for c in marks.get("open", marks.get("guess", [])) if shows[c] == "."
        ]
        action, cell = (flags + (chords if exercise.goal is Goal.CHORD else opens))[0]
        played = click(exercise, board, cell, action)
        assert played.tone in ("", "good")
        response = exercise.look(played.board, helped=True)
    pytest.fail("The hints lead nowhere.")


@each(*PROOFS, Goal.CLEAR, Goal.BEGIN, Goal.COUNT)
def test_no_click_or_flag_spoils_a_board(exercise):
    for cell, action in product(exercise.layout.field.cells(), (Action.OPEN, Action.FLAG)):
        response = click(exercise, exercise.start, cell, action)
        assert exercise.allows(response.board)
        assert "!" not in response.board


def test_a_mine_is_shown_with_its_reason_and_a_guess_is_turned_back():
    exercise = EXERCISES["safe/3"]
    mine, guess = (click(exercise, exercise.start, cell) for cell in ((0, 2), (0, 5)))
    assert (mine.board, mine.blast, mine.tone) == (exercise.start, (0, 2), "bad")
    assert (0, 2) in mine.marks["mines"]
    assert (guess.board, guess.blast) == (exercise.start, None)
    assert "do not settle" in str(guess.words)


def test_a_good_guess_counts_even_when_it_is_a_mine():
    exercise = EXERCISES["guessing/1"]
    unlucky = click(exercise, exercise.start, exercise.cells("G")[0])
    assert unlucky.done
    assert "unlucky" in str(unlucky.words)
    assert click(exercise, exercise.start, (0, 5)).board == exercise.start


def test_the_chord_lesson_wants_a_chord():
    exercise = EXERCISES["chords/2"]
    assert "that many flags" in str(click(exercise, exercise.start, (1, 3)).words)
    assert click(exercise, exercise.start, (2, 3)).board == exercise.start


def test_a_board_from_another_exercise_is_refused():
    with pytest.raises(BadInput):
        EXERCISES["safe/3"].look(EXERCISES["safe/2"].start)


def test_the_first_win_needs_no_flag():
    [exercise] = LESSONS[FIRST_WIN].exercises
    assert gentle.is_gentle(Game(exercise.layout.field, None, exercise.start, exercise.layout))
