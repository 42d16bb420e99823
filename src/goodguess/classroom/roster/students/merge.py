"""One list of students out of the tables that were found."""

from collections import Counter
from pathlib import PurePosixPath

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.types import NAMING, Entry, Listing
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


def merge(listings: list[Listing]) -> list[Entry]:
    """Each student once. Namesakes stay apart, unless a number or an email makes them one."""
    merged: list[Entry] = []
    by_number: dict[str, Entry] = {}
    by_name: dict[str, list[Entry]] = {}
    several = len(listings) > 1
    if several and all(cell_types.counts_rows([e.number for e in x.entries]) for x in listings):
        _forget_numbers(listings)
    for listing in listings:
        earlier = {key: list(entries) for key, entries in by_name.items()}
        offset = max((entry.line for entry in merged), default=0)
        for entry in listing.entries:
            if several and not entry.section:
                entry.sections = [listing.table.title or PurePosixPath(listing.table.source).stem]
            key = names.key(entry.name)
            known = by_number.get(entry.number) or _same_person(
                entry, by_name.get(key, []), earlier.get(key, [])
            )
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
                by_name.setdefault(key, []).append(entry)
            if entry.number:
                by_number[entry.number] = known or entry
    if len(merged) > limits.STUDENTS:
        raise limits.too_many_students(listings[-1].table.source)
    return merged


def namesakes(entries: list[Entry]) -> list[Message]:
    """A name that stands twice with nothing to tell the two apart may be a slip."""
    times = Counter(entry.name for entry in entries if not (entry.number or entry.email))
    return [
        Message("{name} is listed {n} times, and was taken for {n} students.", name=name, n=n)
        for name, n in times.items()
        if n > 1
    ]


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


def _same_person(entry: Entry, namesakes: list[Entry], in_other_lists: list[Entry]) -> Entry | None:
    def compatible(other: Entry) -> bool:
        return not (entry.number and other.number) and not (
            entry.email and other.email and entry.email.casefold() != other.email.casefold()
        )

    for other in namesakes if entry.email else ():
        if other.email and compatible(other):
            return other
    for index, other in enumerate(in_other_lists):
        if compatible(other):
            return in_other_lists.pop(index)
    return None


def _same_name(one: str, other: str) -> bool:
    """Two lists may differ by a middle name."""
    mine, theirs = set(names.words(one)), set(names.words(other))
    return names.key(one) == names.key(other) or (
        len(mine & theirs) > 1 and (mine <= theirs or theirs <= mine)
    )


def _absorb(known: Entry, again: Entry) -> None:
    for field in ("number", "email", "preferred_name", "photo_name", "picture"):
        setattr(known, field, getattr(known, field) or getattr(again, field))
    known.identifiers = again.identifiers | known.identifiers
    known.sections = list(dict.fromkeys(known.sections + again.sections))
