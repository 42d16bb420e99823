"""Whose photo is whose, from the names of the files. Where there is doubt, nobody's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import permutations
from pathlib import PurePosixPath
from typing import TypeVar
from urllib.parse import unquote

from goodguess.classroom import names
from goodguess.classroom.roster.tables import cell_types, vocabulary
from goodguess.classroom.roster.tables.cell_types import share
from goodguess.classroom.roster.types import Entry, Source
from goodguess.text import Message

NOBODY = Message("no student has that name or number")
SEVERAL = Message("more than one student fits")
CONFLICT = Message("the number is one student’s and the name another’s")
ADRIFT = Message("not clearly beside one student")
SECOND = Message("that student already has another photo")
EITHER_COUNT = Message("the numbered photos fit counting from 0 and from 1 alike")
NO_COUNT = Message("the numbered photos do not fit the length of the list")

T = TypeVar("T")
Doubts = dict[Source, Message]
_CODE = re.compile(r"[a-z]{0,3}\d+[a-z]?(?![a-z])|\d+")
_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def match(entries: list[Entry], pictures: list[Source], photos_from: int | None) -> Doubts:
    """Set `picture` on the entries, and give the reason for each picture that is left over."""
    taken = {entry.picture for entry in entries} | by_column(entries, pictures)
    pictures = [picture for picture in pictures if picture not in taken]
    index = _Index(entries)
    doubts: Doubts = {}
    numbered = [picture for picture in pictures if re.fullmatch(r"\d{1,5}", stem(picture))]
    if numbered and (photos_from is not None or not index.are_student_numbers(numbered)):
        # Where a list names its photos, those that it does not name are not numbered by line.
        named = photos_from is None and any(entry.photo_name for entry in entries)
        doubts = (
            dict.fromkeys(numbered, NOBODY) if named else _by_line(entries, numbered, photos_from)
        )
        pictures = sorted(set(pictures) - set(numbered), key=lambda picture: picture.name)
    # "Ada.jpg" goes before "Ada (2).jpg".
    for picture in sorted(pictures, key=lambda picture: (len(stem(picture)), picture.name)):
        owner = index.owner(stem(picture))
        if owner is NOBODY and (folder := PurePosixPath(picture.name).parent.name):
            owner = index.owner(folder) if not bare_name(stem(picture)) else NOBODY
        if owner is SEVERAL:
            owner = index.namesake_by_section(picture)
        if doubt := give(picture, owner):
            doubts[picture] = doubt
    return doubts


def stem(picture: Source) -> str:
    """The file's name without its ending, if it has a picture's ending."""
    return cell_types.PHOTO_FILE.sub("", unquote(PurePosixPath(picture.name).name)).strip()


def bare_name(text: str) -> list[str]:
    """The words of a file's name without its numbers, and without words such as "photo"."""
    words = names.words(_CODE.sub(" ", re.sub(r"(?<=[a-z]{2})(?=\d)", " ", names.fold(text))))
    return [word for word in words if word not in vocabulary.PHOTO_WORDS]


def give(picture: Source, owner: Entry | Message) -> Message | None:
    if isinstance(owner, Message):
        return owner
    if owner.picture:
        same = owner.picture.path.read_bytes() == picture.path.read_bytes()
        return None if same else SECOND
    owner.picture = picture
    return None


def by_column(entries: list[Entry], pictures: list[Source]) -> set[Source]:
    """Give out the photos that the list names. A path need only end as the picture's does."""

    def parts(name: str) -> list[str]:
        return re.split(r"[/\\]", cell_types.PHOTO_FILE.sub("", unquote(name)).casefold())[::-1]

    def closeness(wanted: str, picture: Source) -> tuple[int, bool]:
        pairs = zip(parts(wanted), parts(picture.name), strict=False)
        ending = picture.name.casefold().endswith(wanted.casefold()[-4:])
        return sum(mine == theirs for mine, theirs in pairs), ending

    by_file = grouped(pictures, lambda picture: parts(picture.name)[:1])
    taken = set()
    for entry in entries:
        found = by_file.get(parts(entry.photo_name)[0], []) if entry.photo_name else []
        scores = [closeness(entry.photo_name, picture) for picture in found]
        if found and not entry.picture and scores.count(max(scores)) == 1:
            entry.picture = found[scores.index(max(scores))]
            taken.add(entry.picture)
    return taken


def _by_line(entries: list[Entry], pictures: list[Source], first: int | None) -> Doubts:
    numbers = {int(stem(picture)) for picture in pictures}
    last = max((entry.line for entry in entries), default=0)
    if first is None:
        if last + 1 in numbers or {0, last} <= numbers:
            return dict.fromkeys(pictures, NO_COUNT)
        if not numbers & {0, last}:
            return dict.fromkeys(pictures, EITHER_COUNT if min(numbers) < last else NOBODY)
        first = 0 if 0 in numbers else 1
    by_line = grouped(entries, lambda entry: [str(entry.line - 1 + first)])
    rivals = grouped(pictures, lambda picture: [str(int(stem(picture)))])
    doubts: Doubts = {}
    for number, alike in rivals.items():
        # Two folders that each have a 1.jpg belong to two lists.
        owner = _only(by_line.get(number, [])) if len(alike) == 1 else SEVERAL
        doubts |= {picture: doubt for picture in alike if (doubt := give(picture, owner))}
    return doubts


