"""The routes that every kind of server has."""

from django.urls import include, path, re_path
from django.views.generic import RedirectView

from goodguess.games import GAMES
from goodguess.web.manual import views as manual
from goodguess.web.shared import views
from goodguess.web.shared.route_rules import for_students

urlpatterns = [
    path("", views.home, name="home"),
    path("phrases.js", views.phrases, name="phrases"),
    re_path(r"^manual/(?P<path>.*)$", manual.read, name="manual"),
    path("in/", include("goodguess.web.classroom.check_in.student_urls")),
    path("in", for_students(RedirectView.as_view(url="/in/", query_string=True)), name="short_in"),
    *(path(f"{game.route}/", include(f"goodguess.web.{game.package}.urls")) for game in GAMES),
]
handler400 = views.bad_request
handler403 = views.not_allowed
handler404 = views.not_found
handler500 = views.server_error
