"""Reading a whole import: lists, then photos, then whose photo is whose."""

import hashlib
import os
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from goodguess.classroom import names
from goodguess.classroom.roster import columns, lists, matching, merging, pictures, readers, values
from goodguess.classroom.roster.model import Choices, Entry, Listing, Role, Roster, Source, Stray
from goodguess.classroom.roster.readers.context import Context
from goodguess.text import BadInput, Message, counted

Progress = Callable[[int, int], None]
_NAMED_IN_A_WARNING = 8


def read(
    sources: list[Source],
    scratch: Path,
    choices: Choices,
    members: list[Entry],
    progress: Progress = lambda done, total: None,
) -> Roster:
    """`members` are the class so far: photos that come without a list are matched to them."""
    roster = Roster()
    try:
        photos = _read_lists(roster, Context(scratch, sources, choices.encoding), choices)
        if not roster.entries:
            _without_a_list(roster, photos, members)
        doubts = matching.match(roster.entries, photos, choices.photos_from)
        for listing in roster.listings:
            doubts |= dict.fromkeys(listing.table.loose if listing.used else (), matching.ADRIFT)
        _prepare_photos(roster, doubts, scratch / "photos", progress)
    except BadInput as error:
        roster.problem = error.message
    for listing in roster.listings:
        listing.table.rows = []  # They may hold grades and birthdays, which are not to be kept.
    return roster


def _read_lists(roster: Roster, context: Context, choices: Choices) -> list[Source]:
    """Fill in the students, and give back the files that are pictures."""
    photos: list[Source] = []
    found: dict[Source, list[Listing]] = {}
    failed: dict[Source, Message] = {}
    for source in context.sources:
        try:
            if pictures.is_picture(source):
                photos.append(source)
            elif source not in context.claimed:
                tables = readers.read_tables(source, context)
                found[source] = [lists.find_students(t, choices.roles(t)) for t in tables]
        except OSError as error:
            failed[source] = Message(
                "{file} cannot be read: {cause}.", file=source.name, cause=error.strerror
            )
        except BadInput as error:
            failed[source] = error.message
    photos = [source for source in photos if source not in context.claimed]
    failures = [failed[source] for source in failed if source not in context.claimed]
    roster.listings = [x for s in found if s not in context.claimed for x in found[s]]
    _check_columns(roster.listings, choices)
    roster.warnings += merging.choose(roster.listings, choices.sheets)
    used = [listing for listing in roster.listings if listing.used]
    roster.entries = merging.merge(used)
    if failures and not roster.entries:
        raise BadInput(failures[0])
    roster.warnings += failures + merging.namesakes(roster.entries)
    for listing in used:
        roster.warnings += listing.warnings + _guesses(listing)
    return photos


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
    """Where there was a choice and no header to go by, say what was chosen."""
    if listing.certain or all(column.role != Role.IGNORE for column in listing.columns):
        return []
    taken = [
        c.header or c.letter
        for c in listing.columns
        if c.role in (Role.NAME, Role.FIRST, Role.LAST)
    ]
    return [
        Message(
            "{file} has no header for names, so they were taken from column {columns}.",
            file=listing.table.label,
            columns=taken,
        )
    ]


def _without_a_list(roster: Roster, photos: list[Source], members: list[Entry]) -> None:
    if members and photos:
        roster.entries, roster.has_list = members, False
        return
    found = [entry for photo in photos if (entry := _named_by(photo))]
    if found and len(found) >= len(photos) / 2:
        roster.entries = _each_once(found)
    elif roster.listings:
        filled = [listing for listing in roster.listings if listing.columns]
        if not filled:
            raise BadInput(
                "{file} is empty: it has no names.", file=roster.listings[0].table.source
            )
        raise BadInput(
            "No students’ names were found in {files}. A list needs a column of names.",
            files=list(dict.fromkeys(listing.table.source for listing in filled)),
        )
    elif photos:
        raise BadInput(
            "There is no list, and photos such as {file} do not have students’ names. Add the class list.",  # noqa: E501
            file=photos[0].name,
        )
    else:
        raise BadInput("There are no names or photos here to import.")


def _named_by(photo: Source) -> Entry | None:
    """The student of a file such as "00417_Ada_Okafor.jpg"."""
    stem = re.sub(r"\s*\(\d+\)$", "", matching.stem(photo))
    pieces = re.split(rf"[\s_+]+|(?<=\d)[-.、]?(?=[{names.CJK}]|[^\W\d]{{2}})|(?<=[^\W\d]{{2}})-?(?=\d)|(?<=[{names.CJK}])-?(?=\d)", stem)  # fmt: skip # noqa: E501
    number = next(filter(values.is_code, pieces), "")
    words = [word for word in pieces if matching.bare_name(word) and not re.search(r"\d", word)]
    if len(words) == 1:
        words = re.split(r"\.|(?<=[a-z]{3})(?=[A-Z][a-z])", words[0])
    name = names.spoken(" ".join(words))
    camera = re.match(
        r"(?i)(dsc[a-z]?|pxl|scan|screenshot|whatsapp|untitled|logo|微信图片)\b", name
    )
    if camera or not values.is_name(name) or (number and not columns.is_whole_name(name)):
        return None
    return Entry(name, number=number, picture=photo)


def _each_once(found: list[Entry]) -> list[Entry]:
    """Two photos with the same number are of one student; with only the same name, of two."""
    unique = {(entry.number or id(entry), entry.name): entry for entry in reversed(found)}
    entries = list(reversed(unique.values()))
    shared = values.variety([entry.number for entry in entries]) < 1  # A date, say.
    for line, entry in enumerate(entries, 1):
        entry.line, entry.number = line, "" if shared else entry.number
    return entries


def _prepare_photos(
    roster: Roster, doubts: matching.Doubts, folder: Path, progress: Progress
) -> None:
    wanted = list(dict.fromkeys([*(e.picture for e in roster.entries if e.picture), *doubts]))
    folder.mkdir(exist_ok=True)
    ready: dict[Source, Path] = {}
    # Pillow lets go of the interpreter while it decodes, so threads use every core.
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        results = pool.map(lambda source: _prepared(source, folder), wanted)
        for done, (source, result) in enumerate(zip(wanted, results, strict=True), 1):
            if isinstance(result, Message):
                roster.warnings.append(result)
            else:
                ready[source] = result
            progress(done, len(wanted))
    for entry in roster.entries:
        entry.photo = ready.get(entry.picture) if entry.picture else None
    roster.strays = [Stray(s.name, ready[s], reason) for s, reason in doubts.items() if s in ready]
    for reason in dict.fromkeys(stray.reason for stray in roster.strays):
        files = [Path(stray.name).name for stray in roster.strays if stray.reason == reason]
        roster.warnings.append(
            counted(
                "{n} photo was given to nobody ({reason}): {files}",
                "{n} photos were given to nobody ({reason}): {files}",
                len(files),
                reason=reason,
                files=files[:_NAMED_IN_A_WARNING] + ["…"] * (len(files) > _NAMED_IN_A_WARNING),
            )
        )


def _prepared(source: Source, folder: Path) -> Path | Message:
    """The stored form of a picture. It is remembered, for when the teacher changes a choice."""
    note = folder / hashlib.sha256(bytes(source.path)).hexdigest()
    if not note.exists():
        try:
            jpeg = pictures.prepare(source)
        except BadInput as error:
            return error.message
        name = f"{hashlib.sha256(jpeg).hexdigest()}.jpg"
        (folder / name).write_bytes(jpeg)
        note.write_text(name)
    return folder / note.read_text()
