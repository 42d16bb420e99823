"""The pages for students' phones. They are under /in/, since students type the address."""

from goodguess.web.classroom.check_in.views import student

app_name = "student"
urlpatterns = [*student.urlpatterns]