def grouped(items: Iterable[T], keys: Callable[[T], Iterable[str]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for item in items:
        for key in set(keys(item)) - {""}:
            groups[key].append(item)
    return dict(groups)


def _only(entries: list[Entry]) -> Entry | Message:
    return entries[0] if len(entries) == 1 else SEVERAL if entries else NOBODY


def number_key(number: str) -> str:
    """Spreadsheets drop the zeros in front, and file names the slashes."""
    return "".join(names.words(number)).lstrip("0")


def spellings(name: str) -> Iterable[str]:
    """The name run together, with its words in any order."""
    for form in (name, name.translate(_GERMAN)):
        words = names.words(form)
        orders = (
            permutations(words)
            if len(words) <= 4
            else (words[n:] + words[:n] for n in range(len(words)))
        )
        yield from map("".join, orders)


class _Index:
    def __init__(self, entries: list[Entry]) -> None:
        self.size = len(entries)
        self.national = grouped(entries, lambda entry: [number_key(entry.national_id)])
        self.counted = cell_types.counts_rows([entry.number for entry in entries])
        self.numbers = grouped(entries, lambda entry: [number_key(entry.number)])
        self.exact = grouped(entries, lambda entry: [entry.name.casefold()])
        self.spellings = grouped(
            entries, lambda entry: (s for n in (entry.name, *entry.aliases) for s in spellings(n))
        )
        self.accounts = grouped(
            entries,
            lambda entry: map(
                str.casefold,
                [
                    entry.email,
                    entry.email.partition("@")[0],
                    *entry.identifiers.values(),
                    *entry.aliases,
                ],
            ),
        )

    def are_student_numbers(self, pictures: list[Source]) -> bool:
        stems = [stem(picture) for picture in pictures]
        if self.counted and any(int(number) == 0 for number in stems):
            return False
        known = share(stems, lambda n: number_key(n) in self.numbers or n in self.accounts)
        # A whole year's photos may count from 1, with this class's numbers among them.
        among = len(self.numbers.keys() & map(number_key, stems)) > 0.75 * len(self.numbers)
        if among and len(stems) > 1.5 * len(self.numbers) and len(self.numbers) > self.size / 2:
            return True
        return known >= 0.5 or not cell_types.counts_rows(stems)

    def owner(self, text: str) -> Entry | Message:
        key = number_key(text)
        if (
            whole := self.numbers.get(key)
            or self.national.get(key)
            or self.exact.get(text.casefold())
        ):
            exact = [entry for entry in whole if entry.number == text]
            return _only(exact or whole)
        if named := self.spellings.get("".join(names.words(text))):
            return _only(named)
        words = bare_name(text)
        named = self.spellings.get("".join(words), [])
        codes = [*names.words(text), *_CODE.findall(names.fold(text)), *re.findall(r"\d+", text)]
        # A short number is as likely to count the rows, or the camera's pictures.
        sure = [code for code in codes if len(code) >= 4 and not re.match(r"(?i)img|dsc|pxl", text)]
        numbered = [
            e for code in (codes if named else sure) for e in self.numbers.get(number_key(code), [])
        ]
        if named:
            both = [entry for entry in named if any(entry is other for other in numbered)]
            clash = any(number_key(code) in self.numbers for code in sure)
            return _only(both) if both else CONFLICT if clash else _only(named)
        if numbered:
            entry = _only(list({id(entry): entry for entry in numbered}.values()))
            stranger = isinstance(entry, Entry) and self.names_another(words, entry)
            return CONFLICT if stranger else entry
        return _only(self.accounts.get(text.casefold(), []))

    def namesake_by_section(self, picture: Source) -> Entry | Message:
        """Of the students with the picture's name, the one whose section is in its path."""
        path = f" {' '.join(names.words(picture.name))} "
        fitting = [
            entry
            for entry in self.spellings.get("".join(bare_name(stem(picture))), [])
            if any(f" {' '.join(names.words(section))} " in path for section in entry.sections)
        ]
        return fitting[0] if len(fitting) == 1 else SEVERAL

    def names_another(self, words: list[str], entry: Entry) -> bool:
        """Whether the words beside a student's number are plainly not that student's name."""
        theirs = "".join(names.words(" ".join([entry.name, *entry.aliases])))
        if any(word in theirs or theirs in word for word in words):
            return False
        return len(words) > 1 or any(word in self.spellings for word in words)
