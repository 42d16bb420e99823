from goodguess.web.classroom.models.people import Course, Enrolment, Student
from goodguess.web.classroom.models.register import Attendance, Lesson, Mark

__all__ = ["Attendance", "Course", "Enrolment", "Lesson", "Mark", "Student"]
