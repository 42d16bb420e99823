"""What is read from a file of marks, before anything is known of the class."""

from dataclasses import dataclass, field

from goodguess.text import Message


@dataclass(frozen=True)
class Person:
    """Somebody as a file gives them."""

    name: str = ""
    emails: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    # Numbers that may be something else, such as a count of the rows. They tell namesakes apart.
    hints: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return next(filter(None, (self.name, *self.numbers, *self.emails, *self.hints)), "")


@dataclass(frozen=True)
class Spelled:
    """A date as it was written. If it is `sure`, the month is `first` and the day `second`."""

    text: str
    first: int
    second: int
    year: int = 0
    sure: bool = True
    weekday: int | None = None


@dataclass(frozen=True)
class Visit:
    """One connection to a meeting, in minutes from midnight. None is what the report leaves out."""

    person: int
    start: float | None
    end: float | None
    minutes: float | None


@dataclass
class Session:
    """A column of a grid, or one day of a list. People are given by their place in the sheet."""

    when: Spelled | None
    signs: dict[int, str] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    visits: list[Visit] = field(default_factory=list)


@dataclass
class Sheet:
    file: str
    people: list[Person]
    sessions: list[Session]
    kind: str = "list"  # Or "meeting", "grid", or "export" for one of our own.
    title: str = ""
    years: list[int] = field(default_factory=list)  # Those that its titles mention.
    legend: dict[str, str] = field(default_factory=dict)  # The statuses that its own key gives.
    hosts: list[int] = field(default_factory=list)
    left: dict[int, str] = field(default_factory=dict)  # In an export, the days of leaving.
    warnings: list[Message] = field(default_factory=list)


@dataclass
class Choices:
    """What the teacher says that the files do not."""

    day: str = ""  # In ISO form, for a list that has none.
    order: str = ""  # "dmy" or "mdy".
    rest: str = ""  # The status of those whom a lesson leaves out.
    signs: dict[str, str] = field(default_factory=dict)
    # By `matching.key`, the student's key, or 0 for somebody who is not one.
    people: dict[str, int | None] = field(default_factory=dict)
    minutes: int | None = None  # The least that count as attending a meeting.
    turn: int = 0  # Which of the day's lessons a list is for, from 1.
    overwrite: bool = False
