from django.urls import path

from goodguess.web.bulls import views

app_name = "bulls"
urlpatterns = [
    path("", views.page, name="page"),
    path("guess/", views.guess, name="guess"),
    path("new/", views.new_game, name="new"),
    path("look/", views.look, name="look"),
]
