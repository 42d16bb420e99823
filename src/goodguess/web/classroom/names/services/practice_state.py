"""What the practice page is told. An open question holds nothing that tells its answer."""

from django.urls import reverse

from goodguess.classroom.practice import Rung
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Course, Familiarity, PracticeStep
from goodguess.web.classroom.names.services import learning
from goodguess.web.classroom.names.services.practice import Standing
from goodguess.web.classroom.portraits.services import introductions

Document = dict[str, object]


def state(course: Course) -> Document:
    now = Standing(course)
    Familiarity.load(now.students.values())
    called = labels.of(course)
    ladder = now.ladder()
    voices = introductions.voice_urls(course)

    def person(pk: int) -> Document:
        student = now.students[pk]
        return {
            "id": pk,
            "name": called[pk],
            "preferred": student.preferred_name,
            "pronunciation": student.pronunciation,
            "hook": student.familiarity.hook,
            "photo": student.photo_url,
            "voice": voices.get(pk, ""),
        }

    def photo(step: PracticeStep, slot: int) -> str:
        return reverse("classroom:practice-photo", args=[course.pk, step.pk, slot])

    def shown(step: PracticeStep) -> Document:
        pk, other = step.student_id, step.mistaken_for_id
        if step.answered:
            mixed = other if other in now.pictured else None
            return {
                "kind": "verdict",
                "right": step.right,
                "typed": step.typed,
                "person": person(pk),
                "other": person(mixed) if mixed else None,
                "twins": mixed in learning.twins_of(pk),
            }
        if step.rung == Rung.MEET or step.revealed:
            return {"kind": "grade" if step.revealed else "meet", "person": person(pk)}
        if step.rung == Rung.PHOTO:
            photos = [photo(step, slot + 1) for slot in range(len(step.offered))]
            return {"kind": "photo", "name": called[pk], "photos": photos}
        names = [called[key] for key in step.offered]
        return {"kind": step.rung, "photo": photo(step, 0), "names": names}

    document: Document = {"summary": now.summary(), "sitting": None}
    if now.sitting and now.running:
        before = now.steps[-2] if len(now.steps) > 1 else None
        return document | {
            "sitting": now.sitting.pk,
            "progress": ladder.progress,
            "done": sum(not face.rung for face in ladder.faces.values()),
            "size": len(ladder.faces),
            "wasRight": bool(before and before.right and before.rung != Rung.MEET),
            "step": now.step and {"id": now.step.pk} | shown(now.step),
        }
    return document | {
        "practised": [
            person(pk) | {"misses": face.misses, "recalled": face.recalled}
            for pk, face in ladder.faces.items()
            if face.last is not None
        ],
        "twins": [list(map(person, pair)) for pair in learning.twins_in(course)],
    }
