from goodguess.web.classroom.models.check_in import (
    QUESTIONS,
    Arrival,
    CheckIn,
    Outcome,
    Phone,
    Proof,
)
from goodguess.web.classroom.models.courses import Course, Role, Staff, in_section
from goodguess.web.classroom.models.deleted import KEPT, Deletion, Erasure
from goodguess.web.classroom.models.imports import (
    Alias,
    Draft,
    DraftChunk,
    Import,
    ImportChange,
    ImportMemory,
    MarkImport,
    Split,
)
from goodguess.web.classroom.models.in_class import CallOutcome, ColdCall, Grouping, Room, Seat
from goodguess.web.classroom.models.people import Enrolment, Familiarity, Period, Student
from goodguess.web.classroom.models.photos import Photo, PhotoDigest
from goodguess.web.classroom.models.portraits import Introduction, Offer, PortraitLink
from goodguess.web.classroom.models.practice import PracticeStep, Review, Sitting, Twins
from goodguess.web.classroom.models.quiz import QuizChoice, QuizGame, QuizQuestion
from goodguess.web.classroom.models.register import Attendance, CheckedIn, How, Leave, Lesson, Mark
from goodguess.web.classroom.models.timetable import Timetable
from goodguess.web.classroom.models.tray import LoosePhoto

__all__ = [
    "KEPT",
    "QUESTIONS",
    "Alias",
    "Arrival",
    "Attendance",
    "CallOutcome",
    "CheckIn",
    "CheckedIn",
    "ColdCall",
    "Course",
    "Deletion",
    "Draft",
    "DraftChunk",
    "Enrolment",
    "Erasure",
    "Familiarity",
    "Grouping",
    "How",
    "Import",
    "ImportChange",
    "ImportMemory",
    "Introduction",
    "Leave",
    "Lesson",
    "LoosePhoto",
    "Mark",
    "MarkImport",
    "Offer",
    "Outcome",
    "Period",
    "Phone",
    "Photo",
    "PhotoDigest",
    "PortraitLink",
    "PracticeStep",
    "Proof",
    "QuizChoice",
    "QuizGame",
    "QuizQuestion",
    "Review",
    "Role",
    "Room",
    "Seat",
    "Sitting",
    "Split",
    "Staff",
    "Student",
    "Timetable",
    "Twins",
    "in_section",
]
