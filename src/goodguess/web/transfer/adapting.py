"""What a copied row needs beyond new keys in its columns."""

from typing import Any
from uuid import uuid4

from goodguess.web.bulls.models import Duel, FrogGame, Match
from goodguess.web.classroom import models as classroom
from goodguess.web.classroom.courses.services import courses, demo
from goodguess.web.mines.models import StoredGame
from goodguess.web.shared.models import Preference, for_everybody
from goodguess.web.transfer.copying import Keys


def for_a_laptop(row: Any, keys: Keys) -> bool:
    """Renew the keys that are kept inside JSON, and leave out what only the old place knew."""

    def renewed(table: Any, old: list[int]) -> list[int]:
        return [keys[table][each] for each in old if each in keys[table]]

    match row:
        case classroom.Staff():
            return row.role == classroom.Role.OWNER
        case classroom.Grouping():
            row.groups = [renewed(classroom.Enrolment, group) for group in row.groups]
        case classroom.Sitting():
            row.reviews, row.new = (renewed(classroom.Student, x) for x in (row.reviews, row.new))
        case classroom.PracticeStep():
            row.offered = renewed(classroom.Student, row.offered)
        case classroom.Deletion():
            row.newest_student = 0  # So anybody may be the same person, added again.
        case classroom.Period():
            for lesson in row.copied_lessons:
                for name, table in (("place", classroom.Attendance), ("lesson", classroom.Lesson)):
                    # One that was erased gets a key below 0, which no stored row has.
                    lesson[name] = keys[table].get(lesson[name], -abs(lesson[name]))
        case Preference():
            return bool(row.key != demo.PREFERENCE)
    return True


def for_an_account(row: Any, keys: Keys) -> bool:
    """The account in scope has data of its own already, and keeps that where the two clash."""
    match row:
        case classroom.Course() if not row.deletion_id:
            row.name = courses.free_name(row.name)
        case classroom.Mark():
            row.key = uuid4().hex
        case Preference() if Preference.objects.filter(key=row.key).exists():
            return False
        case StoredGame():
            if StoredGame.objects.filter(key=row.key).exists():
                return False
            with for_everybody():
                row.key = uuid4() if StoredGame.objects.filter(key=row.key).exists() else row.key
        case Match() if row.day and Match.objects.filter(day=row.day).exists():
            return False
        case Match() | FrogGame() | Duel() if (
            type(row).objects.filter(started=row.started).exists()
        ):
            return False
    return for_a_laptop(row, keys)
