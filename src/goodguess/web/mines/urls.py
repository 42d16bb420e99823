from goodguess.web.mines.views import (
    game,
)

app_name = "mines"
urlpatterns = [
    *game.urlpatterns,
]
