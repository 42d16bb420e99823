"""Lists as people type them: a name on each line, perhaps with a bullet, a number or an email."""

import re
from collections import Counter

from goodguess.classroom import names
from goodguess.classroom.roster.tables import cell_types

_BULLET = re.compile(
    r"\s*(?:[-–—•·*▪◦●○☐□✓\uf0b7\uf0a7]\s+|[•●▪]|[①-⑳]|[(（]\d{1,4}[)）]|\d{1,4}\s?[.)、．）:](?![\d,;])"
    r"|\d{1,4} [-–] |[a-z][.)]\s)\s*"
)
_LABEL = r"(?:(?:student )?(?:id|no\.?|number)|学号)\s*[:：#]?\s*|#"
_NUMBER = re.compile(
    rf"(?<![A-Za-z\d])(?i:{_LABEL})?([A-Za-z]{{0,3}}\d[\dA-Za-z/-]*\d[A-Za-z]?|\d)(?![A-Za-z\d])"
)
_EMPTIED = re.compile(r"[(（<\[]\s*[)）>\]]")
_JOINERS = " ,，;；:：、|–—-"


def without_bullets(lines: list[str]) -> list[str]:
    """The lines without their list marks, if this is a list that has them."""
    if cell_types.share([line.strip() for line in lines], _BULLET.match) < 0.4:
        return lines
    return [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]


def is_typed(lines: list[str]) -> bool:
    """Whether the commas part no columns, as in "Okafor, Ada" or in names that run on."""
    if _run_on(lines):
        return True
    commas = [line for line in lines if "," in line]
    inverted = cell_types.share(commas, lambda line: re.fullmatch(r"[^,\t;|]+, [^,\t;|]+", line))
    return inverted > 0.8 and len(commas) > len(lines) / 2 and all(map(_two_halves, commas))


def rows(lines: list[str]) -> list[list[str]]:
    """A row for each student: a number if any line has one, the name, and an email likewise."""
    items = _run_on([line for line in lines if line.strip()]) or [_unquoted(x) for x in lines]
    found = [_pieces(item) for item in items]
    shapes = [_shape(item, row[0]) for item, row in zip(items, found, strict=True)]
    times = Counter(shapes)
    # In "Student 1", "Student 2" the number is the name's; in "Physics 101" it is the title's.
    varied = cell_types.variety([name for number, name, _ in found if number]) >= 0.5
    for index, (number, name, _) in enumerate(found):
        usual = times[shapes[index]] >= sum(map(any, found)) / 2 or len(number) > 4
        if number and not (varied and usual and not cell_types.is_title(name)):
            found[index] = _pieces(items[index], numbers=False)
    used = [index for index in range(3) if any(row[index] for row in found)]
    return [[row[index] for index in used] for row in found]


def _shape(item: str, number: str) -> tuple[bool, bool] | None:
    """Whether the line's number leads it, and whether it is short enough to be a count."""
    return (item.strip().startswith(number), len(number) < 4) if number else None


def _pieces(item: str, numbers: bool = True) -> list[str]:
    email = cell_types.email(item[:500])
    rest = item.replace(f"mailto:{email}", "").replace(email, "") if email else item
    found = [match for match in _NUMBER.finditer(rest[:500]) if not cell_types.is_date(match[1])]
    number = ""
    if numbers and found:
        number = max(found, key=lambda match: len(match[1]))[1]
        rest = _NUMBER.sub(" ", rest)
    rest = names.tidy(rest)
    if number or email:
        rest = _EMPTIED.sub("", rest).strip(_JOINERS)
    return [number, _unquoted(rest.rstrip(",，;；、")), email]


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
        whole = cell_types.share(bare, cell_types.is_name if single else cell_types.is_whole_name)
        if separator == r"\s" and not all(map(names.is_cjk, items)):
            break
        # Two to a line are the halves of one name, unless they are the only two.
        many = len(items) > 2 * len(lines) or (
            len(lines) == 1 and len(items) == 2 and separator != r"\s"
        )
        if many and whole >= 0.85 and all(bare) and cell_types.variety(items) > 0.7:
            return items
    return []
