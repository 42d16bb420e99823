"""Which of a list's rows are students: by the teacher's word, or else with a question."""

from collections.abc import Iterator

from goodguess.classroom import names
from goodguess.classroom.roster.tables import non_students, odd_rows
from goodguess.classroom.roster.tables.column_questions import NO, ROWS_SHOWN, YES
from goodguess.classroom.roster.tables.parse_row import Record
from goodguess.classroom.roster.types import NAMING, Answer, Choices, Question, Role, Table
from goodguess.text import Message, counted

_COLUMNS_SHOWN = 5


def settle(
    table: Table, records: dict[int, Record], roles: list[Role], labels: list[str], choices: Choices
) -> Iterator[Question]:
    """Set the `reason` of each record that is no student, and ask about the doubtful ones."""
    said = {names.key(name): answer for name, answer in choices.is_student.items()}
    wanted = [i for i, role in enumerate(roles) if role != Role.NATIONAL_ID]
    shown = sorted(sorted(wanted, key=lambda i: roles[i] not in NAMING)[:_COLUMNS_SHOWN])

    def question(text: Message, answers: list[Answer], indexes: list[int]) -> Question:
        rows = tuple(tuple(records[index].cells[i] for i in shown) for index in indexes)
        return Question(table.source, text, tuple(answers), tuple(labels[i] for i in shown), rows)

    students = {index: record for index, record in records.items() if not record.reason}
    verdicts = odd_rows.judge(students, roles)
    usual = [index for index in students if index not in verdicts]
    for index, verdict in verdicts.items():
        name = records[index].entry.name
        records[index].reason = None if verdict.is_student else non_students.NOT_A_PERSON
        if not verdict.sure and names.key(name) not in said:
            text = Message("One row is unlike the others. Is “{name}” a student?", name=name)
            answers = [
                Answer(YES if yes else NO, Choices(is_student={name: yes}))
                for yes in (verdict.is_student, not verdict.is_student)
            ]
            near = sorted(usual, key=lambda other: abs(other - index))[:3]
            yield question(text, answers, sorted([*near, index]))
    for record in records.values() if said else ():
        answer = said.get(names.key(record.entry.name))
        if answer is not None and record.reason not in non_students.UNUSABLE:
            record.reason = None if answer else non_students.BY_CHOICE
    hidden = [i for i in records if i in table.hidden_rows and not records[i].reason]
    for index in hidden if choices.hidden_rows is False else ():
        records[index].reason = non_students.HIDDEN
    if hidden and choices.hidden_rows is None:
        text = counted(
            "{n} student’s row is hidden in the spreadsheet. Is that student in the class?",
            "{n} students’ rows are hidden in the spreadsheet. Are they in the class?",
            len(hidden),
        )
        answers = [Answer(YES, Choices(hidden_rows=True)), Answer(NO, Choices(hidden_rows=False))]
        yield question(text, answers, hidden[: 2 * ROWS_SHOWN])
