from goodguess.web.mines.views import (
    coach,
    drills,
    game,
    lessons,
    modes,
    patterns,
    puzzles,
    records,
    replays,
    review,
    settings,
    speed,
    statistics,
)

app_name = "mines"
urlpatterns = [
    *coach.urlpatterns,
    *game.urlpatterns,
    *lessons.urlpatterns,
    *modes.urlpatterns,
    *drills.urlpatterns,
    *patterns.urlpatterns,
    *speed.urlpatterns,
    *puzzles.urlpatterns,
    *review.urlpatterns,
    *records.urlpatterns,
    *statistics.urlpatterns,
    *settings.urlpatterns,
    *replays.urlpatterns,
]
