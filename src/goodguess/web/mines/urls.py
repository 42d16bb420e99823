from goodguess.web.mines.views import (
    coach,
    game,
    modes,
    puzzles,
    replays,
    review,
    settings,
)

app_name = "mines"
urlpatterns = [
    *coach.urlpatterns,
    *game.urlpatterns,
    *modes.urlpatterns,
    *puzzles.urlpatterns,
    *review.urlpatterns,
    *settings.urlpatterns,
    *replays.urlpatterns,
]
