from goodguess.web.mines.views import (
    game,
    modes,
)

app_name = "mines"
urlpatterns = [
    *game.urlpatterns,
    *modes.urlpatterns,
]
