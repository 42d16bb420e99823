from goodguess.web.classroom.views import (
    cold_call,
    courses,
    exports,
    importing,
    photos,
    practice,
    quiz,
    register,
    roll,
    students,
    tray,
)

app_name = "classroom"
urlpatterns = [
    *cold_call.urlpatterns,
    *courses.urlpatterns,
    *exports.urlpatterns,
    *importing.urlpatterns,
    *photos.urlpatterns,
    *practice.urlpatterns,
    *quiz.urlpatterns,
    *register.urlpatterns,
    *roll.urlpatterns,
    *students.urlpatterns,
    *tray.urlpatterns,
]
