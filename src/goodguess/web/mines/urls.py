from goodguess.web.mines.views import (
    game,
    modes,
    settings,
)

app_name = "mines"
urlpatterns = [
    *game.urlpatterns,
    *modes.urlpatterns,
    *settings.urlpatterns,
]
