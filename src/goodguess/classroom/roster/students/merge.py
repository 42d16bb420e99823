"""One list of students out of the tables that were found."""

from pathlib import PurePosixPath

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.students.namesakes import Namesakes
from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.types import NAMING, Choices, Entry, Listing, Question, Role
from goodguess.text import BadInput, Message


def choose_named(listings: list[Listing], sheets: tuple[str, ...]) -> None:
    """Mark the tables that the teacher named."""
    for sheet in sheets:
        _use_named(listings, sheet)


def choose(listings: list[Listing]) -> list[Message]:
    """Mark the tables that are class lists."""
    found = [listing for listing in listings if listing.entries]
    # Notes and read-me files have a few lines that could be names, among many that could not.
    likely = [listing for listing in found if listing.certain or _purity(listing) >= 0.7]
    if not likely and len(found) == 1 and _purity(found[0]) >= 0.4:
        likely = found
    for source in dict.fromkeys(listing.table.source for listing in likely):
        rivals = [listing for listing in likely if listing.table.source == source]
        best = max(rivals, key=_merit)
        for listing in rivals:
            alike = _shape(listing) == _shape(best) and _merit(listing)[:2] == _merit(best)[:2]
            listing.used = alike
    used = [listing for listing in likely if listing.used]
    warnings = [
        Message(
            "{file} has names too, but was not taken for the class list.", file=listing.table.label
        )
        for listing in likely
        if not listing.used and listing.certain
    ]
    if len(used) > 1:
        labels = [listing.table.label for listing in used]
        warnings.append(Message("These lists were put together: {files}.", files=labels))
    return warnings


def merge(listings: list[Listing], choices: Choices) -> tuple[list[Entry], list[Question]]:
    """Each student once, and a question for each name that may be one student or several."""
    merged: list[Entry] = []
    by_number: dict[str, Entry] = {}
    namesakes = Namesakes(choices)
    if len(listings) > 1:
        _name_sections(listings)
        if all(cell_types.counts_rows([e.number for e in x.entries]) for x in listings):
            _forget_numbers(listings)
    for listing in listings:
        namesakes.begin(listing)
        offset = max((entry.line for entry in merged), default=0)
        for entry in listing.entries:
            known = by_number.get(entry.number) or namesakes.same_person(entry)
            if known and not _same_name(known.name, entry.name):
                raise BadInput(
                    "{file} gives the number {number} to both {one} and {other}. Correct the list and try again.",  # noqa: E501
                    file=listing.table.label,
                    number=entry.number,
                    one=known.name,
                    other=entry.name,
                )
            if known:
                _absorb(known, entry)
            else:
                entry.line += offset
                merged.append(entry)
            if entry.number:
                by_number[entry.number] = known or entry
    if len(merged) > limits.STUDENTS:
        raise limits.too_many_students(listings[-1].table.source)
    return merged, namesakes.questions()


def _name_sections(listings: list[Listing]) -> None:
    """Each of several lists is a section, unless its rows name their own."""
    paths = [PurePosixPath(listing.table.source) for listing in listings]
    titles = [x.table.title or path.stem for x, path in zip(listings, paths, strict=True)]
    # Two workbooks may both have a "Sheet1", and two folders a "list.csv".
    ways = titles, [path.stem for path in paths], [path.parent.name for path in paths]
    distinct = (way for way in ways if all(way) and len(set(way)) == len(way))
    labels = next(distinct, [listing.table.label for listing in listings])
    teams = _groups_are_teams(listings)
    for listing, label in zip(listings, labels, strict=True):
        for entry in listing.entries:
            entry.team = entry.team or (entry.section if teams else "")
            entry.sections = [label] if teams or not entry.sections else entry.sections


def _groups_are_teams(listings: list[Listing]) -> bool:
    """Groups are teams within each list's class if lists of different students share them."""
    titles = [c.header for x in listings for c in x.columns if c.role == Role.SECTION]
    groups = [{section for e in x.entries for section in e.sections} for x in listings]
    people = [{entry.name for entry in listing.entries} for listing in listings]
    return (
        all(headers.compact(title) in vocabulary.GROUP for title in titles)
        and len(set().union(*groups)) < sum(map(len, groups))
        and len(set().union(*people)) > 0.75 * sum(map(len, people))
    )


def _use_named(listings: list[Listing], sheet: str) -> None:
    named = [
        x
        for x in listings
        if sheet.casefold() in (x.table.title.casefold(), x.table.label.casefold())
    ]
    if not named and sheet.isdecimal():
        named = listings[int(sheet) - 1 :][:1] if int(sheet) else []
    if not named:
        titles = [listing.table.title or listing.table.label for listing in listings]
        raise BadInput(
            "There is no sheet called {sheet}. There are: {sheets}.", sheet=sheet, sheets=titles
        )
    for listing in named:
        listing.used = True


def _purity(listing: Listing) -> float:
    return len(listing.entries) / (len(listing.entries) + max(0, len(listing.left_out) - 1))


def _merit(listing: Listing) -> tuple[bool, bool, bool, int, int]:
    title = listing.table.title
    others = headers.mentions(title, vocabulary.NOT_A_STUDENT | vocabulary.GONE | vocabulary.ASIDE)
    numbered = any(entry.number for entry in listing.entries)
    return not others, not listing.table.hidden, listing.certain, numbered, len(listing.entries)


def _shape(listing: Listing) -> set[str]:
    """Sheets of one class each have the same columns."""
    roles = {str(column.role) for column in listing.columns if column.role in (*NAMING, "id")}
    return roles | {str(listing.certain)}


def _forget_numbers(listings: list[Listing]) -> None:
    """Lists that each number their students from 1 give no school-wide numbers."""
    pairs = {(e.number, names.key(e.name)) for listing in listings for e in listing.entries}
    if len({number for number, _ in pairs}) < len(pairs):
        for listing in listings:
            for entry in listing.entries:
                entry.number = ""


def _same_name(one: str, other: str) -> bool:
    """Two lists may differ by a middle name."""
    mine, theirs = set(names.words(one)), set(names.words(other))
    return names.key(one) == names.key(other) or (
        len(mine & theirs) > 1 and (mine <= theirs or theirs <= mine)
    )


def _absorb(known: Entry, again: Entry) -> None:
    for field in ("number", "email", "national_id", "preferred_name", "photo_name", "picture"):
        setattr(known, field, getattr(known, field) or getattr(again, field))
    known.team = known.team or again.team
    known.identifiers = again.identifiers | known.identifiers
    known.sections = list(dict.fromkeys(known.sections + again.sections))
