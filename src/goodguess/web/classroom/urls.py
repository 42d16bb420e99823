from goodguess.web.classroom.views import (
    courses,
    exports,
    importing,
    photos,
    quiz,
    roll,
    students,
    tray,
)

app_name = "classroom"
urlpatterns = [
    *courses.urlpatterns,
    *students.urlpatterns,
    *tray.urlpatterns,
    *importing.urlpatterns,
    *exports.urlpatterns,
    *photos.urlpatterns,
    *quiz.urlpatterns,
    *roll.urlpatterns,
]
