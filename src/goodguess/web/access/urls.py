from django.urls import path

from goodguess.web.access import views

app_name = "access"
urlpatterns = [
    path("settings/access/", views.page, name="page"),
    path("quit/", views.stop, name="quit"),
]
