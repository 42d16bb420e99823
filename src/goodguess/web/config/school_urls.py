"""A school's routes: the common ones, signing in, and the administrator's."""

from django.urls import include, path

from goodguess.web.config import urls
from goodguess.web.school.views import problems

urlpatterns = [
    *urls.urlpatterns,
    path("", include("goodguess.web.school.urls")),
    path("your-data/", include("goodguess.web.transfer.views")),
]
handler400, handler403, handler404 = urls.handler400, urls.handler403, urls.handler404
handler429, handler500 = problems.too_often, problems.server_error
