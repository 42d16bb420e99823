"""From presses and releases to moves, by the rules of the Windows classic."""

from goodguess.mines.replays.tape import Button, Event, Tape, damaged
from goodguess.mines.rules.game import Action, Game, Move, State
from goodguess.mines.rules.notation import NUMBERS
from goodguess.mines.rules.pointer import Pointer

_LONGEST_MS = 2**32 - 1


class Mouse:
    """Plays a tape. What a press does depends on the board, so the game is played along."""

    def __init__(self, tape: Tape, marks: bool) -> None:
        self.game = Game(tape.layout.field, lambda _: tape.layout)
        self.moves: list[Move] = []
        self.ms = 0
        self._marks = marks
        self._left_chords = tape.left_chords
        self._tape = tape
        self._zero = 0
        self._first = self._last = 0  # Where in the tape's track the game began and ended.
        self._left = self._right = self._middle = False
        # What the left button's release will do. It does nothing once a chord has used it.
        self._due: Action | None = None
        # A right press on an open cell is a wasted click, unless it turns out to begin a chord.
        self._idle_press: Event | None = None
        for event in tape.events:
            if self.game.state.over:
                break
            self._follow(event)

    def pointer(self) -> Pointer | None:
        """Its path over the field, if the file has that."""
        if not self._tape.has_movements:
            return None
        field, pixels = self.game.field, self._tape.cell_pixels
        track = [
            (min(max(ms - self._zero, 0), self.ms), x / pixels, y / pixels)
            for ms, x, y in self._tape.track[self._first : self._last + 1]
            if (y // pixels, x // pixels) in field
        ]
        return Pointer.along(track)

    def _follow(self, event: Event) -> None:
        match self._settled(event.button):
            case Button.LEFT_DOWN:
                self._left, self._due = True, Action.CLICK
            case Button.SHIFT_LEFT_DOWN:
                self._left, self._due = True, Action.CHORD
            case Button.BOTH_DOWN:
                self._left = self._right = True
            case Button.LEFT_UP:
                self._release_left(event)
            case Button.RIGHT_DOWN:
                self._press_right(event)
            case Button.RIGHT_UP:
                self._release_right(event)
            case Button.MIDDLE_DOWN:
                self._middle = True
            case Button.MIDDLE_UP:
                self._middle = False
                self._play(Action.CHORD, event)
            case Button.EARLY_FLAG:
                self._play(Action.FLAG, event)
            case Button.SWITCH_MARKS:
                self._marks = not self._marks

    def _settled(self, button: Button) -> Button:
        match button:
            case Button.LEFT:
                return Button.LEFT_UP if self._left else Button.LEFT_DOWN
            case Button.RIGHT:
                return Button.RIGHT_UP if self._right else Button.RIGHT_DOWN
            case Button.MIDDLE:
                return Button.MIDDLE_UP if self._middle else Button.MIDDLE_DOWN
        return button

    def _release_left(self, event: Event) -> None:
        # Some programs begin to record at the release that starts the timer.
        if not self._left and self.game.state is State.READY:
            self._due = Action.CLICK
        if self._left and self._right:
            self._chord(event)
        elif self._due is Action.CLICK:
            chords = self._left_chords or (event.opened and self._is_open(event))
            self._play(Action.OPEN if chords else Action.CLICK, event)
        elif self._due:
            self._chord(event)
        self._left, self._due = False, None

    def _press_right(self, event: Event) -> None:
        self._right = True
        if self._left:
            return
        if self._is_open(event):
            self._idle_press = event
        else:
            self._flag(event)

    def _release_right(self, event: Event) -> None:
        if self._left and self._right:
            self._chord(event)
        elif self._idle_press:
            self._flag(self._idle_press)
        self._right, self._idle_press = False, None

    def _chord(self, event: Event) -> None:
        self._due = self._idle_press = None
        self._play(Action.CHORD, event)

    def _flag(self, event: Event) -> None:
        self._play(Action.MARK if self._marks else Action.FLAG, event)

    def _is_open(self, event: Event) -> bool:
        return event.cell in self.game.field and self.game[event.cell] in NUMBERS

    def _play(self, action: Action, event: Event) -> None:
        field, (row, column) = self.game.field, event.cell
        if event.cell not in field:
            # Other programs count a left click there, once the game has begun, and no other kind.
            if action not in (Action.CLICK, Action.OPEN) or self.game.state is State.READY:
                return
            action = Action.MISS
        cell = min(max(row, 0), field.height - 1), min(max(column, 0), field.width - 1)
        if self.game.state is State.READY:
            self._zero, self._first = event.ms, event.place
        self._last = event.place
        self.ms = max(self.ms, event.ms - self._zero)
        if self.ms > _LONGEST_MS:
            raise damaged()
        self.moves.append(Move(action, cell, self.ms))
        self.game.play(self.moves[-1])
