"""Working out what an import will do to the students. Nothing here writes."""

from collections import defaultdict
from copy import copy
from dataclasses import replace

from goodguess.classroom.roster.students import match_existing
from goodguess.classroom.roster.students.known import number_key
from goodguess.classroom.roster.types import Entry, Roster
from goodguess.text import Message
from goodguess.web.classroom.imports.services import import_photos, import_targets
from goodguess.web.classroom.imports.services.import_plan import (
    Answers,
    BringBack,
    ClassPlan,
    Person,
    Plan,
    SamePerson,
    Step,
)
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.models import Enrolment, Familiarity, ImportMemory, Student
from goodguess.web.classroom.students.services import students
from goodguess.web.shared import conflicts

LISTED = ("name", "number", "email", "preferred_name")


def plan(target: Target, roster: Roster, answers: Answers | None = None) -> Plan:
    destinations, answers = import_targets.resolve(target, roster), answers or Answers()
    classes = {
        key: ClassPlan(name, course, import_targets.memory_of(course) if course else ImportMemory())
        for key, (name, course) in destinations.classes.items()
    }
    made = Plan(destinations, classes, warnings=list(destinations.warnings))
    made.people = _stored_people(made, roster.has_list)
    # The plan clears the photos that it refuses, so it has entries of its own.
    entries = [replace(entry) for entry in destinations.entries]
    for entry, person in _identify(made, entries, roster.has_list, answers):
        if roster.has_list:
            _take_details(made, entry, person)
        _place(made, entry, person, answers)
    made.classes = {key: each for key, each in classes.items() if each.steps}
    import_photos.plan(made, roster)
    if roster.has_list:
        _find_missing(made)
        _free_numbers(made)
    return made


def _stored_people(made: Plan, with_archived: bool) -> list[Person]:
    courses = [each.course for each in made.classes.values() if each.course]
    people: dict[int, Person] = {}
    for enrolment in Enrolment.objects.filter(course__in=courses).select_related("student"):
        if with_archived or not enrolment.left:
            person = people.setdefault(enrolment.student_id, Person(enrolment.student))
            enrolment.student = person.student
            enrolment.course = next(each for each in courses if each.pk == enrolment.course_id)
            person.enrolments.append(enrolment)
    return list(people.values())


def _identify(
    made: Plan, entries: list[Entry], has_list: bool, answers: Answers
) -> list[tuple[Entry, Person]]:
    """Who each entry is: a member, a student of another class, or somebody new."""
    members = list(made.people)
    matches = match_existing.in_class(
        entries,
        [students.known(person.student, person.enrolments) for person in members],
        renumbered_before=any(each.memory.renumbered for each in made.classes.values()),
    )
    found = {index: members[other] for index, other in matches.same.items()}
    if not has_list:
        return [(entries[index], found[index]) for index in sorted(found)]
    made.renumbered = matches.renumbered
    if matches.renumbered or matches.new_numbers:
        made.warnings.append(
            Message("The list has been renumbered, so students were matched by their names.")
        )
    newcomers = [index for index in range(len(entries)) if index not in found]
    elsewhere = students.in_other_classes(
        [entries[index] for index in newcomers],
        {person.student.pk for person in members},
        made.destinations.owner,
    )
    unlisted_classes = _in_unlisted_classes(made) if elsewhere else {}
    claimed: set[int] = set()
    for place, index in enumerate(newcomers):
        entry = entries[index]
        likely = {members[n].student.pk: members[n] for n in matches.unsure.get(index, ())}
        likely = {pk: person for pk, person in likely.items() if pk not in claimed}
        if likely and place not in elsewhere:
            key = _question_key("same", entry)
            answer = answers.given.get(key)
            answer = answer if answer in (0, *likely) else None
            # The plan may rename a candidate, and the question is about who they were.
            candidates = [copy(person.student) for person in likely.values()]
            made.same_person.append(SamePerson(key, entry, candidates, answer))
            if answer:
                claimed.add(answer)
                found[index] = likely[answer]
                continue
        found[index] = Person(elsewhere.get(place) or _newcomer(entry, made.destinations.owner))
        if entry.sections and (source := unlisted_classes.get(found[index].student.pk)):
            found[index].enrolments.append(source)
        made.people.append(found[index])
    return [(entry, found[index]) for index, entry in enumerate(entries)]


