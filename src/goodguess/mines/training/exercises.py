"""One guided board of a lesson: what it asks, and how it answers a move. `lessons` has the boards.

An exercise is drawn as a picture, in which a capital or `_` is something that the learner can see:

    _  an open cell                 .  a safe cell             *  a mine
    O  a number that is ringed      s  a cell to open          m  a mine that the rings prove
    A  the same, and its closed     g  one of the best         G  the same, but a mine
       neighbours are shaded           guesses
    F  a flagged mine               K  a mine that is known, and has no flag
"""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from goodguess.mines.generation.gentle import plain_proofs
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.game import Action, Game, Move, State
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.notation import CLOSED, FLAG, HIT, MINE, NUMBERS
from goodguess.mines.solver.coaching import Marks
from goodguess.mines.solver.deduction import Deduction
from goodguess.text import BadInput, Message, counted

_MINES, _OPEN = "*mGFK", "_OA"


class Goal(Enum):
    READ = auto()  # There is nothing to do.
    BEGIN = auto()  # Open a cell on trust.
    COUNT = auto()  # With the mines showing, open the cell whose number is that of the `s`.
    OPEN = auto()
    SOLVE = auto()  # Flag the mines too.
    CHORD = auto()
    GUESS = auto()
    CLEAR = auto()  # Win the game.


@dataclass(frozen=True)
class Response:
    """`blast` is a mine that was clicked. It is only shown, and the `board` goes on without it."""

    board: str
    marks: Marks = field(default_factory=dict)
    words: Message | None = None
    tone: str = ""
    done: bool = False
    blast: Cell | None = None


