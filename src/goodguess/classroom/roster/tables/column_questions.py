"""What to ask the teacher where a column's role is only a guess."""

from collections.abc import Iterator, Sequence

from goodguess.classroom.roster.tables import name_columns, national_ids
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.tables.columns import Columns, letter
from goodguess.classroom.roster.types import NAMING, Answer, Choices, Question, Role, Table
from goodguess.text import Message

YES, NO = Message("Yes"), Message("No")
ROWS_SHOWN = 5
Option = tuple[Message, dict[int, Role]]


class ColumnQuestions:
    """The questions about one list, whose first column is the table's column `start`."""

    def __init__(self, table: Table, columns: Columns, start: int) -> None:
        self.table, self.columns, self.start = table, columns, start

    def __iter__(self) -> Iterator[Question]:
        yield from self.about_empty_names()
        if self.columns.naming():
            yield from self.about_guessed_names()
            yield from self.about_leftover_names()
            yield from self.about_numbers()
            yield from self.about_national_ids()

    def about_empty_names(self) -> Iterator[Question]:
        if found := self.columns.instead_of_empty:
            empty = [index for role in NAMING for index in self.columns.headed(role)]
            text = Message(
                "The column of names, {empty}, is empty. Are the students’ names in {columns}?",
                empty=self.name(min(empty)),
                columns=list(map(self.name, found)),
            )
            options = (YES, found), (NO, dict.fromkeys(found, Role.IGNORE))
            yield self.question(text, [*empty, *found], options, required=True)

    def about_guessed_names(self) -> Iterator[Question]:
        guessed, roles = self.columns.guessed_names, self.columns.roles
        if len(guessed) == 2:
            family, given = sorted(guessed, key=lambda index: roles[index] != Role.LAST)
            options = [
                (self.called(last), {last: Role.LAST, first: Role.FIRST})
                for last, first in ((family, given), (given, family))
            ]
            yield self.question(Message("Which column has the family names?"), guessed, options)
        elif guessed:
            yield self.about_part_of_the_name(guessed[0], taken=True)

    def about_leftover_names(self) -> Iterator[Question]:
        """Ask on two of three signs: half a name so far, a place beside it, an unknown header."""
        columns, naming = self.columns, self.columns.naming()
        roles = {columns.roles[index] for index in naming}
        halved = roles in ({Role.FIRST}, {Role.LAST})
        for index, cells in enumerate(columns.columns):
            beside, unknown = naming[0] - 1 <= index <= naming[-1] + 1, not columns.meanings[index]
            if halved + beside + unknown < 2 or not columns.holds_names(index):
                continue
            repeats = any(name_columns.contains(cells, columns.columns[i]) for i in naming)
            if not repeats and share(cells, str.islower) < 0.8:
                yield self.about_part_of_the_name(index, taken=False)

    def about_part_of_the_name(self, index: int, taken: bool) -> Question:
        known = {i: self.columns.roles[i] for i in self.columns.naming()}
        if not taken:
            nearest = known[min(known, key=lambda other: abs(other - index))]
            missing = {Role.FIRST, Role.LAST} - set(known.values())
            known[index] = missing.pop() if len(missing) == 1 else nearest
        options = [(YES, known), (NO, {index: Role.IGNORE})]
        text = Message("Is column {column} a part of the students’ names?", column=self.name(index))
        return self.question(text, [index], options if taken else options[::-1])

    def about_numbers(self) -> Iterator[Question]:
        required = bool(self.columns.guessed_numbers)
        guessed = self.columns.guessed_numbers or self.columns.rival_numbers
        none = dict.fromkeys(guessed, Role.IGNORE)
        if len(guessed) > 1:
            text = Message(
                "Which column has the school’s student numbers: {columns}?",
                columns=list(map(self.name, guessed)),
            )
            options = [(self.called(index), {index: Role.ID}) for index in guessed]
            options.append((Message("None of them"), none))
            yield self.question(text, guessed, options, required)
        elif required:
            text = Message(
                "Is column {column} the school’s student number?", column=self.name(guessed[0])
            )
            yield self.question(text, guessed, [(YES, {guessed[0]: Role.ID}), (NO, none)])

    def about_national_ids(self) -> Iterator[Question]:
        for index in self.columns.national:
            if national_ids.could_be_a_schools(self.columns.columns[index]):
                text = Message(
                    "Does column {column} hold national identity numbers, which are never kept?",
                    column=self.name(index),
                )
                options = [(YES, {index: Role.NATIONAL_ID}), (NO, {index: Role.ID})]
                dropped = self.columns.roles.get(index) == Role.NATIONAL_ID
                yield self.question(text, [index], options if dropped else options[::-1])

    def name(self, index: int) -> str:
        """Its header, unless that is missing or stands twice."""
        header = self.columns.header
        unique = header[index] and header.count(header[index]) == 1
        return header[index] if unique else letter(self.start + index)

    def called(self, index: int) -> Message:
        return Message("Column {letter}", letter=self.name(index))

    def question(
        self, text: Message, about: list[int], options: Sequence[Option], required: bool = False
    ) -> Question:
        shown = sorted({*about, *self.columns.naming()})
        rows = zip(*(self.columns.columns[index][:ROWS_SHOWN] for index in shown), strict=True)
        answers = tuple(
            Answer(label, Choices(columns={self.table.label: self.by_name(roles)}))
            for label, roles in options
        )
        header = tuple(map(self.name, shown))
        return Question(self.table.source, text, answers, header, tuple(rows), required)

    def by_name(self, roles: dict[int, Role]) -> dict[str, Role]:
        return {self.name(index): role for index, role in sorted(roles.items())}
