from django.urls import path

from goodguess.web.mines import views

app_name = "mines"
urlpatterns = [
    path("", views.game_page, name="game"),
    path("games/", views.start, name="start"),
    path("games/<uuid:key>/moves/", views.play, name="play"),
    path("games/<uuid:key>/pause/", views.pause, name="pause"),
    path("games/<uuid:key>/name/", views.sign, name="sign"),
    path("records/", views.records_page, name="records"),
    path("records/clear/", views.clear_records, name="clear"),
]