@dataclass(frozen=True)
class Exercise:
    """`why` is the hint, and the last word. `shows` names the marks that need no hint."""

    goal: Goal
    picture: str
    task: Message
    why: Message | None = None
    shows: tuple[str, ...] = ("numbers", "look")

    @cached_property
    def layout(self) -> Layout:
        rows = ("".join("*" if mark in _MINES else "." for mark in row) for row in self._rows)
        return Layout.parse("\n".join(rows))

    @cached_property
    def start(self) -> str:
        def shown(cell: Cell, mark: str) -> str:
            if mark in _OPEN:
                return str(self.layout.number(cell))
            if self.goal is Goal.COUNT and mark in _MINES:
                return MINE
            return FLAG if mark == "F" else CLOSED

        return "\n".join(
            "".join(shown((r, c), mark) for c, mark in enumerate(row))
            for r, row in enumerate(self._rows)
        )

    def cells(self, marks: str) -> list[Cell]:
        return [(r, c) for r, c in self.layout.field.cells() if self._rows[r][c] in marks]

    def allows(self, board: str) -> bool:
        """Whether a board could belong to this exercise. One from an earlier release may not."""
        rows, layout = board.split("\n"), self.layout
        return [len(row) for row in rows] == [len(row) for row in self._rows] and all(
            rows[r][c]
            in (
                CLOSED + FLAG + MINE + HIT
                if layout.is_mine((r, c))
                else f"{CLOSED}{layout.number((r, c))}"
            )
            for r, c in layout.field.cells()
        )

    def look(self, board: str, helped: bool = False) -> Response:
        """The board as it stands, with the hint if `helped`."""
        game = self._game(board)
        if self._is_done(game):
            marks = self._marks(game, everything=self.goal is not Goal.CLEAR)
            return Response(board, marks, self._last_words(game), "good", done=True)
        if not helped:
            return Response(board, self._marks(game, everything=False))
        if self.goal is Goal.CLEAR:
            return self._next_step(game)
        return Response(board, self._marks(game, everything=True), self.why)

    def play(self, board: str, move: Move, helped: bool = False) -> Response:
        """A wrong move leaves the board as it is, and gets the reason."""
        game = self._game(board)
        if move.cell not in game.field:
            raise BadInput("That cell is off the board.")
        if self._is_done(game):
            return self.look(board)
        shown = game[move.cell]
        if move.action in (Action.FLAG, Action.MARK):
            objection = self._against_flag(game, move.cell) if shown == CLOSED else None
            move = Move(Action.FLAG, move.cell)
        elif shown == CLOSED and move.action is not Action.CHORD:
            objection = self._against_opening(game, move.cell)
        else:
            objection = self._against_chord(game, move)
        if objection:
            return objection
        on_trust = bool(game.targets(move)) and shown == CLOSED and not _proven(game, move.cell)
        game.play(move)
        # A hint about a whole game is for one move.
        response = self.look(game.board, helped and self.goal is not Goal.CLEAR)
        return self._remark(response, game, move.cell) if on_trust else response

    @cached_property
    def _rows(self) -> list[str]:
        return self.picture.split()

    def _game(self, board: str) -> Game:
        if not self.allows(board):
            raise BadInput("This lesson has changed. Reload the page.")
        return Game(self.layout.field, lambda _: self.layout, board, self.layout)

    def _is_done(self, game: Game) -> bool:
        if self.goal is Goal.CLEAR:
            return game.state is State.WON
        if self.goal is Goal.GUESS:
            return any(game[cell] not in (CLOSED, FLAG) for cell in self.cells("gG"))
        flags = self.cells("m") if self.goal is Goal.SOLVE else []
        opened = all(game[cell] in NUMBERS for cell in self.cells("s"))
        return opened and all(game[cell] == FLAG for cell in flags)

    def _last_words(self, game: Game) -> Message | None:
        if game.state is State.LOST:
            return Message("A mine! You chose well, and were unlucky. {why}", why=self.why)
        return self.why

    def _marks(self, game: Game, everything: bool) -> Marks:
        around = [near for cell in self.cells("A") for near in game.field.neighbours(cell)]
        marks = {
            "numbers": self.cells("OA"),
            "look": [cell for cell in around if game[cell] not in NUMBERS + FLAG],
            "mines": self.cells("m"),
            "open": self.cells("s"),
            "guess": self.cells("gG"),
        }
        marks = {name: cells for name, cells in marks.items() if everything or name in self.shows}
        known = self.cells("K")
        if self.goal is Goal.CLEAR and "mines" in self.shows and not game.state.over:
            known = sorted(set[Cell]().union(*plain_proofs(game.position)[0].values()))
        marks["mines"] = [*marks.get("mines", []), *known]
        # A cell takes one mark, so the shading is for those with no other.
        taken = {cell for name, cells in marks.items() if name != "look" for cell in cells}
        marks["look"] = [cell for cell in marks.get("look", []) if cell not in taken]
        return {name: cells for name, cells in marks.items() if cells}

    def _next_step(self, game: Game) -> Response:
        """In a whole game: a safe cell, or first the mine that shows it to be safe."""
        full, met = plain_proofs(game.position)
        if not met:
            return Response(game.board, words=Message("No single number proves a cell here."))
        number = min(met)
        mines = [
            cell for cell in game.field.neighbours(number) if any(cell in c for c in full.values())
        ]
        unflagged = [cell for cell in mines if game[cell] != FLAG]
        if unflagged and "mines" not in self.shows:
            return self._proof_of_mine(game, unflagged[0])
        marks = {"numbers": [number], "mines": mines, "open": sorted(met[number])}
        words = counted(
            "The ringed {n} already has its mine, so its other closed neighbours are safe.",
            "The ringed {n} already has its {n} mines, so its other closed neighbours are safe.",
            int(game[number]),
        )
        return Response(game.board, marks, words)

    def _proof_of_mine(self, game: Game, mine: Cell) -> Response:
        """If no single number proves it, something else that is certain."""
        for number, cells in plain_proofs(game.position)[0].items():
            if mine in cells:
                words = counted(
                    "The ringed {n} touches only one closed cell, so that is a mine.",
                    "The ringed {n} touches only {n} closed cells, so they are all mines.",
                    len(cells),
                )
                return Response(game.board, {"numbers": [number], "mines": sorted(cells)}, words)
        return self._help(game)

    def _help(self, game: Game) -> Response:
        """The hint, to follow a wrong move. In a whole game it may be about another place."""
        hint = self.look(game.board, helped=True)
        return _prefaced(hint, Message("Try this instead.")) if self.goal is Goal.CLEAR else hint

    def _against_flag(self, game: Game, cell: Cell) -> Response | None:
        if not self.layout.is_mine(cell) and (self.goal is Goal.CLEAR or cell in self.cells("s")):
            return self._object(game, Message("There is no mine there, so it needs no flag."))
        if self.layout.is_mine(cell) and (
            self.goal is Goal.CLEAR or cell in self.cells("mKF") or _proven(game, cell)
        ):
            return None
        return self._object(game, Message("Flag a cell only when you are sure that it is a mine."))

    def _against_opening(self, game: Game, cell: Cell) -> Response | None:
        if self.goal is Goal.CHORD and cell in self.cells("s"):
            return self._object(game, Message("That cell is safe, but try clicking the number."))
        if cell in self.cells("sgG") or self.goal is Goal.COUNT:
            return None
        if self.goal is Goal.BEGIN:
            return self._object(game, Message("Start with the cell in the green frame."))
        if self.goal is Goal.GUESS and not _proven(game, cell):
            return self._object(game, Message("Another cell is less likely to be a mine."))
        if (
            self.goal is not Goal.CLEAR
            and cell not in self.cells("mKF")
            and not _proven(game, cell)
        ):
            return self._object(game, Message("The ringed numbers do not settle that cell."))
        if not self.layout.is_mine(cell):
            return None
        reason = self._proof_of_mine(game, cell) if self.goal is Goal.CLEAR else self._help(game)
        words = Message("That is a mine! It would end a real game, but here you can go on.")
        return replace(_prefaced(reason, words), tone="bad", blast=cell)

    def _against_chord(self, game: Game, move: Move) -> Response | None:
        around = [game[cell] for cell in game.field.neighbours(move.cell)]
        stuck = game[move.cell] in NUMBERS and CLOSED in around and not game.targets(move)
        if stuck and self.goal is Goal.CHORD:
            words = Message("A chord works only when the number has that many flags around it.")
            return self._object(game, words)
        return None

    def _object(self, game: Game, words: Message) -> Response:
        return replace(_prefaced(self._help(game), words), tone="warn")

    def _remark(self, response: Response, game: Game, cell: Cell) -> Response:
        """On a cell that was opened though no number proved it."""
        if response.done:
            return response
        if self.goal is Goal.COUNT:
            near = [each for each in game.field.neighbours(cell) if game[each] not in NUMBERS]
            words = counted(
                "That one touches {n} mine. Try another.",
                "That one touches {n} mines. Try another.",
                int(game[cell]),
            )
            return Response(response.board, {"numbers": [cell], "look": near}, words)
        if self.goal is Goal.CLEAR:
            words = Message(
                "That one was safe, but no simple reason showed it. When in doubt, press Hint."
            )
            return replace(response, words=words, tone="warn")
        return response


def _proven(game: Game, cell: Cell) -> bool:
    """Whether numbers, alone or in pairs, settle the cell."""
    return any(cell in step.safe | step.mines for step in Deduction(game.position).run())


def _prefaced(response: Response, words: Message) -> Response:
    both = Message("{first} {then}", first=words, then=response.words) if response.words else words
    return replace(response, words=both)
