"""Keeping `Attendance.checked_in` true to the marks, after the teacher has given or undone one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from goodguess.classroom.sampling import Status
from goodguess.web.classroom.models import Attendance, CheckedIn, How, Mark

# An absence that is entered in the register later may be that of one who came and left.
LOOKED_FOR = (How.SPOT_CHECK, How.CALLED, How.CHOSEN)


def follow(places: Iterable[int]) -> None:
    standing: dict[int, list[Mark]] = defaultdict(list)
    for mark in Mark.of_any_class.filter(attendance__in=places):
        earlier = standing[mark.attendance_id]
        if mark.undo:
            earlier[:] = [each for each in earlier if each.step != mark.step]
        else:
            earlier.append(mark)
    for place, marks in standing.items():
        Attendance.of_any_class.filter(pk=place).update(checked_in=_outcome(marks))


def _outcome(marks: Sequence[Mark]) -> CheckedIn:
    if all(mark.how != How.CHECK_IN for mark in marks):
        return CheckedIn.NO
    last = marks[-1]
    if last.how == How.CHECK_IN:
        return CheckedIn.UNCHECKED
    is_false = last.status == Status.ABSENT and last.how in LOOKED_FOR
    return CheckedIn.FALSE if is_false else CheckedIn.MARKED
