from django.urls import path

from goodguess.web.bulls.views import play

app_name = "bulls"
urlpatterns = [
    path("", play.page, name="page"),
    path("daily/", play.daily, name="daily"),
    path("guess/", play.guess, name="guess"),
    path("new/", play.new_game, name="new"),
    path("look/", play.look, name="look"),
]
