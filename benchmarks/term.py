"""Serving the pages of a class late in its term: `python -m benchmarks.term [--cpu]`.

Method. Classes of 30 and of 300 students each get photos, seats, groups, 60 lessons (every fifth
a full roll, the rest 30% samples), and for each student five quiz answers, five days of practice
and a cold call. Every route of the classroom is then asked for with GET, through all the
middleware but no socket, so a new page is measured without being listed here. Left out are routes
that take only POST, single photos, downloads, the steps of an import, and the pages of a running
check-in, which `benchmarks.check_in` measures.

A page's time is the median of seven requests after one to warm up, on the wall clock, or in
processor time with --cpu. The exit status is 1 if a page takes 200 ms with 300 students, or makes
more queries than with 30, or takes over 12 times as long.

Last, a CSV grid with a mark for each of 300 students in 60 lessons is imported into a class with no
lessons, through the page's three requests: the drop, the preview and saving. That is timed once,
with the start of the reader's process, always on the wall clock. Five seconds is a miss.
"""

import gc
import os
import sys
import time
from datetime import timedelta
from decimal import Decimal
from itertools import product
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from goodguess import spreadsheet
from goodguess.classroom.demo import CAST, portrait
from goodguess.web.desktop.store import open_store
from tools.user import Browser

SMALL, LARGE, LESSONS = 30, 300, 60
NOT_PAGES = {"deletion_id", "token", "slot", "digest", "kind", "name"}
NOT_PAGES |= {"check_in_id", "phone_id", "offer_id"}


def teach(size):
    """Makes a class, and returns the values that each parameter of a route can take."""
    from goodguess.web.classroom import models
    from goodguess.web.classroom.attendance.services import roll
    from goodguess.web.classroom.exports.views.exports import LAYOUTS
    from goodguess.web.classroom.in_class.services import cold_calls, groups, seating
    from goodguess.web.classroom.students.services import photos

    rng, now, face = Random(size), timezone.now(), portrait(CAST[0].look)
    days = [timezone.localdate() - timedelta(ago) for ago in reversed(range(LESSONS))]
    course = models.Course.objects.create(name=f"Class of {size}")
    game = course.quiz_games.create()
    sittings = [course.sittings.create(started=now, ended=now, reviews=[], new=[]) for _ in "12345"]
    for n in range(size):
        student = models.Student.objects.create(
            name=f"{CAST[n % len(CAST)].name} {n}",
            number=f"{size}{n:04}",
            email=f"{size}.{n}@school.example",
            # Padding makes it another file, without drawing another face.
            photo=photos.store(face + bytes(n)),
        )
        models.Familiarity.objects.create(student=student, right=5)
        member = course.enrolments.create(student=student, position=n + 1)
        member.periods.create()
        for day, sitting in zip(days[n % 12 :: 12], sittings, strict=True):
            answer = {"student": student, "asked": now, "answered": now, "right": True}
            game.questions.create(round=1, picked=1, **answer)
            sitting.steps.create(rung="recall", **answer)
            due, fades = day + timedelta(10), day + timedelta(20)
            student.reviews.create(day=day, stability=10, difficulty=5, due=due, fades=fades)
    course.quiz_games.create()
    for number, day in enumerate(days):
        if number % 5:
            lesson = roll.start(course, Decimal(30), day, rng)
        else:
            lesson = full = roll.start_full(course, day)
        drawn = lesson.roll.exclude(turn=None)
        drawn.update(status="P")
        drawn.filter(turn__lt=size // 30).update(status="A", note="No word")
    for _ in range(size):
        cold_calls.draw(course, False, rng)
    seating.fill(course, rng)
    groups.make(course, True, 4, rng)
    return {
        "course_id": {"": course.pk},
        "enrolment_id": {"": member.pk},
        "lesson_id": {"full": full.pk, "sampled": lesson.pk},
        "layout": {layout: layout for layout in LAYOUTS},
    }


def measure(values, clock):
    """Each page's milliseconds and number of queries."""
    from goodguess.web.classroom.urls import urlpatterns

    client, found = Browser(), {}
    for route in urlpatterns:
        parameters = list(route.pattern.regex.groupindex)
        if NOT_PAGES.intersection(parameters) or route.name == "voice":
            continue
        for cases in product(*(values[each] for each in parameters)):
            title = " ".join([route.name, *filter(None, cases)])
            given = {each: values[each][case] for each, case in zip(parameters, cases, strict=True)}
            url = reverse(f"classroom:{route.name}", kwargs=given)
            status = client.get(url, follow=True).status_code
            # Only a full roll is laid out on the seats.
            if status == 405 or title == "seated_roll sampled":
                continue
            if status != 200:
                sys.exit(f"{url} answered {status}.")
            with CaptureQueriesContext(connection) as queries:
                client.get(url, follow=True)
            count, times = len(queries), []
            for _ in range(7):
                started = clock()
                client.get(url, follow=True)
                times.append(1000 * (clock() - started))
            found[title] = median(times), count
    return found


def import_marks():
    """The seconds that a term's grid takes, from the drop until it is stored."""
    from goodguess.web.classroom import models

    course, rng, client = models.Course.objects.create(name="Imported"), Random(0), Browser()
    days = [str(timezone.localdate() - timedelta(ago)) for ago in reversed(range(LESSONS))]
    rows = [["Student number", "Name", *days]]
    for n in range(LARGE):
        name, number = f"{CAST[n % len(CAST)].name} {n}", f"9{n:04}"
        student = models.Student.objects.create(name=name, number=number)
        course.enrolments.create(student=student, position=n + 1).periods.create()
        rows.append([number, name, *rng.choices("PLEA", [17, 1, 1, 1], k=LESSONS)])
    file = SimpleUploadedFile("term.csv", spreadsheet.to_csv(rows))
    started = time.perf_counter()
    url = client.post(f"/classes/{course.pk}/marks/read/", {"file": file}).json()["redirect"]
    client.get(url)
    client.post(f"{url}apply/")
    seconds = time.perf_counter() - started
    if models.Mark.objects.filter(attendance__lesson__course=course).count() != LARGE * LESSONS:
        sys.exit("Some marks were not imported.")
    return seconds


def main():
    clock = time.process_time if "--cpu" in sys.argv else time.perf_counter
    with TemporaryDirectory() as scratch:
        os.environ["GOODGUESS_HOME"] = scratch
        open_store()
        from goodguess.web.accounts.current import acting_for
        from goodguess.web.accounts.models import BUILT_IN_ID, User
        from goodguess.web.shared.db import writing

        with acting_for(User.objects.get(pk=BUILT_IN_ID)):
            with writing():
                classes = [teach(size) for size in (SMALL, LARGE)]
            gc.freeze()  # As the server does once it has loaded.
            small, large = (measure(values, clock) for values in classes)
            seconds = import_marks()
        connection.close()
    print(f"{'Page':20} {f'ms, {SMALL}':>8} {f'ms, {LARGE}':>8} {'Ratio':>6}  Queries")
    missed = False
    for title, (long, many) in large.items():
        short, few = small[title]
        miss = long >= 200 or many > few or long > 12 * short
        missed |= miss
        figures = f"{short:8.1f} {long:8.1f} {long / short:6.1f}  {few}, {many}"
        print(f"{title:20} {figures}{'  MISSED' if miss else ''}")
    slow = seconds >= 5
    print(f"Importing {LARGE * LESSONS} marks: {seconds:.2f} s{'  MISSED' if slow else ''}")
    sys.exit(missed or slow)


if __name__ == "__main__":
    main()
