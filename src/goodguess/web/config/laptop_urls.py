"""A laptop's routes: the common ones, signing in, and the settings."""

from django.urls import include, path

from goodguess.web.config import urls

urlpatterns = [
    *urls.urlpatterns,
    path("", include("goodguess.web.desktop.urls")),
    path("settings/", include("goodguess.web.desktop.backups.urls")),
]
handler400, handler403 = urls.handler400, urls.handler403
handler404, handler500 = urls.handler404, urls.handler500
