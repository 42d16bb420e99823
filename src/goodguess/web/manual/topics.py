"""Which part of the manual each page links to."""

from django.http import HttpRequest
from django.urls import reverse

from goodguess.text import language
from goodguess.web.manual.pages import CONTENTS

QUICK_START = {"en": "teachers/quick-start.md", "zh-hans": "teachers/quick-start.zh.md"}
# By the start of a view's dotted name under goodguess.web. The longest that fits counts.
TOPICS = {
    "classroom": "teachers/classes.md",
    "classroom.attendance": "teachers/attendance.md",
    "classroom.attendance.views.leave": "teachers/attendance.md#leave-and-statuses-of-your-own",
    "classroom.attendance.views.mark_imports": "teachers/importing-marks.md",
    "classroom.attendance.views.register": "teachers/attendance.md#correct-the-register",
    "classroom.attendance.views.report": "teachers/attendance.md#report-absences",
    "classroom.attendance.views.student_attendance": "teachers/attendance.md#the-score",
    "classroom.check_in": "teachers/check-in.md",
    "classroom.courses.views.sharing": "teachers/colleagues.md",
    "classroom.exports": "teachers/exports.md",
    "classroom.imports": "teachers/importing.md",
    "classroom.in_class": "teachers/in-class.md",
    "classroom.in_class.views.groups": "teachers/in-class.md#make-groups",
    "classroom.in_class.views.seating": "teachers/in-class.md#seat-the-class",
    "classroom.in_class.views.teams": "teachers/in-class.md#keep-teams",
    "classroom.names": "teachers/names.md",
    "classroom.portraits": "teachers/portraits.md",
    "classroom.students.views.group_photo": "teachers/classes.md#take-the-faces-from-a-group-photo",
    "classroom.timetables": "teachers/timetable.md",
    "classroom.trash": "teachers/classes.md#put-back-what-you-deleted",
    "desktop": "teachers/phone.md",
    "desktop.backups": "teachers/backups.md",
    "desktop.views.sign_in": "teachers/installing.md#sign-in",
    "school": "teachers/school.md",
    "transfer": "teachers/colleagues.md#bring-your-data-from-a-laptop-or-take-it-with-you",
    "mines": "games/minesweeper-study.md",
    "mines.views.coach": "games/minesweeper-study.md#study-any-position",
    "mines.views.drills": "games/minesweeper-speed.md#drill-a-pattern",
    "mines.views.game": "games/minesweeper.md",
    "mines.views.lessons": "games/minesweeper.md#learn-to-play",
    "mines.views.puzzles": "games/minesweeper-study.md#practise-your-mistakes",
    "mines.views.review": "games/minesweeper-study.md#review-a-game",
    "mines.views.statistics": "games/minesweeper-study.md#follow-your-progress",
    "bulls": "games/bulls-and-cows.md",
    "bulls.views.challenge": "games/bulls-and-cows.md#send-a-challenge",
    "bulls.views.duel": "games/bulls-and-cows.md#play-a-duel",
    "bulls.views.frog": "games/bulls-and-cows.md#let-the-frog-guess-yours",
    "bulls.views.review": "games/bulls-and-cows.md#review-a-game",
    "bulls.views.statistics": "games/bulls-and-cows.md#follow-your-progress",
}


def context(request: HttpRequest) -> dict[str, str]:
    path, mark, section = _topic(request).partition("#")
    return {"help_url": reverse("manual", args=[path]) + mark + section}


def _topic(request: HttpRequest) -> str:
    if not (route := request.resolver_match):
        return CONTENTS
    if route.view_name == "classroom:index":
        return f"docs/{QUICK_START[language()]}"
    view = route.func.__module__.removeprefix("goodguess.web.")
    fitting = [start for start in TOPICS if f"{view}.".startswith(f"{start}.")]
    return f"docs/{TOPICS[max(fitting, key=len)]}" if fitting else CONTENTS
