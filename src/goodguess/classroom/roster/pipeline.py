"""Reading a whole import: who the students are, and then whose photo is whose."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from goodguess.classroom import names
from goodguess.classroom.roster.files import archives, classify, encoding_question
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.detect import UnknownKind
from goodguess.classroom.roster.photos import batch, indexes, matching, without_a_list
from goodguess.classroom.roster.students import merge
from goodguess.classroom.roster.types import (
    NAMING,
    Choices,
    Entry,
    Listing,
    Question,
    Role,
    Roster,
    Source,
)
from goodguess.text import BadInput, Message


def read(
    sources: list[Source],
    scratch: Path,
    choices: Choices,
    members: list[Entry],
    progress: Callable[[int, int], None] = lambda done, total: None,
    today: date = date.min,
) -> Roster:
    """`members` are the class so far: photos that come without a list are matched to them.

    An enrolment that a list says has ended by `today` is left out.
    """
    roster = Roster()
    context = Context(scratch, sources, choices.encoding, tick=lambda: progress(0, 0))
    try:
        roster.warnings += archives.unpack(context)
        found = classify.sort(context, choices, today, bool(members))
        roster.marks_in = found.marks_in
        _take_lists(roster, found, choices, members)
        _check_failures(roster, found)
        if not roster.entries:
            _do_without_a_list(roster, found, members)
        doubts = _give_photos(roster, found, choices)
        batch.prepare(roster, doubts, scratch / "photos", progress)
    except BadInput as error:
        roster.problem = error.message
    for entry in roster.entries + [e for listing in roster.listings for e in listing.entries]:
        entry.national_id = ""
    return roster


def _take_lists(
    roster: Roster, found: classify.Sorted, choices: Choices, members: list[Entry]
) -> None:
    roster.listings = found.listings + found.named_indexes
    _check_columns(roster.listings, choices)
    if choices.sheets:
        merge.choose_named(roster.listings, choices.sheets)
    else:
        warnings = merge.choose(found.listings)
        if _are_only_notes(found, members):
            for listing in found.listings:
                listing.used = False
        else:
            roster.warnings += warnings
        if not any(listing.used for listing in found.listings):
            for index in found.named_indexes:
                index.used = indexes.is_a_list_for(index.entries, members)
    used = [listing for listing in roster.listings if listing.used]
    # With no list to use, a question may be all that stands between the teacher and one.
    asking = used or ([] if found.photos and members else found.listings)
    files = {listing.table.source for listing in asking}
    questions = [question for question in found.questions if question.file in files]
    questions += [q for x in asking for q in x.questions if x.used or q.required]
    roster.questions = _combined(questions)
    if any(question.required for question in roster.questions):
        raise BadInput("The class cannot be saved until the question is answered.")
    roster.entries, about_namesakes = merge.merge(used, choices)
    roster.questions += about_namesakes
    roster.warnings += encoding_question.garbled([entry.name for entry in roster.entries])
    for listing in used:
        roster.warnings += listing.warnings + _guesses(listing) + _half_names(listing)


def _combined(questions: list[Question]) -> list[Question]:
    """Each question once, with answers for all of a workbook's sheets. The required come first."""
    found: dict[tuple[str, Message], Question] = {}
    for question in questions:
        first = found.setdefault((question.file, question.text), question)
        for answer, again in zip(first.answers, question.answers, strict=False):
            if answer.label == again.label:
                for table, roles in again.choices.columns.items():
                    answer.choices.columns.setdefault(table, {}).update(roles)
    return sorted(found.values(), key=lambda question: not question.required)