def _in_unlisted_classes(made: Plan) -> dict[int, Enrolment]:
    """By student, the members of the split's classes whose sections are not in this list.

    They may have moved from there, unless the sections are periods that one can take several of.
    """
    split = made.destinations.split
    if not (split and split.pk):
        return {}
    rows = Enrolment.objects.filter(course__import_memory__split=split, left=None, by_hand=False)
    members = list(rows.select_related("course"))
    if len({member.student_id for member in members}) < len(members):
        return {}
    return {member.student_id: member for member in members}


def _newcomer(entry: Entry, owner: int) -> Student:
    """Goodguess's own roster also brings what the teacher remembered."""
    notes, (right, wrong) = dict(vars(entry.notes)), entry.answers
    familiarity = Familiarity(hook=notes.pop("hook"), right=right, wrong=wrong)
    student = familiarity.student = Student(owner_id=owner, **notes)
    student.familiarity = familiarity
    return student


def _take_details(made: Plan, entry: Entry, person: Person) -> None:
    """Take what the list says, unless it says nothing or the teacher has said otherwise."""
    student = person.student
    for name in LISTED:
        value, now = getattr(entry, name), getattr(student, name)
        # A list that has been through a spreadsheet may have lost the zeros that we still have.
        if not value or value == now or (name == "number" and value == now.lstrip("0")):
            continue
        if name in student.edited:
            person.change("edited", student.edited | {name: value})
        else:
            person.change(name, value)


def _place(made: Plan, entry: Entry, person: Person, answers: Answers) -> None:
    """Add a step to each class that the entry is listed in. A changed section is a move."""
    current = [enrolment for enrolment in person.enrolments if not enrolment.left]
    classes = [made.classes[key] for key in made.destinations.keys_of(entry)]
    if current and not entry.sections:
        theirs = [enrolment.course for enrolment in current]
        classes = [each for each in made.classes.values() if each.course in theirs]
    wanted = [each.course for each in classes]
    dropped = sorted((e for e in current if e.course not in wanted), key=lambda e: e.by_hand)
    filtered = made.destinations.split or made.destinations.target.sections
    for each in classes:
        enrolment = next((e for e in person.enrolments if e.course == each.course), None)
        step = Step(entry, person, len(each.steps) + 1 if filtered else entry.line, enrolment)
        each.steps.append(step)
        if enrolment:
            values = {
                "section": entry.section or enrolment.section,
                "team": entry.team or enrolment.team,
                "identifiers": enrolment.identifiers | entry.identifiers,
            }
            step.listed = {
                k: value for k, value in values.items() if value != getattr(enrolment, k)
            }
        if enrolment and enrolment.left:
            step.returns = bool(dropped and not dropped[0].by_hand)
            if not step.returns:
                step.returns = _offer_back(made, entry, enrolment, answers)
        if dropped and (step.returns or not enrolment):
            step.moved_from = dropped.pop(0)


def _offer_back(made: Plan, entry: Entry, enrolment: Enrolment, answers: Answers) -> bool:
    """One who was archived only because a list left them out comes back, unless told not to."""
    key = _question_key(f"back {enrolment.pk}", entry)
    answer = bool(answers.given.get(key, answers.bring_back or enrolment.missing))
    made.bring_back.append(BringBack(key, enrolment, answer))
    return answer


def _find_missing(made: Plan) -> None:
    listed = {e.pk for step in made.steps for e in (step.enrolment, step.moved_from) if e}
    unlisted = defaultdict(list)
    for enrolment in (enrolment for person in made.people for enrolment in person.enrolments):
        if enrolment.pk not in listed and not enrolment.left:
            unlisted[enrolment.course_id].append(enrolment)
    for each in made.classes.values():
        each.missing = unlisted[each.course.pk] if each.course else []


def _free_numbers(made: Plan) -> None:
    """One who is not listed gives up a number that the list now gives to somebody else."""
    listed = {id(step.person) for step in made.steps}
    taken = {number_key(step.student.number) for step in made.steps if step.student.number}
    for person in made.people:
        student = person.student
        if id(person) not in listed and student.number and number_key(student.number) in taken:
            person.change("number", "")
            person.change("edited", {k: v for k, v in student.edited.items() if k != "number"})


def _question_key(kind: str, entry: Entry) -> str:
    """Reading the files in another way may give other entries, to which no answer carries over."""
    return conflicts.version([kind, entry.line, entry.name, entry.number])
