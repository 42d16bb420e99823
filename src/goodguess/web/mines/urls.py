from goodguess.web.mines.views import (
    game,
    modes,
    puzzles,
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
]
