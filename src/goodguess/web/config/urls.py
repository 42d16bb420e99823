"""The routes that every kind of server has."""

from django.urls import include, path

from goodguess.games import GAMES
from goodguess.web.shared import views

urlpatterns = [
    path("", views.home, name="home"),
    path("phrases.js", views.phrases, name="phrases"),
    *(path(f"{game.route}/", include(f"goodguess.web.{game.package}.urls")) for game in GAMES),
]
handler400 = views.bad_request
handler403 = views.not_allowed
handler404 = views.not_found
handler500 = views.server_error
