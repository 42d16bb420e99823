"""The guided path, from what a number means to guessing. `exercises` explains the pictures."""

from typing import NamedTuple

from goodguess.mines.training.exercises import Exercise, Goal
from goodguess.text import Message


class Lesson(NamedTuple):
    """`drill` names the pattern whose timed drill follows from it."""

    title: Message
    exercises: list[Exercise]
    drill: str = ""


FIRST_WIN = "first-win"
_RINGS = ("numbers",)
_ANSWER = ("numbers", "mines", "open")

_ONE_ONE = Message(
    "Where 1-1 starts from an edge, the third cell is safe, whichever shaded cell has the mine."
)
_ONE_TWO = Message(
    "Beside a 1-2 on a wall, the cell beyond the 2 is a mine, and the cell beyond the 1 is safe."
)
_ONE_TWO_ONE = Message(
    "In a 1-2-1 on a wall, the mines are beside the 1s. Its other cells are safe."
)
_ONE_TWO_TWO_ONE = Message(
    "In a 1-2-2-1 on a wall, the mines are beside the 2s. Its other cells are safe."
)

LESSONS = {
    "numbers": Lesson(
        Message("What a number means"),
        [
            Exercise(
                Goal.BEGIN,
                """
                ..*..*.
                *.....*
                ..*....
                ......*
                .s.....
                """,
                Message(
                    "Mines are hidden under some of these cells, and you win by opening all of "
                    "the others. The first cell is always safe. Open the one in the green frame."
                ),
                Message(
                    "A blank cell has no mine beside it, so its neighbours open by themselves. "
                    "The numbers tell you where the mines are near."
                ),
                shows=("open",),
            ),
            Exercise(
                Goal.COUNT,
                """
                *...*.*
                .A...s.
                ..*..*.
                *......
                """,
                Message(
                    "This time the mines are showing. A number counts the mines in the eight "
                    "cells around it, corners too: the ringed 2 touches two. Open a cell that "
                    "touches three."
                ),
                Message("The cell in the green frame touches three mines, so its number is 3."),
            ),
        ],
    ),
    "safe": Lesson(
        Message("Find a safe cell"),
        [
            Exercise(
                Goal.READ,
                """
                .*.*__
                ....__
                *..m__
                ____O_
                ______
                """,
                Message(
                    "The ringed 1 touches one mine, and only one of its neighbours is closed. So "
                    "the cell with red dashes must be that mine. Leave it closed."
                ),
                shows=_ANSWER,
            ),
            Exercise(
                Goal.OPEN,
                """
                .*.*__
                ....__
                *ssK__
                __A___
                ______
                """,
                Message(
                    "This ringed 1 touches the mine that you found. One mine is all that it has, "
                    "so its two shaded neighbours are safe. Open them."
                ),
                Message("When a number has all of its mines, its other neighbours are safe."),
            ),
            Exercise(
                Goal.OPEN,
                """
                _Om.*.
                _Om...
                __s..*
                __....
                __*.*.
                """,
                Message(
                    "Now you try both steps. The upper ringed 2 shows you two mines. Then open "
                    "the cell that the lower ringed 2 proves safe."
                ),
                Message(
                    "The upper 2 has only two closed neighbours, so both are mines. The lower 2 "
                    "touches both, so its third is safe."
                ),
            ),
        ],
    ),
    FIRST_WIN: Lesson(
        Message("Your first win"),
        [
            Exercise(
                Goal.CLEAR,
                """
                ....*..
                **.....
                __*....
                _____..
                _____*.
                _____*.
                """,
                Message(
                    "Open every safe cell to win. Mines get red dashes as soon as a number proves "
                    "them. Look for a number that has all of its mines, and open its other "
                    "neighbours."
                ),
                Message(
                    "You won! Those two steps are most of Minesweeper, and you are ready for a "
                    "game of your own."
                ),
                shows=("mines",),
            ),
        ],
    ),
    "flags": Lesson(
        Message("Plant a flag"),
        [
            Exercise(
                Goal.SOLVE,
                """
                __*.*.
                __....
                __m..*
                _O____
                ______
                """,
                Message(
                    "A flag marks a mine, so that you need not remember it. Flag the mine beside "
                    "the ringed 1: right-click it, hold your finger on it, or press F."
                ),
                Message(
                    "The 1 has only one closed neighbour, so that is its mine. To take a flag "
                    "off, flag the cell again."
                ),
                shows=_RINGS,
            ),
            Exercise(
                Goal.SOLVE,
                """
                .*...*.
                *smmm.*
                __OO___
                _______
                """,
                Message(
                    "Flag the mines of the ringed 3. Then open the cell that the ringed 2 proves "
                    "safe."
                ),
                Message(
                    "The 3 has only three closed neighbours, so all are mines. Two of them "
                    "complete the 2. Each flag also counts down the mines left."
                ),
                shows=_RINGS,
            ),
        ],
    ),
    "chords": Lesson(
        Message("Open with a chord"),
        [
            Exercise(
                Goal.CHORD,
                """
                .*.*__
                .sss__
                *_AF__
                ______
                """,
                Message(
                    "The ringed 1 has its flag. Click the 1 itself, and all of its other "
                    "neighbours open at once. That is called a chord."
                ),
                Message(
                    "A chord trusts your flags. If one is wrong in a real game, the chord opens a "
                    "mine."
                ),
            ),
            Exercise(
                Goal.CHORD,
                """
                _O____
                __mO_*
                __sss.
                __*..*
                """,
                Message(
                    "Flag the mine that the upper ringed 1 proves. Then chord on the other ringed "
                    "1."
                ),
                Message(
                    "The upper 1 has only one closed neighbour. A flag there completes the other "
                    "1, and one click on it opens three cells."
                ),
                shows=_RINGS,
            ),
            Exercise(
                Goal.CLEAR,
                """
                ....*..*
                *.....*.
                ___...*.
                ___*....
                ____*..*
                ________
                """,
                Message(
                    "Win this one with flags and chords. This time it is up to you to find the "
                    "mines."
                ),
                Message(
                    "You won! You now know all of the moves. The next lessons are for when no "
                    "single number helps."
                ),
                shows=(),
            ),
        ],
    ),
    "1-1": Lesson(
        Message("The 1-1 pattern"),
        [
            Exercise(
                Goal.OPEN,
                """
                ..*..
                *.s*.
                AO___
                _____
                """,
                Message(
                    "The 1 at the edge has its mine in one of the two shaded cells. The next 1 "
                    "touches both of them, so that is its mine too. Open its third cell."
                ),
                _ONE_ONE,
            ),
            Exercise(
                Goal.OPEN,
                """
                __**
                __..
                __*.
                __..
                __s*
                _O*.
                _A..
                """,
                Message(
                    "Find the 1-1 that starts from an edge, and open the cell that it proves safe."
                ),
                _ONE_ONE,
                shows=(),
            ),
        ],
        drill="1-1",
    ),
    "1-2": Lesson(
        Message("The 1-2 pattern"),
        [
            Exercise(
                Goal.SOLVE,
                """
                ..*...*
                *s.*m.*
                __OO___
                _______
                """,
                Message(
                    "The ringed 1 and 2 share two closed cells, and the 1 allows only one mine "
                    "there. So the far cell of the 2 is a mine, and the far cell of the 1 is "
                    "safe. Flag one and open the other."
                ),
                _ONE_TWO,
                shows=_ANSWER,
            ),
            Exercise(
                Goal.SOLVE,
                """
                ________
                ____OO__
                .*.m*.s*
                .*....*.
                """,
                Message("Here the 1-2 faces the other way. Flag its mine, and open its safe cell."),
                _ONE_TWO,
                shows=_RINGS,
            ),
        ],
        drill="1-2",
    ),
    "1-2-1": Lesson(
        Message("The 1-2-1 pattern"),
        [
            Exercise(
                Goal.SOLVE,
                """
                .*....*..
                *.smsms.*
                ___OOO___
                _________
                """,
                Message(
                    "This is a 1-2 from each side, so there is a mine beside each 1. That "
                    "completes all three numbers. Flag the two mines, and open the three safe "
                    "cells."
                ),
                _ONE_TWO_ONE,
                shows=_ANSWER,
            ),
            Exercise(
                Goal.SOLVE,
                """
                *.__
                .*__
                ..__
                .s__
                *mO_
                .sO_
                .mO_
                .s__
                """,
                Message("Find the 1-2-1. Flag its two mines, and open its three safe cells."),
                _ONE_TWO_ONE,
                shows=(),
            ),
        ],
        drill="1-2-1",
    ),
    "1-2-2-1": Lesson(
        Message("The 1-2-2-1 pattern"),
        [
            Exercise(
                Goal.SOLVE,
                """
                ..*...*.
                *ssmmss*
                __OOOO__
                ________
                """,
                Message(
                    "This is also a 1-2 from each side, but now the mines land beside the 2s. "
                    "Flag the two mines, and open the four safe cells."
                ),
                _ONE_TWO_TWO_ONE,
                shows=_ANSWER,
            ),
            Exercise(
                Goal.SOLVE,
                """
                _________
                ___OOOO__
                .*ssmmss*
                *...*...*
                """,
                Message("Find the 1-2-2-1. Flag its two mines, and open its four safe cells."),
                _ONE_TWO_TWO_ONE,
                shows=(),
            ),
        ],
        drill="1-2-2-1",
    ),
    "reduced": Lesson(
        Message("Patterns in disguise"),
        [
            Exercise(
                Goal.SOLVE,
                """
                ..*....*.
                *.smsms.*
                ___OOO___
                ____F____
                _________
                """,
                Message(
                    "Each ringed number touches the flag, so take one away from each. Which "
                    "pattern is left? Flag its mines, and open its safe cells."
                ),
                Message(
                    "Without the flagged mine, 2-3-2 is a 1-2-1. Always take away the mines that "
                    "you know."
                ),
                shows=_RINGS,
            ),
        ],
        drill="1-2-1R",
    ),
    "counting": Lesson(
        Message("Count the mines"),
        [
            Exercise(
                Goal.OPEN,
                """
                sF___
                FF___
                _____
                """,
                Message(
                    "No number touches the last closed cell. But look at how many mines are left."
                ),
                Message("Every mine has its flag, so the last cell is safe."),
                shows=(),
            ),
            Exercise(
                Goal.OPEN,
                """
                ssF__
                smO__
                FOF__
                _____
                """,
                Message(
                    "Each ringed 3 needs one more mine, but only one mine is left. Work out where "
                    "it must be, and open the other three cells."
                ),
                Message(
                    "The last mine has to serve both 3s, so it is in the one closed cell that "
                    "they share."
                ),
                shows=_RINGS,
            ),
        ],
    ),
    "guessing": Lesson(
        Message("When you have to guess"),
        [
            Exercise(
                Goal.GUESS,
                """
                ggg.*.*
                gOg*.O.
                gGg.*.*
                """,
                Message(
                    "Sometimes nothing can be proved. Six mines are hidden here. Open a cell that "
                    "is least likely to be one."
                ),
                Message(
                    "Around the 1, one cell in eight is a mine. Around the 4, half of them are. "
                    "The three in the middle hold the sixth mine."
                ),
                shows=_RINGS,
            ),
            Exercise(
                Goal.GUESS,
                """
                gGF__
                OOF__
                _____
                """,
                Message(
                    "One of these two cells is a mine, and no number can ever tell you which. "
                    "Open either."
                ),
                Message(
                    "That is a 50/50. Waiting never helps, so take it as soon as you see it. "
                    "No-guess games have none."
                ),
                shows=_RINGS,
            ),
        ],
    ),
}
