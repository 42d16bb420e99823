"""Sorting an import's files into lists, photo indexes, photos, and what cannot be read."""

from dataclasses import dataclass, field
from datetime import date

from goodguess.classroom.attendance.reading import holds_marks
from goodguess.classroom.roster.files.scratch import Unwritten
from goodguess.classroom.roster.formats import detect, oneroster, own_export
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.photos import indexes, normalize
from goodguess.classroom.roster.tables import read_table
from goodguess.classroom.roster.types import Choices, Entry, Listing, Question, Source, Table
from goodguess.text import BadInput, Message, cause_of


@dataclass
class Sorted:
    listings: list[Listing] = field(default_factory=list)
    # A photographer's index with names, which can serve as the list where there is no other.
    named_indexes: list[Listing] = field(default_factory=list)
    links: list[Entry] = field(default_factory=list)
    photos: list[Source] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)  # About the files' encodings.
    failures: dict[str, BadInput] = field(default_factory=dict)
    marks_in: str = ""


def sort(context: Context, choices: Choices, today: date, has_students: bool = False) -> Sorted:
    found = Sorted(questions=context.questions)
    for table in oneroster.joined(_tables(found, context), today):
        try:
            if has_students and not found.photos and holds_marks(table):
                found.marks_in = table.source
            if links := indexes.links(table):
                found.links += links
            elif index := indexes.pspa(table):
                table = index
                found.named_indexes.append(read_table.find_students(index, choices))
            else:
                ours = None if choices.roles(table) else own_export.read(table)
                found.listings.append(ours or read_table.find_students(table, choices))
        except BadInput as error:
            found.failures[table.source] = error
        # The cells may hold grades and birthdays, which are not to be kept.
        table.rows = []
        context.tick()
    return found


def _tables(found: Sorted, context: Context) -> list[Table]:
    tables: dict[Source, list[Table]] = {}
    for source in context.sources:
        try:
            if normalize.is_picture(source):
                found.photos.append(source)
            elif source not in context.claimed:
                tables[source] = detect.read_tables(source, context)
                context.tick()
        except Unwritten:
            raise
        except OSError as error:
            found.failures[source.name] = BadInput(
                Message("{file} cannot be read: {cause}.", file=source.name, cause=cause_of(error))
            )
        except BadInput as error:
            found.failures[source.name] = error
    # A saved page may claim files that were looked at before it.
    for source in context.claimed:
        tables.pop(source, None)
        found.failures.pop(source.name, None)
    found.photos = [source for source in found.photos if source not in context.claimed]
    return [table for some in tables.values() for table in some]
