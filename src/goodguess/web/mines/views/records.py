"""The records, which are part of the statistics page."""

from django.http import HttpRequest
from django.urls import path

from goodguess.mines.generation.modes import Mode
from goodguess.web.mines.services import records
from goodguess.web.mines.views import titles
from goodguess.web.shared.actions import Answer, Fields, action


def shown(mode: Mode) -> Answer:
    """What mines/records.html takes."""
    return {
        "records_mode": titles.mode_title(mode),
        "tables": [
            (titles.level_title(table.field), titles.size(table.field), table)
            for table in records.tables(mode)
        ],
        "clearable": records.anything_to_clear(),
    }


@action
def clear_records(request: HttpRequest, fields: Fields) -> Answer:
    records.clear()
    return {}


urlpatterns = [path("records/clear/", clear_records, name="clear")]
