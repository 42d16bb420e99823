from goodguess.web.classroom.models.people import Course, Enrolment, Student

__all__ = ["Course", "Enrolment", "Student"]
