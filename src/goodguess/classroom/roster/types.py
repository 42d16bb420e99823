"""The types that the steps of an import pass to each other."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from goodguess.text import Message


@dataclass(frozen=True)
class Source:
    """One of the teacher's files. `name` is only ever shown or compared, never opened."""

    name: str  # With its folders, such as "Year 7/photos.zip/Ada.jpg".
    path: Path

    def head(self, size: int = 4096) -> bytes:
        with self.path.open("rb") as file:
            return file.read(size)

    def ascii_head(self, size: int = 4096) -> str:
        """The ASCII of its beginning, in any encoding. It is enough to tell a format by."""
        return self.head(size).replace(b"\0", b"").decode("ascii", "ignore")


class Role(StrEnum):
    """What a column is taken for."""

    NAME = "name"
    FIRST = "first"
    LAST = "last"
    PATRONYMIC = "patronymic"
    PREFERRED = "preferred"
    ID = "id"
    EMAIL = "email"
    SECTION = "section"
    TEAM = "team"
    PHOTO = "photo"
    OTHER_ID = "other-id"
    NATIONAL_ID = "national-id"
    LINE = "line"
    KIND = "role"
    STATUS = "status"
    IGNORE = "ignore"


NAMING = frozenset({Role.NAME, Role.FIRST, Role.LAST})


@dataclass
class Table:
    """A sheet, or anything that a reader can lay out as one. Cells hold what a person would see."""

    source: str
    rows: list[list[str]]
    title: str = ""
    encoding: str = ""
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    # Pictures that sit in the table, by (row, column).
    pictures: dict[tuple[int, int], Source] = field(default_factory=dict)
    # Portraits that could not be tied to one row. They go to the tray.
    loose: list[Source] = field(default_factory=list)
    # Set by a reader that knows what its columns are. There is then no header row to look for.
    roles: list[Role] | None = None
    warnings: list[Message] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.source} [{self.title}]" if self.title else self.source


@dataclass(frozen=True)
class Notes:
    """What only the teacher says of a student. No school's list has these."""

    pronunciation: str = ""
    hook: str = ""
    label: str = ""
    photo_hidden: bool = False
    no_cold_calls: bool = False


@dataclass
class Entry:
    """A student as a list gives them."""

    name: str
    number: str = ""
    email: str = ""
    preferred_name: str = ""
    sections: list[str] = field(default_factory=list)
    identifiers: dict[str, str] = field(default_factory=dict)
    national_id: str = ""  # Photos may be named by it. It is cleared before the reading ends.
    # For a stored student, the school's name, number or email where the teacher has edited it.
    aliases: tuple[str, ...] = ()
    line: int = 0  # Their place in the list, from 1.
    answers: tuple[int, int] = (0, 0)  # Right and wrong in the quiz, from our own export.
    notes: Notes = Notes()  # Also from our own export.
    photo_name: str = ""  # The file that the list names.
    picture: Source | None = None  # Their photo as it came,
    photo: Path | None = None  # and as it will be stored, in a file named by its hash.
    team: str = ""

    @property
    def section(self) -> str:
        return ", ".join(self.sections)


@dataclass(frozen=True)
class Column:
    letter: str
    header: str
    role: Role
    samples: tuple[str, ...]


@dataclass(frozen=True)
class LeftOut:
    where: Message
    text: str
    reason: Message


@dataclass
class Listing:
    """What was found in one table."""

    table: Table
    columns: list[Column] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    questions: list["Question"] = field(default_factory=list)
    # Whether a header, the reader or the teacher said where the names are.
    certain: bool = False
    used: bool = False
    # Our own export, in which each row is one student and each photo is meant.
    exact: bool = False


@dataclass(frozen=True)
class Stray:
    """A photo that nobody could be given for sure."""

    name: str
    photo: Path
    reason: Message


@dataclass(frozen=True)
class Choices:
    """Where the teacher overrules what would be worked out."""

    encoding: str = ""
    # Tables by their title or label.
    sheets: tuple[str, ...] = ()
    # A table's label, or "" for all, then a column's letter or header.
    columns: dict[str, dict[str, Role]] = field(default_factory=dict)
    # Whether numbered photos count from 0 or from 1.
    photos_from: int | None = None
    # By name: whether a row is a student, and whether all rows with that name are one student.
    is_student: dict[str, bool] = field(default_factory=dict)
    is_one_student: dict[str, bool] = field(default_factory=dict)
    # Whether rows that a spreadsheet hides are read.
    hidden_rows: bool | None = None

    def roles(self, table: Table) -> dict[str, Role]:
        return self.columns.get("", {}) | self.columns.get(table.label, {})


@dataclass(frozen=True)
class Answer:
    label: Message
    choices: Choices  # What it adds to the teacher's choices, after which the question is gone.


@dataclass(frozen=True)
class Question:
    """Something that the reader is unsure of, with the rows that let the teacher judge it.

    Unless it is `required`, the reading went ahead with the first answer.
    """

    file: str
    text: Message
    answers: tuple[Answer, ...]
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    required: bool = False


@dataclass
class Roster:
    """All that was read. With a `problem` it cannot be applied, but still shows what was seen."""

    entries: list[Entry] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # The digests of pictures that came for several students, and were given to none.
    placeholders: list[str] = field(default_factory=list)
    # By digest, the stored photo that a numbered photo is a copy of.
    copies: dict[str, str] = field(default_factory=dict)
    # False where there were only photos, for a class that already has its students.
    has_list: bool = True
    marks_in: str = ""  # A file of attendance, given to a class that has its students.
    problem: Message | None = None
