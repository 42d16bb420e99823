"""What stands where on a PDF's page. Lengths are points, and y grows downwards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from goodguess.classroom import names
from goodguess.classroom.roster.types import Source


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def across(self, other: "Box") -> float:
        """The width that the two share; if negative, the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def down(self, other: "Box") -> float:
        """The height that the two share; if negative, the gap between them."""
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def misalignment(self, other: "Box") -> float:
        """0 for boxes that are set flush left, centred or flush right with each other."""
        return min(
            abs(self.left - other.left), abs(self.x - other.x), abs(self.right - other.right)
        )

    def widened(self, other: "Box") -> Self:
        return replace(self, left=min(self.left, other.left), right=max(self.right, other.right))


@dataclass(frozen=True)
class Piece(Box):
    """Text that runs on unbroken. Its height is its font's size."""

    text: str


@dataclass(frozen=True)
class Frame(Box):
    """Where a picture is shown. It has no `picture` if that is unreadable or nobody's own."""

    picture: Source | None


Line = list[Piece]


@dataclass
class Page:
    lines: list[Line]
    frames: list[Frame]


def in_lines(pieces: Iterable[Piece]) -> list[Line]:
    """From the top, and each from the left."""
    lines: list[Line] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if lines and piece.y - lines[-1][0].y < 0.3 * min(piece.height, lines[-1][0].height):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return [sorted(line, key=lambda piece: piece.left) for line in lines]


def phrases(line: Line, apart: Callable[[Piece, Piece], bool] = lambda a, b: False) -> Line:
    """Join words that were placed one by one, and a label such as "ID:" to its value."""
    found = line[:1]
    for piece in line[1:]:
        last = found[-1]
        gap = (piece.left - last.right) / last.height
        labelled = last.text.endswith((":", "：")) and gap < 6
        padded = len(last.text) == len(piece.text) == 1 and names.is_cjk(last.text + piece.text)
        if labelled or (gap < (1.1 if padded else 0.4) and not apart(last, piece)):
            found[-1] = replace(last.widened(piece), text=f"{last.text} {piece.text}")
        else:
            found.append(piece)
    return found


def text_of(line: Line) -> str:
    return " ".join(piece.text for piece in line)


def unwrapped(first: str, second: str) -> str:
    """Text that was broken over two lines."""
    in_a_word = first[-1:] == "-" or "@" in first or names.is_cjk(first[-1:] + second[:1])
    return first + second if in_a_word else f"{first} {second}".strip()
