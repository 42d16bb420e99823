"""What the preview of an import shows."""

from pathlib import Path, PurePosixPath

from django.urls import reverse

from goodguess.classroom.roster.types import Role, Roster
from goodguess.text import BadInput, Message, t
from goodguess.web.classroom.services import importing
from goodguess.web.classroom.services.drafts import Draft
from goodguess.web.classroom.views import reading_choices
from goodguess.web.classroom.views.reading_choices import ROLES

CHANGES = {
    "name": ROLES[Role.NAME],
    "number": ROLES[Role.ID],
    "email": ROLES[Role.EMAIL],
    "preferred_name": ROLES[Role.PREFERRED],
    "photo": ROLES[Role.PHOTO],
    "section": ROLES[Role.SECTION],
    "identifiers": ROLES[Role.OTHER_ID],
    "left": Message("Back in the class"),
}
Face = dict[str, object]


def context(draft: Draft, roster: Roster) -> dict[str, object]:
    try:
        plans, problem = importing.plan(draft.target, roster), None
    except BadInput as error:
        plans, problem = [], error.message
    strays = [(PurePosixPath(s.name).name, _url(draft, s.photo)) for s in roster.strays]
    return {
        "draft": draft,
        "course": draft.course,
        "problem": problem,
        "plans": [(plan, *_faces(draft, plan)) for plan in plans],
        "warnings": roster.warnings + [warning for plan in plans for warning in plan.warnings],
        "strays": strays,
        "sections": importing.sections(roster),
        **reading_choices.context(roster, draft.choices),
    }


def _faces(draft: Draft, plan: importing.Plan) -> tuple[list[Face], list[Face]]:
    """Those who are new or changed, and apart from them the rest, who would hide them."""
    faces = [_face(draft, step) for step in plan.steps]
    return (
        [face for face in faces if face["fate"] != importing.Fate.UNCHANGED],
        [face for face in faces if face["fate"] == importing.Fate.UNCHANGED],
    )


def _face(draft: Draft, step: importing.Step) -> Face:
    photo = step.entry.photo
    fresh = photo and photo.stem == step.student.shown_photo
    changes = [
        t("was {value}", value=old) if field in ("name", "number") and old else CHANGES[field]
        for field, old in step.changes.items()
    ]
    return {
        "student": step.student,
        "url": _url(draft, photo) if photo and fresh else step.student.photo_url,
        "fate": step.fate,
        "changes": changes if step.enrolment else [],
    }


def _url(draft: Draft, photo: Path) -> str:
    return reverse("classroom:draft_photo", args=[draft.token, photo.stem])
