"""The pages for students' phones. They are under /in/, since students type the address."""

from goodguess.web.classroom.check_in.views import student
from goodguess.web.classroom.portraits.views import student as own_pages

app_name = "student"
urlpatterns = [*student.urlpatterns, *own_pages.urlpatterns]
