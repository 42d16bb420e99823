"""What the preview of an import shows."""

from pathlib import PurePosixPath

from django.urls import reverse

from goodguess.classroom.roster.types import Role, Roster
from goodguess.text import BadInput, t
from goodguess.web.classroom.imports.services import import_targets
from goodguess.web.classroom.imports.services.drafts import Draft
from goodguess.web.classroom.imports.services.import_plan import ClassPlan, Outcome, Plan, Step
from goodguess.web.classroom.imports.views import reading_choices
from goodguess.web.classroom.imports.views.reading_choices import ROLES
from goodguess.web.classroom.models import Student
from goodguess.web.classroom.students.services import tray

CHANGES = {
    "name": ROLES[Role.NAME],
    "number": ROLES[Role.ID],
    "email": ROLES[Role.EMAIL],
    "preferred_name": ROLES[Role.PREFERRED],
    "photo": ROLES[Role.PHOTO],
    "section": ROLES[Role.SECTION],
    "team": ROLES[Role.TEAM],
    "identifiers": ROLES[Role.OTHER_ID],
}
Face = dict[str, object]


def context(draft: Draft, roster: Roster) -> dict[str, object]:
    try:
        plan, problem = draft.plan(), None
    except BadInput as error:
        plan, problem = None, error.message
    return {
        "draft": draft,
        "course": draft.course,
        "problem": problem,
        "target": draft.setup.target,
        "warnings": roster.warnings,
        "sections": import_targets.sections(roster),
        **reading_choices.context(roster, draft.choices),
    } | (_planned(draft, roster, plan) if plan else {})


def _planned(draft: Draft, roster: Roster, plan: Plan) -> dict[str, object]:
    hidden = tray.named_after(Student.objects.filter(photo_hidden=True))
    new_faces = {id(step.entry): _face(draft, step)["url"] for step in plan.steps}
    return {
        "seen": plan.version(),
        "target": plan.destinations.target,
        "plans": [(each, *_faces(draft, each)) for each in plan.classes.values()],
        "same_person": [(each, new_faces[id(each.entry)]) for each in plan.same_person],
        "bring_back": plan.bring_back,
        "warnings": roster.warnings + plan.warnings,
        "strays": [
            (PurePosixPath(spare.file_name), _url(draft, spare.digest))
            for spare in plan.spares
            if not (spare.person and spare.person.student.photo_hidden)
            and not hidden.named_by(spare.file_name)
        ],
    }


def _faces(draft: Draft, plan: ClassPlan) -> tuple[list[Face], list[Face]]:
    """Those who are new or changed, and apart from them the rest, who would hide them."""
    faces = [_face(draft, step) for step in plan.steps if not step.stays_archived]
    return (
        [face for face in faces if face["outcome"] != Outcome.UNCHANGED],
        [face for face in faces if face["outcome"] == Outcome.UNCHANGED],
    )


def _face(draft: Draft, step: Step) -> Face:
    student, before = step.student, step.person.before
    fresh = "photo" in before and student.shown_photo
    changes: list[object] = [
        t("was {value}", value=before[field])
        if field in ("name", "number") and before[field]
        else CHANGES[field]
        for field in (step.changed_fields if student.pk else ())
    ]
    if step.moved_from:
        changes.append(t("from {course}", course=step.moved_from.course.name))
    elif step.returns:
        changes.append(t("Back in the class"))
    return {
        "student": student,
        "url": _url(draft, student.photo) if fresh else student.photo_url,
        "outcome": "moved" if step.moved_from else step.outcome,
        "changes": changes,
    }


def _url(draft: Draft, digest: str) -> str:
    return reverse("classroom:draft_photo", args=[draft.token, digest])
