from goodguess.web.mines.views import (
    coach,
    game,
    modes,
    puzzles,
    records,
    replays,
    review,
    settings,
    statistics,
)

app_name = "mines"
urlpatterns = [
    *coach.urlpatterns,
    *game.urlpatterns,
    *modes.urlpatterns,
    *puzzles.urlpatterns,
    *review.urlpatterns,
    *records.urlpatterns,
    *statistics.urlpatterns,
    *settings.urlpatterns,
    *replays.urlpatterns,
]
