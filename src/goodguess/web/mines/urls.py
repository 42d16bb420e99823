from goodguess.web.mines.views import (
    game,
    modes,
    puzzles,
    replays,
    review,
    settings,
)

app_name = "mines"
urlpatterns = [
    *game.urlpatterns,
    *modes.urlpatterns,
    *puzzles.urlpatterns,
    *review.urlpatterns,
    *settings.urlpatterns,
    *replays.urlpatterns,
]
