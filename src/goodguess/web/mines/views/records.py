"""The records page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.generation.modes import Mode
from goodguess.web.mines.services import records
from goodguess.web.mines.views import titles
from goodguess.web.shared.actions import Answer, Fields, action, go_to


@require_safe
def records_page(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("mode")
    mode = next((mode for mode in Mode if mode == asked), records.last_mode())
    context = {
        "mode": mode,
        "modes": [(each, titles.mode_title(each)) for each in Mode],
        "tables": [
            (titles.level_title(table.field), titles.size(table.field), table)
            for table in records.tables(mode)
        ],
        "clearable": records.anything_to_clear(),
    }
    return render(request, "mines/records.html", context)


@action
def clear_records(request: HttpRequest, fields: Fields) -> Answer:
    records.clear()
    return go_to("mines:records")


urlpatterns = [
    path("records/", records_page, name="records"),
    path("records/clear/", clear_records, name="clear"),
]
