"""The records, which are part of the statistics page."""

from django.http import HttpRequest
from django.urls import path

from goodguess.web.mines.services import records
from goodguess.web.mines.views import titles
from goodguess.web.shared.actions import Answer, Fields, action


def shown() -> Answer:
    """What mines/records.html takes."""
    return {
        "tables": [
            (
                titles.level_title(table.field),
                titles.size(table.field),
                titles.mode_title(table.mode),
                table,
            )
            for table in records.tables()
        ],
        "clearable": records.anything_to_clear(),
    }


@action
def clear_records(request: HttpRequest, fields: Fields) -> Answer:
    records.clear()
    return {}


urlpatterns = [path("records/clear/", clear_records, name="clear")]