def _are_only_notes(found: classify.Sorted, members: list[Entry]) -> bool:
    """Whether a text with no header is only a read-me, because no photo fits its names."""
    used = [listing for listing in found.listings if listing.used]
    if not used or any(listing.certain for listing in used):
        return False

    def fitted(entries: list[Entry]) -> int:
        copies = [replace(entry, picture=None, photo_name="") for entry in entries]
        matching.match(copies, found.photos, None)
        return sum(bool(entry.picture) for entry in copies)

    listed = [entry for listing in used for entry in listing.entries]
    indexed = [entry for index in found.named_indexes for entry in index.entries]
    if fitted(listed) or {e.name for e in listed} & {e.name for e in indexed + members}:
        return False
    others = len(indexed) or fitted(members) or len(without_a_list.students(found.photos))
    return others > len(listed)


def _check_failures(roster: Roster, found: classify.Sorted) -> None:
    """An unreadable file in a folder is a warning. One that was meant as a list is an error."""
    for name, error in found.failures.items():
        stray = isinstance(error, UnknownKind) and (roster.entries or found.photos)
        if not (stray or (roster.entries and "/" in name)):
            raise error
        roster.warnings.append(error.message)


def _check_columns(listings: list[Listing], choices: Choices) -> None:
    found = [column for listing in listings for column in listing.columns]
    known = {name.casefold() for column in found for name in (column.letter, column.header)}
    for name in choices.columns.get("", {}):
        if found and name.casefold() not in known:
            raise BadInput(
                "There is no column called {column}. There are: {columns}.",
                column=name,
                columns=[column.header or column.letter for column in found],
            )


def _guesses(listing: Listing) -> list[Message]:
    """A warning that says which column was taken for the names, if no header told."""
    if listing.certain or all(column.role != Role.IGNORE for column in listing.columns):
        return []
    return [
        Message(
            "{file} has no header for names, so they were taken from column {columns}.",
            file=listing.table.label,
            columns=[c.header or c.letter for c in listing.columns if c.role in NAMING],
        )
    ]


def _half_names(listing: Listing) -> list[Message]:
    roles = {column.role for column in listing.columns} & NAMING
    whole = any(" " in entry.name or names.is_cjk(entry.name) for entry in listing.entries[:3])
    if roles not in ({Role.FIRST}, {Role.LAST}) or whole:
        return []
    return [Message("{file} has only half of each student’s name.", file=listing.table.label)]


def _do_without_a_list(roster: Roster, found: classify.Sorted, members: list[Entry]) -> None:
    if members and found.photos:
        roster.entries, roster.has_list = members, False
        return
    roster.entries = without_a_list.students(found.photos)
    if roster.entries:
        return
    if filled := [listing.table.source for listing in roster.listings if listing.columns]:
        raise BadInput(
            "No students’ names were found in {files}. A list needs a column of names.",
            files=list(dict.fromkeys(filled))[:5],
        )
    if found.failures:
        raise next(iter(found.failures.values()))
    if roster.listings:
        raise BadInput("{file} is empty: it has no names.", file=roster.listings[0].table.source)
    if found.photos:
        raise BadInput(
            "There is no list, and photos such as {file} do not have students’ names. Add the "
            "class list.",
            file=found.photos[0].name,
        )
    raise BadInput("There are no names or photos here to import.")


def _give_photos(roster: Roster, found: classify.Sorted, choices: Choices) -> matching.Doubts:
    unused = [index for index in found.named_indexes if not index.used]
    index = found.links + [entry for listing in unused for entry in listing.entries]
    doubts, warnings = indexes.give_out(index, roster.entries, found.photos)
    roster.warnings += warnings
    indexed = {link.picture for link in index}
    others = [photo for photo in found.photos if photo not in indexed]
    doubts |= matching.match(roster.entries, others, choices.photos_from)
    for listing in roster.listings:
        doubts |= dict.fromkeys(listing.table.loose if listing.used else (), matching.ADRIFT)
    if lost := [e.photo_name for e in roster.entries if _is_named_but_absent(e)]:
        roster.warnings.append(
            Message("The list names photos that are not among the files: {files}", files=lost[:8])
        )
    return doubts


def _is_named_but_absent(entry: Entry) -> bool:
    return "." in entry.photo_name and not entry.picture
