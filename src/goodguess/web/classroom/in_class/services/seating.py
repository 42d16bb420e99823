"""A class's room, and who sits where. Until it is changed, a room is a guess from the class."""

from math import ceil, sqrt
from random import Random

from goodguess.text import BadInput
from goodguess.web.classroom.models import Course, Room, Seat
from goodguess.web.shared.db import writing

Place = tuple[int, int]
LONGEST_SIDE = 30


def room_of(course: Course) -> Room:
    if stored := Room.objects.filter(course=course).first():
        return stored
    students = course.members().count()
    columns = min(max(ceil(sqrt(students * 1.3) / 2) * 2, 4), LONGEST_SIDE)
    rows = min(max(ceil(students / columns), 2), LONGEST_SIDE)
    return Room(course=course, rows=rows, columns=columns)


def desks(room: Room) -> list[Place]:
    """From the front row back, and from the left as the class sees it."""
    places = ((row, column) for row in range(room.rows) for column in range(room.columns))
    gaps = set(map(tuple, room.gaps))
    return [place for place in places if place not in gaps]


def seated(room: Room) -> dict[Place, int]:
    """The enrolment at each taken desk. The desk of a student who has left is free."""
    if not room.pk:
        return {}
    seats = room.seats.filter(enrolment__left=None, enrolment__course=room.course_id)
    return {(r, c): who for r, c, who in seats.values_list("row", "column", "enrolment_id")}


def layout(room: Room, teachers_side: bool) -> dict[int, Place]:
    """Each seated enrolment's place on a screen, where an aisle is an empty column."""
    found = {
        who: (row, column + sum(aisle < column for aisle in room.aisles))
        for (row, column), who in seated(room).items()
    }
    if not (teachers_side and found):
        return found
    back, right = (max(side) for side in zip(*found.values(), strict=True))
    return {who: (back - row, right - column) for who, (row, column) in found.items()}


@writing()
def resize(course: Course, rows: int, columns: int) -> None:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= columns <= LONGEST_SIDE):
        raise BadInput("A room has from 1 to {n} rows, and as many columns.", n=LONGEST_SIDE)
    room = room_of(course)
    room.rows, room.columns = rows, columns
    room.aisles = [column for column in room.aisles if column < columns - 1]
    room.gaps = [[row, column] for row, column in room.gaps if row < rows and column < columns]
    _store(room, seated(room))


@writing()
def switch_aisle(course: Course, column: int) -> None:
    room = room_of(course)
    if not 0 <= column < room.columns - 1:
        raise _no_such_place()
    room.aisles = sorted(set(room.aisles) ^ {column})
    room.save()


@writing()
def switch_desk(course: Course, place: Place) -> None:
    room = room_of(course)
    if not (0 <= place[0] < room.rows and 0 <= place[1] < room.columns):
        raise _no_such_place()
    room.gaps = sorted(set(map(tuple, room.gaps)) ^ {place})
    _store(room, seated(room))


@writing()
def move(course: Course, student: int, to: Place | None) -> None:
    """Seat a student, or with None unseat them. Whoever sat there takes their old place."""
    room = room_of(course)
    if not course.members().filter(pk=student).exists():
        raise BadInput("That student is no longer in this class. Reload the page.")
    if to and to not in desks(room):
        raise _no_such_place()
    plan = seated(room)
    origin = next((place for place, who in plan.items() if who == student), None)
    if origin:
        del plan[origin]
    if to:
        if origin and to in plan:
            plan[origin] = plan[to]
        plan[to] = student
    _store(room, plan)


@writing()
def fill(course: Course, rng: Random | None) -> None:
    """Give free desks to those with no seat, or seat everyone anew if all have one.

    They go in list order, or at random if there is an `rng`.
    """
    room = room_of(course)
    plan, members = seated(room), list(course.members().values_list("pk", flat=True))
    standing = [member for member in members if member not in plan.values()]
    free = [place for place in desks(room) if place not in plan]
    if not standing:
        plan, standing, free = {}, members, desks(room)
    elif not free:
        raise BadInput("Every desk is taken. Arrange the room to add more.")
    if rng:
        rng.shuffle(standing)
    _store(room, plan | dict(zip(free, standing, strict=False)))


@writing()
def clear(course: Course) -> None:
    Seat.objects.filter(room__course=course).delete()


def _store(room: Room, plan: dict[Place, int]) -> None:
    room.save()
    room.seats.all().delete()
    Seat.objects.bulk_create(
        Seat(room=room, row=row, column=column, enrolment_id=plan[row, column])
        for row, column in desks(room)
        if (row, column) in plan
    )


def _no_such_place() -> BadInput:
    return BadInput("The room has no such place. Reload the page.")
