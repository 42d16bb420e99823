"""Rosters laid out as a card for each student: a photo, and a few lines of text by it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean, median_low

from goodguess.classroom import names
from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import card_lines, placeholders
from goodguess.classroom.roster.formats.card_lines import Fields
from goodguess.classroom.roster.tables import cell_types
from goodguess.classroom.roster.types import Role, Source, Table

_ROLES = [Role.NAME, Role.ID, Role.EMAIL, Role.PREFERRED, Role.SECTION, Role.KIND, Role.STATUS]
_LONGEST_LINE = 2 * limits.FIELD_LENGTH
# Majors, years and links are capitalised just as names are.
_NOT_A_NAME = re.compile(
    r"\b(fresh(man|er)|sophomore|^junior|^senior|(under|post)?graduate|undeclared|undecided|year"
    r"|sciences?|studies|engineering|\w+(ology|ologie|ologia|ics|ophy|graphy|istry)|history|arts"
    r"|english|business|nursing|music|education|management|finance|marketing|accounting|design"
    r"|medicine|architecture|literature|communications?|relations|health|informatik|maths?|^law"
    r"|bachelor|enrolled|registered|active|view|profile|details|message|e-?mail)\b"
    r"|(专业|学院|学部|学科|工程|科学|年级|학과|학년)$|^大[一二三四]$"
)


@dataclass
class Card:
    lines: list[str]
    picture: Source | None = None


def table(source: Source, cards: list[Card]) -> Table:
    """A row for each card."""
    if len(cards) > limits.ROWS:
        raise limits.too_many_cells(source.name)
    texts = [[names.tidy(line[:_LONGEST_LINE]) for line in card.lines] for card in cards]
    times = Counter(line for lines in texts for line in set(lines))
    usual = {line for line, count in times.items() if count >= min(len(cards), 2)}
    parsed = [card_lines.parse(lines, usual) for lines in texts]
    _choose_numbers(parsed)
    _choose_names(parsed)
    rows = [[fields.known.get(role, "") for role in _ROLES] for fields in parsed]
    # A student who is listed twice has the same photo twice, and it is no placeholder.
    owned = [
        (row[1] or row[2] or str(index), card.picture)
        for index, (row, card) in enumerate(zip(rows, cards, strict=True))
        if card.picture
    ]
    unreal = placeholders.among(owned)
    found = Table(source.name, rows, roles=list(_ROLES))
    for index, card in enumerate(cards):
        if card.picture and card.picture not in unreal:
            if rows[index][0]:
                found.pictures[index, 0] = card.picture
            else:
                found.loose.append(card.picture)
    return found


def likeness(line: str) -> float:
    """How much a line looks like a whole name: above 0 if it may well be one."""
    if _NOT_A_NAME.search(line.casefold()):
        return -1
    if not cell_types.is_name(line):
        return 0
    return 1 + 0.5 * cell_types.is_whole_name(line) + 0.25 * ("," in line)


def _choose_numbers(cards: list[Fields]) -> None:
    """A number without a label is the student's, unless such numbers are years or phones."""
    if sum(Role.ID in card.known for card in cards) > len(cards) / 2:
        return
    for place in range(3):
        codes = ["".join(card.codes[place : place + 1]) for card in cards]
        years = cell_types.share(codes, lambda code: re.fullmatch(r"(19|20)\d\d", code)) == 1
        if cell_types.are_numbers(codes) and not years:
            for card, code in zip(cards, codes, strict=True):
                card.known.setdefault(Role.ID, code)
            return


def _choose_names(cards: list[Fields]) -> None:
    for card in cards:
        known = card.known
        first, last = known.get(Role.FIRST, ""), known.get(Role.LAST, "")
        if first or last:
            other = known.get(Role.NAME, "")
            known[Role.NAME] = names.joined([first or other], [last or other])
        card.plain = _unwrapped(card.plain)
    unnamed = [card for card in cards if Role.NAME not in card.known]
    times = Counter(line for card in cards for line in set(card.plain))
    _take_plain_names([card for card in unnamed if card.plain], times)
    for card in unnamed:
        if card.others and not card.plain:
            card.known[Role.NAME], card.known[Role.KIND] = card.others[0]


def _take_plain_names(cards: list[Fields], times: Counter[str]) -> None:
    """The name stands in the same place on most cards, and differs from card to card."""
    if not cards:
        return
    merit = {line: likeness(line) + 1 / count for line, count in times.items()}
    places: dict[int, list[float]] = defaultdict(list)
    for card in cards:
        for place, line in enumerate(card.plain):
            places[place].append(merit[line])
    common = [place for place in places if len(places[place]) > len(cards) / 2]
    best = max(common, key=lambda place: fmean(places[place]) - 0.6 * place**0.5)
    height = median_low(len(card.plain) for card in cards)
    halves = cell_types.share([c.plain[best] for c in cards if c.plain[best:]], _is_one_word) > 0.6
    for card in cards:
        lines = card.plain
        at = max(range(len(lines)), key=lambda i: merit[lines[i]] + 1.75 * (i == best))
        name = lines[at]
        for extra, line in enumerate(lines[at + 1 : at + 3]):
            spare = len(lines) - extra > height and times[line] == 1
            if names.is_cjk(name + line) or names.is_cjk(name) != names.is_cjk(line):
                break
            if likeness(line) <= 0 or not (spare or (halves and not extra)):
                break
            name += f" {line}"
        card.known[Role.NAME] = name


def _is_one_word(line: str) -> bool:
    return " " not in line


def _unwrapped(lines: list[str]) -> list[str]:
    """A line that ends in a comma or a hyphen goes on in the next."""
    joined: list[str] = []
    for line in lines:
        if joined and joined[-1].endswith((",", "-", "·")):
            joined[-1] += f" {line}" if joined[-1].endswith(",") else line
        else:
            joined.append(line)
    return joined
