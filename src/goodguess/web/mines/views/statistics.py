"""The statistics and the history."""

from dataclasses import replace
from io import BytesIO
from urllib.parse import urlencode

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.replays import LARGEST
from goodguess.text import BadInput
from goodguess.web.mines.services import backlog, history, statistics
from goodguess.web.mines.services.history import Selection
from goodguess.web.mines.views import filters, patterns, records
from goodguess.web.mines.views.titles import field_title, mode_title
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.charts import trend


@require_safe
def statistics_page(request: HttpRequest) -> HttpResponse:
    try:
        asked, error = filters.read(request.GET, elsewhere="no"), ""
    except BadInput as bad:
        asked, error = Selection(elsewhere=False), str(bad)
    if not request.GET:
        asked = statistics.here_or_imported(asked)
    elif request.GET.get("changed") == "field":
        asked = statistics.following_field(asked)
    selection = statistics.focused(asked)
    totals = statistics.of(selection)
    context = {
        **_filtering(selection, error, for_history=False),
        **records.shown(),
        **patterns.shown(selection),
        "totals": totals,
        "bests": [totals.with_flags, totals.flagless],
        "win_rate": trend([100 * won for won in totals.results], unit="%", dots=False),
        "seconds": trend(totals.seconds, digits=1),
        "speed": trend(totals.speeds, digits=2),
        "efficiency": trend([100 * each for each in totals.efficiencies], unit="%"),
        "losses_query": urlencode(filters.written(replace(selection, won=False))),
    }
    return render(request, "mines/statistics.html", context, status=400 if error else 200)


@require_safe
def history_page(request: HttpRequest) -> HttpResponse:
    try:
        selection, error = filters.read(request.GET), ""
    except BadInput as bad:
        selection, error = Selection(), str(bad)
    page = history.page(selection, request.GET.get("page", ""))
    context = {
        **_filtering(selection, error, for_history=True),
        "most": LARGEST,
        "page": page,
        "games": [(s, field_title(s.field), mode_title(s.mode)) for s in history.listed(page)],
    }
    return render(request, "mines/history.html", context, status=400 if error else 200)


@require_safe
def history_file(request: HttpRequest) -> HttpResponseBase:
    try:
        selection = filters.read(request.GET)
    except BadInput:
        return history_page(request)
    content = BytesIO(history.to_csv(selection))
    return FileResponse(
        content, as_attachment=True, filename="minesweeper.csv", content_type="text/csv"
    )


@action
def work_off(request: HttpRequest, fields: Fields) -> Answer:
    selection = filters.read(request.GET)
    backlog.appraise_batch(selection)
    return {"pending": backlog.pending(selection)}


def _filtering(selection: Selection, error: str, *, for_history: bool) -> Answer:
    written = filters.written(selection)
    return {
        "error": error,
        "choices": filters.choices(selection, for_history=for_history),
        "chosen": written,
        "query": urlencode(written),
        "pending": backlog.pending(selection),
    }


urlpatterns = [
    path("statistics/", statistics_page, name="statistics"),
    path("statistics/pending/", work_off, name="work-off"),
    path("history/", history_page, name="history"),
    path("history/csv/", history_file, name="history-file"),
]
