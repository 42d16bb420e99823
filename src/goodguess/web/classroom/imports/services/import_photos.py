"""Working out what an import will do with its photos. Nothing here writes."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath

from goodguess.classroom.roster.students import file_names, keep_faces
from goodguess.classroom.roster.students.keep_faces import Offer, Refusal
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.tables import cell_types, national_ids
from goodguess.classroom.roster.types import Roster
from goodguess.text import Message, counted
from goodguess.web.classroom.imports.services.import_plan import Plan, Spare, Step
from goodguess.web.classroom.models import LoosePhoto
from goodguess.web.classroom.students.services import students

NAMED_IN_A_WARNING = 8
LONG_CODE = re.compile(r"(?=[A-Z-]*\d)[\dA-Z][\dA-Z-]{7,}")
WARNINGS = {
    Refusal.PLACEHOLDER: Message(
        "A picture that came for several students is a placeholder, and was given to nobody."
    ),
    Refusal.KNOWN_FACE: Message("A photo that is already another student’s stays with them."),
    Refusal.OLD_ORDER: Message(
        "These numbered photos follow an earlier list, so they go to the tray."
    ),
}


def plan(made: Plan, roster: Roster) -> None:
    memories = [each.memory for each in made.classes.values()]
    discarded = {digest for memory in memories for digest in memory.discarded}
    stand_ins = {digest for memory in memories for digest in memory.placeholders}
    steps = list({id(step.person): step for step in made.steps if step.entry.photo}.values())
    offers = [Offer(replace(step.entry), step.student.pk) for step in steps]
    numbers_shift = (
        made.renumbered
        or any(memory.renumbered for memory in memories)
        or cell_types.counts_rows([entry.number for entry in roster.entries])
    )
    refused = keep_faces.refusals(offers, *_owners(made, roster.copies), stand_ins, numbers_shift)

    kept, unused = [], defaultdict(list)
    for index, (step, offer) in enumerate(zip(steps, offers, strict=True)):
        if offer.digest == step.student.photo:
            continue
        if index in refused:
            step.entry.photo = None
            unused[refused[index]].append(offer)
        elif offer.digest in discarded and step.student.pk:
            step.entry.photo = None
        elif not _take(step, offer.digest):
            kept.append(step.student.name)
    made.warnings += _warnings(kept, unused)

    made.spares = _strays(made, roster)
    made.spares += [Spare(_short(o.file_name), o.digest, None) for o in unused[Refusal.OLD_ORDER]]
    unwanted = discarded | stand_ins | {person.student.photo for person in made.people}
    made.spares = list({s.digest: s for s in made.spares if s.digest not in unwanted}.values())


def _owners(made: Plan, copies: dict[str, str]) -> tuple[dict[str, set[int]], dict[str, set[int]]]:
    """By digest, the students who have each photo, and those who had it before."""
    now, before = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    stored = [person.student for person in made.people if person.student.pk]
    for student in stored:
        now[student.photo].add(student.pk)
        before[student.edited.get("photo", "")].add(student.pk)
    courses = [each.course for each in made.classes.values() if each.course]
    replaced = LoosePhoto.objects.filter(course__in=courses).exclude(student=None)
    for digest, pk in replaced.values_list("photo", "student"):
        before[digest].add(pk)
    now.update({copy: now[original] for copy, original in copies.items()})
    return now, before


def _take(step: Step, digest: str) -> bool:
    """False where the teacher's own choice of photo stands."""
    person, edited = step.person, step.student.edited
    # A photo that the teacher took away stays away, but a different one may fill the gap.
    if "photo" in edited and (step.student.photo or digest == edited["photo"]):
        person.change("edited", edited | {"photo": digest})
        return False
    person.change("edited", {name: value for name, value in edited.items() if name != "photo"})
    person.change("photo", digest)
    return True


def _strays(made: Plan, roster: Roster) -> list[Spare]:
    """A student's second photo is noted as theirs, while its folder's name is still known.

    A national identity number in a file's name is not kept.
    """
    if not roster.strays:
        return []
    known = {n: students.known(each.student, each.enrolments) for n, each in enumerate(made.people)}
    entries = {id(step.person): step.entry for step in made.steps}
    for n, person in enumerate(made.people):
        if not person.student.pk:
            known[n] = Known.of(entries[id(person)])
    index, spares = file_names.Index(known), []
    codes = [code for stray in roster.strays for code in LONG_CODE.findall(_short(stray.name))]
    national = national_ids.are_national(codes)
    for stray in roster.strays:
        label = LONG_CODE.sub("…", _short(stray.name)) if national else _short(stray.name)
        named = index.named_by(stray.name)
        owner = made.people[named.pop()] if len(named) == 1 else None
        spares.append(Spare(label, stray.photo.stem, owner))
    return spares


def _warnings(kept: list[str], unused: dict[Refusal, list[Offer]]) -> list[Message]:
    warnings = []
    for reason, offers in unused.items():
        files = [_short(offer.file_name) for offer in offers]
        files[NAMED_IN_A_WARNING:] = ["…"] * (len(files) > NAMED_IN_A_WARNING)
        warnings.append(Message("{reason} Files: {files}", reason=WARNINGS[reason], files=files))
    if kept:
        warnings.append(
            counted(
                "The photo that you chose by hand was kept for {names}.",
                "The photos that you chose by hand were kept for {names}.",
                len(kept),
                names=kept,
            )
        )
    return warnings


def _short(path: str) -> str:
    return PurePosixPath(path).name[-255:]
