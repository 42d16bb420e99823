"""What each student of a class is called on its pages."""

from goodguess.classroom import labels
from goodguess.web.classroom.models import Course


def of(course: Course) -> dict[int, str]:
    """By student, for everyone who is or was in the class. No label holds a student number."""
    rows = list(
        course.enrolments.order_by("student_id").values_list(
            "student_id", "student__name", "student__label", "student__preferred_name", "section"
        )
    )
    found = labels.distinct([(name, hints) for _, name, *hints in rows])
    return {row[0]: label for row, label in zip(rows, found, strict=True)}
