"""`goodguess class timetable`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from goodguess.cli.account import open_account
from goodguess.cli.files import read_start
from goodguess.cli.output import AsJson, print_json, print_table
from goodguess.text import BadInput, t


@open_account()
def timetable(
    name: Annotated[str, typer.Argument(help=t("The class’s name."))],
    file: Annotated[Path | None, typer.Argument(help=t("Calendar file (.ics)"))] = None,
    event: Annotated[
        list[str] | None, typer.Option(help=t("Take the events with this title. May be repeated."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    from goodguess.classroom import calendar_file
    from goodguess.web.classroom import access
    from goodguess.web.classroom.models import Role
    from goodguess.web.classroom.timetables.services import planned, timetables

    course = access.course_named(name, Role.TEACHER if file else Role.ASSISTANT)
    if file:
        data = read_start(file, calendar_file.LARGEST_FILE + 1)
        titles, chosen, meetings = timetables.read_calendar(course, data, event or None)
        if not chosen or set(event or ()) - set(titles):
            raise BadInput(
                "Choose this class’s events with --event, from: {titles}.", titles=titles
            )
        timetables.set_meetings(course, meetings)
        if len(titles) > 1 and not event:
            words = t("Took these events: {titles}. Choose others with --event.", titles=chosen)
            print(words, file=sys.stderr)
    rows = [(str(x.day), f"{x.start:%H:%M}", f"{x.end:%H:%M}") for x in planned.of(course)]
    if as_json:
        print_json({"planned": [{"date": day, "start": a, "end": b} for day, a, b in rows]})
    elif rows:
        print_table([t("Date"), t("Starts at"), t("Ends at")], rows)
    else:
        print(t("No timetable yet"))
