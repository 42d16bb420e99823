"""Whom a spare photo's file name points to, so that it can be hidden and erased with them."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from pathlib import PurePosixPath
from urllib.parse import unquote

from goodguess.classroom import names
from goodguess.classroom.roster.photos import matching
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.tables import cell_types

_COPY = re.compile(r"(?i)(\s*\(\d+\)|[\s_-]+(copy|副本)(\s\d+)?)+$")
_CAMERA = re.compile(r"(?i)img|dsc|pxl")
# A shorter number is as likely to count lines or copies.
_SHORTEST_NUMBER = 3


def stem(path: str) -> str:
    return cell_types.PHOTO_FILE.sub("", unquote(PurePosixPath(path).name)).strip()


class Index:
    def __init__(self, people: Mapping[int, Known]) -> None:
        self._holders = defaultdict[Hashable, set[int]](set)
        for key, person in people.items():
            codes = [*person.numbers, *(value for _, value in person.identifiers)]
            codes += [*person.emails, *(email.partition("@")[0] for email in person.emails)]
            for code in codes:
                if len(code) >= _SHORTEST_NUMBER:
                    self._holders["code", matching.number_key(code)].add(key)
            for name in person.names:
                for spelling in matching.spellings(name):
                    self._holders["name", spelling].add(key)

    def named_by(self, path: str) -> set[int]:
        """Those whom the file or else its folder is named after. A copy's "(2)" is passed over."""
        return self._named(stem(path)) or self._named(PurePosixPath(path).parent.name)

    def _named(self, text: str) -> set[int]:
        text = _COPY.sub("", text)
        spellings = ("".join(names.words(text)), "".join(matching.bare_name(text)))
        codes = [] if _CAMERA.match(text) else [text, *re.findall(r"[A-Za-z]{0,3}\d+", text)]
        codes = [matching.number_key(code) for code in codes if len(code) >= _SHORTEST_NUMBER]
        by_name, by_code = (
            {key for value in values if value for key in self._holders.get((kind, value), ())}
            for kind, values in (("name", spellings), ("code", codes))
        )
        return by_name & by_code or by_name | by_code
