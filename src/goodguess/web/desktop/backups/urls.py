from django.urls import path

from goodguess.web.desktop.backups import views

app_name = "backups"
urlpatterns = [
    path("", views.page, name="page"),
    path("backups/new/", views.download_new, name="download_new"),
    path("backups/upload/", views.restore_upload, name="restore_upload"),
    path("backups/afresh/", views.start_afresh, name="start_afresh"),
    path("backups/second-place/", views.choose_second_place, name="second_place"),
    path("backups/stored/<str:name>/", views.download, name="download"),
    path("backups/stored/<str:name>/restore/", views.restore, name="restore"),
    path("backups/stored/<str:name>/delete/", views.delete, name="delete"),
]
