"""Giving many marks as one step, as leave and imports do, and taking such a step back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import uuid4

from django.db import connection
from django.db.models import Model, QuerySet
from django.utils import timezone

from goodguess.classroom.attendance.statuses import code
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import check_in_marks
from goodguess.web.classroom.models import Attendance, CheckedIn, How, Mark

SET_STATUS = "UPDATE classroom_attendance SET status = %s, own_status = %s WHERE id = %s"


class Given(NamedTuple):
    status: str
    how: str
    step: str


def give(statuses: Mapping[int, str], how: How, step: str, undo: bool = False) -> None:
    """`statuses` are by place. Their lessons must be locked."""
    if not statuses:
        return
    key = uuid4().hex
    insert(
        Mark(time=timezone.now(), how=how, step=step, undo=undo),
        ["attendance_id", "status", "own_status", "key"],
        [(place, status[0], status[2:], f"{key}{place}") for place, status in statuses.items()],
    )
    with connection.cursor() as cursor:
        cursor.executemany(SET_STATUS, [(x[0], x[2:], place) for place, x in statuses.items()])
    # A term's places are too many to list in a query.
    near = Attendance.of_any_class.filter(pk__range=(min(statuses), max(statuses)))
    by_phone = near.exclude(checked_in=CheckedIn.NO).values_list("pk", flat=True)
    check_in_marks.follow([place for place in by_phone if place in statuses])


def standing(places: QuerySet[Attendance]) -> defaultdict[int, list[Given]]:
    """By place, the marks that have not been undone, oldest first."""
    found: defaultdict[int, list[Given]] = defaultdict(list)
    marks = Mark.of_any_class.filter(attendance__in=places)
    rows = marks.values_list("attendance", "status", "own_status", "how", "step", "undo")
    for place, kind, name, how, step, undo in rows:
        if undo:
            found[place] = [each for each in found[place] if each.step != step]
        else:
            found[place].append(Given(code(kind, name), how, step))
    return found


def take_back(places: QuerySet[Attendance], how: How, step: str) -> int:
    """Put back what stood before the step. Gives how many were marked again since, and so stay."""
    touched = places.filter(marks__step=step)
    before, kept = {}, 0
    for place, marks in standing(touched).items():
        if marks and marks[-1].step == step:
            before[place] = marks[-2].status if marks[1:] else Status.NOT_CHECKED.value
        else:
            kept += any(each.step == step for each in marks)
    give(before, how, step, undo=True)
    return kept


def insert(pattern: Model, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Store rows that are like `pattern` but for these columns.

    Other marks wait meanwhile, and `bulk_create` takes seconds to prepare a term's 18,000 rows.
    """
    meta, quoted = pattern._meta, connection.ops.quote_name
    rest = [x for x in meta.concrete_fields if x.attname not in (*columns, "id")]
    same = [x.get_db_prep_save(getattr(pattern, x.attname), connection) for x in rest]
    names = [*columns, *(x.attname for x in rest)]
    into, blanks = ", ".join(map(quoted, names)), ", ".join(["%s"] * len(names))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quoted(meta.db_table)} ({into}) VALUES ({blanks})",
            [(*row, *same) for row in rows],
        )
