"""The files with which photographers say whose photo is whose: idlink.txt, and PSPA's index.txt.

They often cover a whole school, so beside a class list they only give out photos.
"""

from dataclasses import replace

from goodguess.classroom import names
from goodguess.classroom.roster.photos import matching
from goodguess.classroom.roster.tables import cell_types, headers
from goodguess.classroom.roster.types import Entry, Role, Source, Table
from goodguess.text import Message, counted

# Volume, folder, file, grade, last name, first name, home room. Staff have a grade of "Staff".
_PSPA = [Role.IGNORE, Role.IGNORE, Role.PHOTO, Role.KIND, Role.LAST, Role.FIRST, Role.SECTION]
_FIRST_FREE_COLUMN = 10


def links(table: Table) -> list[Entry]:
    """The nameless entries of a table that only pairs numbers with files; else none."""
    rows = [[cell.strip() for cell in row if cell.strip()] for row in table.rows]
    pairs = [sorted(row, key=_is_file) for row in rows if len(row) == 2]
    found = [
        Entry("", cell_types.number(number), photo_name=file)
        for number, file in pairs
        if _is_file(file) and " " not in number and any(map(str.isdigit, number))
    ]
    return found if len(found) >= 0.8 * (sum(map(bool, rows)) - 1) else []


def pspa(table: Table) -> Table | None:
    """The table with its columns named, if it is in the layout that yearbook photographers use."""
    rows = [row for row in table.rows if any(row)]
    header = rows.pop(0) if rows and headers.strength(rows[0]) > 1 else []
    if not rows or min(map(len, rows)) < len(_PSPA) - 1 or table.roles:
        return None
    columns = [[cell.strip() for cell in column] for column in zip(*rows, strict=False)]
    few_volumes = cell_types.variety(columns[0]) <= 1 / min(2, len(rows))
    if not few_volumes or cell_types.share(columns[2], _is_file) < 0.9:
        return None
    if any(cell_types.share(columns[index], cell_types.is_name) < 0.7 for index in (4, 5)):
        return None
    if header and any(headers.role(header[i]) != _PSPA[i] for i in (4, 5)):
        return None
    roles = (_PSPA + [Role.IGNORE] * max(map(len, rows)))[: max(map(len, rows))]
    for index in range(len(_PSPA) if header else _FIRST_FREE_COLUMN, len(columns)):
        meaning = headers.meaning(header[index]) if index < len(header) else None
        if meaning.role == Role.ID if meaning else cell_types.are_numbers(columns[index]):
            roles[index] = Role.ID
            break
    with_folders = [[*row[:2], f"{row[1].strip()}/{row[2].strip()}", *row[3:]] for row in rows]
    return replace(table, rows=with_folders, roles=roles)


def is_a_list_for(index: list[Entry], members: list[Entry]) -> bool:
    """Whether an index that came alone is this class's own list, and not the whole school's."""
    known = {names.key(member.name) for member in members}
    shared = sum(names.key(entry.name) in known for entry in index)
    # A class that has numbers was made from a better list than an index without them.
    poorer = any(member.number for member in members) and not any(e.number for e in index)
    return not shared or (shared > len(index) / 2 and not poorer)


def give_out(
    index: list[Entry], entries: list[Entry], pictures: list[Source]
) -> tuple[matching.Doubts, list[Message]]:
    """Give the entries the photos that the index has for them. Other pupils' are not kept."""
    matching.by_column(index, pictures)
    students, listed = matching.grouped(entries, _keys), matching.grouped(index, _keys)
    doubts: matching.Doubts = {}
    others = []
    for link in index:
        if not link.picture:
            continue
        key = next((key for key in _keys(link) if key in students), "")
        owners = [
            e for e in students.get(key, []) if key[0] == "#" or not (e.number and link.number)
        ]
        if len(owners) == 1 and (key[0] == "#" or len(listed[key]) == 1):
            if doubt := matching.give(link.picture, owners[0]):
                doubts[link.picture] = doubt
        elif owners:
            doubts[link.picture] = matching.SEVERAL
        else:
            others.append(link)
    # "Kate Smith" in the index may well be the class's "Katherine Smith".
    wanting = {word for entry in entries if not entry.picture for word in names.words(entry.name)}
    near = [link for link in others if link.picture and wanting & set(names.words(link.name))]
    doubts |= {link.picture: matching.NOBODY for link in near if link.picture}
    skipped = counted(
        "{n} photo is of somebody who is not in this class, and was left out.",
        "{n} photos are of people who are not in this class, and were left out.",
        len(others) - len(near),
    )
    return doubts, [skipped] if len(others) > len(near) else []


def _is_file(cell: str) -> bool:
    return bool(cell_types.PHOTO_FILE.search(cell.strip()))


def _keys(entry: Entry) -> list[str]:
    number = [f"#{matching.number_key(entry.number)}"] if entry.number else []
    return number + ([f"={names.key(entry.name)}"] if entry.name else [])
