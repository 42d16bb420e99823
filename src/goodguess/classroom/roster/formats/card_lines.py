"""What each line of a student's card says: a labelled field, a number, an email, or plain words."""

import re
from dataclasses import dataclass, field

from goodguess.classroom.roster.tables import cell_types, headers, vocabulary
from goodguess.classroom.roster.types import Role

_FIELDS = re.compile(r" [|·•–—] (?=\S*\s?\S*\s?[:：\d#])|(?<=\d) [|·•–—-] | \| ")
_NUMBER = re.compile(r"(?<![A-Za-z\d])[A-Za-z]{0,4}-?\d[\dA-Za-z/.-]*(?<![./-])")
_EMPTIED = re.compile(r"[(（<\[]\s*[)）>\]]")
_JOINERS = " ,，;；:：、|·•#–—-"
_PRONOUNS = re.compile(r"\(?\b(she|he|they) ?/ ?(her|him|them|they)(/\w+)?\b\)?", re.IGNORECASE)
_NO_PHOTO = re.compile(
    r"(?i)no (photo|image|picture)\b.*|(photo|image|picture) (not |un)available|暂?无照片|写真なし"
    r"|kein (foto|bild)|s(in|em) foto|pas de photo|нет фото|사진 ?없음"
)
_ROLES = vocabulary.STUDENT | vocabulary.NOT_A_STUDENT
_LONGEST_LABEL = 4  # Words.


@dataclass
class Fields:
    known: dict[Role, str] = field(default_factory=dict)
    plain: list[str] = field(default_factory=list)
    # Numbers without a label, and people who are named as something other than a student.
    codes: list[str] = field(default_factory=list)
    others: list[tuple[str, str]] = field(default_factory=list)


def parse(lines: list[str], usual: set[str]) -> Fields:
    """`usual` are the lines that many cards have: only those can be labels without a colon."""
    fields = Fields()
    pieces = [p for line in lines for p in _FIELDS.split(_PRONOUNS.sub("", line).strip()) if p]
    label = ""
    for piece in pieces:
        if _is_label(piece, usual) and not (label and _is_role(piece)):
            label = piece.rstrip(":： ")
        elif label and not re.search("[:：]", piece):
            _labelled(fields, label, piece)
            label = ""
        elif not _NO_PHOTO.fullmatch(piece):
            label = ""
            _line(fields, piece)
    return fields


def _is_role(text: str) -> bool:
    return headers.compact(text) in _ROLES


def _is_label(line: str, usual: set[str]) -> bool:
    if line.endswith((":", "：")):
        return len(re.findall("[:：]", line)) == 1 and not re.search(r"\d", line)
    meaning = headers.meaning(line) if line in usual and not _is_role(line) else None
    if meaning and meaning.role == Role.IGNORE:
        return headers.compact(line) in vocabulary.UNWANTED
    return meaning is not None and meaning.role != Role.PHOTO


def _line(fields: Fields, line: str) -> None:
    before, *rest = re.split(r"\s?[:：]\s?", line, maxsplit=1)
    if not rest:
        _unlabelled(fields, line)
        return
    ahead, label = _ending_label(before)
    value = rest[0]
    # "Name: Ada Okafor ID: 123" has a second field.
    if again := re.search("[:：]", value):
        mine, following = _ending_label(value[: again.start()].strip())
        if mine:
            _labelled(fields, label, mine.strip(_JOINERS))
            _line(fields, following + value[again.start() :])
            return
    if ahead:
        _unlabelled(fields, ahead.strip(_JOINERS + "(（"))
    _labelled(fields, label, value.rstrip(")）") if ahead else value)


def _ending_label(text: str) -> tuple[str, str]:
    """The "Ada Okafor" and the "Student ID" of "Ada Okafor Student ID"."""
    words = text.split()
    for start in range(max(0, len(words) - _LONGEST_LABEL), len(words)):
        label = " ".join(words[start:]).lstrip("(（")
        meaning = headers.meaning(label)
        exact = headers.compact(label) in vocabulary.UNWANTED
        if meaning and (meaning.role != Role.IGNORE or exact):
            ahead = " ".join(words[:start])
            # "Parent Name" and "Course ID" are labels as a whole.
            if not (start == 1 and headers.meaning(ahead)):
                return ahead, label
    return "", text


def _labelled(fields: Fields, label: str, value: str) -> None:
    meaning = headers.meaning(label)
    if headers.compact(label) in vocabulary.NOT_A_STUDENT:
        fields.others.append((value, label))
    elif meaning and meaning.unsure:
        fields.codes += [value] if cell_types.is_code(value) else []
    elif meaning:
        fields.known.setdefault(meaning.role, value)


def _unlabelled(fields: Fields, line: str) -> None:
    rest = line
    if email := cell_types.email(line):
        fields.known.setdefault(Role.EMAIL, email)
        ahead, label = _ending_label(rest.replace(email, "").strip(_JOINERS))
        rest = ahead if headers.role(label) == Role.EMAIL else f"{ahead} {label}".strip()
    for found in _NUMBER.finditer(rest):
        ahead, label = _ending_label(rest[: found.start()].strip(_JOINERS + "(（"))
        meaning = headers.meaning(label)
        if meaning and meaning.role == Role.ID:
            _labelled(fields, label, found[0])
            rest = ahead + rest[found.end() :].lstrip(")）")
            break
        if meaning and not ahead and len(label.split()) == 1 and not _is_role(label):
            _labelled(fields, label, rest[found.start() :])
            return
        if cell_types.is_code(found[0]) and (len(found[0]) > 4 or not cell_types.is_title(rest)):
            fields.codes.append(found[0])
            rest = rest.replace(found[0], " ", 1)
            break
    if rest != line:
        rest = " ".join(_EMPTIED.sub("", rest).split()).strip(_JOINERS)
    rest = re.sub(r"^\d{1,3}[.)、] ?(?=\D)", "", rest)
    if _is_role(rest):
        fields.known.setdefault(Role.KIND, rest)
    elif headers.compact(rest) in vocabulary.GONE:
        fields.known.setdefault(Role.STATUS, rest)
    elif any(map(str.isalpha, rest)):
        fields.plain.append(rest)
