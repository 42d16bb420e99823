"""Lists as people type them: a name on each line, perhaps with a bullet, a number or an email."""

import re

from goodguess.classroom import names
from goodguess.classroom.roster import columns, values

_BULLET = re.compile(
    r"\s*(?:[-–—•·*▪◦●○☐□✓\uf0b7\uf0a7]\s+|[•●▪]|[①-⑳]|[(（]\d{1,4}[)）]|\d{1,4}\s?[.)、．）:](?![\d,;])"
    r"|\d{1,4} [-–] |[a-z][.)]\s)\s*"
)
_LABEL = r"(?:(?:student )?(?:id|no\.?|number)|学号)\s*[:：#]?\s*|#"
_NUMBER = re.compile(
    rf"(?<![A-Za-z\d])(?i:{_LABEL})?([A-Za-z]{{0,3}}\d[\dA-Za-z/-]*\d[A-Za-z]?|\d)(?![A-Za-z\d])"
)
_LEFTOVERS = re.compile(r"[(（<\[]\s*[)）>\]]|^[\s,，;；:：|–—-]+|[\s,，;；、|–—-]+$")


def without_bullets(lines: list[str]) -> list[str]:
    """The lines without their list marks, if this is a list that has them."""
    if values.share([line.strip() for line in lines], _BULLET.match) < 0.4:
        return lines
    return [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]


def is_typed(lines: list[str]) -> bool:
    """Whether the commas part no columns, as in "Okafor, Ada" or in names that run on."""
    if _run_on(lines):
        return True
    commas = [line for line in lines if "," in line]
    inverted = values.share(commas, lambda line: re.fullmatch(r"[^,\t;|]+, [^,\t;|]+", line))
    return inverted > 0.8 and len(commas) > len(lines) / 2 and all(map(_two_halves, commas))


def rows(lines: list[str]) -> list[list[str]]:
    """A row for each student: a number if any line has one, the name, and an email likewise."""
    items = _run_on([line for line in lines if line.strip()]) or [_unquoted(x) for x in lines]
    found = [_pieces(item) for item in items]
    numbered = [row for row in found if row[0] and row[1]]
    # In "Student 1", "Student 2" the number is the name; in "Physics 101" it is the title's.
    if values.variety([row[1] for row in numbered]) < 0.5 or len(numbered) < 0.4 * sum(
        map(any, found)
    ):
        found = [_pieces(item, numbers=False) for item in items]
    for index, (number, name, _) in enumerate(found):
        if number and (
            values.is_title(name) or (len(number) < 4 and _unusual(index, items, found))
        ):
            found[index] = ["", items[index], ""]
    used = [index for index in range(3) if any(row[index] for row in found)]
    return [[row[index] for index in used] for row in found]


def _unusual(index: int, items: list[str], found: list[list[str]]) -> bool:
    """Whether a short number at the end of the first line is unlike the numbers below it."""
    if index > 2 or not items[index].strip().endswith(found[index][0]):
        return False
    return (
        values.share([row[0] for row in found[:20]], lambda n: len(n) == len(found[index][0])) < 0.3
    )


def _pieces(item: str, numbers: bool = True) -> list[str]:
    email = values.email(item[:500])
    rest = item.replace(f"mailto:{email}", "").replace(email, "") if email else item
    found = [match for match in _NUMBER.finditer(rest[:500]) if not values.is_date(match[1])]
    number = ""
    if numbers and found:
        number = max(found, key=lambda match: len(match[1]))[1]
        rest = _NUMBER.sub(" ", rest)
    return [
        number,
        _unquoted(_LEFTOVERS.sub("", _LEFTOVERS.sub("", names.tidy(rest)[:500]))),
        email,
    ]


def _unquoted(text: str) -> str:
    found = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', text[:500])
    return found[1].replace('""', '"') if found else text


def _two_halves(line: str) -> bool:
    return (
        all(re.search(r"[^\W\d]{2}|[^\x00-\x7f]", half) for half in line.split(","))
        and "@" not in line.split(",")[0]
    )


def _run_on(lines: list[str]) -> list[str]:
    """The names in "Ada Okafor, Bao Yilmaz, Cyrus Raman" or "王芳、李明"; else none."""
    text = "\n".join(lines)
    if len(lines) > 100 or "\t" in text:
        return []
    for separator in ("[;；]", "[,，、]", r"\s"):
        parts = re.split(rf"{separator}|\n", re.sub(r",? (?:and|&) ", ", ", text))
        items = [item.strip(" .。") for item in parts if item.strip(" .。")]
        bare = [_pieces(item, numbers=False)[1] for item in items]
        single = len(lines) == 1 and len(items) > 2 and separator != r"\s"
        whole = values.share(bare, values.is_name if single else columns.is_whole_name)
        if separator == r"\s" and not all(map(names.is_cjk, items)):
            break
        # Two to a line are the halves of one name, unless they are the only two.
        many = len(items) > 2 * len(lines) or (
            len(lines) == 1 and len(items) == 2 and separator != r"\s"
        )
        if many and whole >= 0.85 and all(bare) and values.variety(items) > 0.7:
            return items
    return []
