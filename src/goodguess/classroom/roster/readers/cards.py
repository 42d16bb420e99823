"""Rosters laid out as a card for each student: a photo, and a few lines of text by it."""

import re
from collections import Counter
from dataclasses import dataclass

from goodguess.classroom import names
from goodguess.classroom.roster import headers, values
from goodguess.classroom.roster.model import Role, Source, Table

_ROLES = [Role.NAME, Role.ID, Role.EMAIL, Role.PREFERRED, Role.SECTION, Role.KIND]


@dataclass
class Card:
    lines: list[str]
    picture: Source | None = None


def table(source: Source, cards: list[Card]) -> Table:
    """A row for each card."""
    times = Counter(line for card in cards for line in set(card.lines))
    # "Undergraduate" or "View profile" stands on most cards, and no name does.
    usual = {line for line, count in times.items() if count > max(2, len(cards) / 2)}
    rows = [_row([names.tidy(x) for x in card.lines if x not in usual]) for card in cards]
    pictures = {(index, 0): card.picture for index, card in enumerate(cards) if card.picture}
    return Table(source.name, rows, pictures=pictures, roles=list(_ROLES))


def _row(lines: list[str]) -> list[str]:
    found: dict[Role, str] = {}
    for line in lines:
        label, value = re.split("[:：]|$", line, maxsplit=1)
        if value.strip():
            if meaning := headers.meaning(label.strip()):
                found.setdefault(meaning.role, value.strip())
        elif values.email(line):
            found.setdefault(Role.EMAIL, values.email(line))
        elif values.is_code(line):
            found.setdefault(Role.ID, line)
        elif values.is_name(line):
            found.setdefault(Role.NAME, line)
    return [found.get(role, "") for role in _ROLES]
