"""Which class each of a list's students goes to, and what the classes remember of that."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from goodguess.classroom.roster.types import Entry, Roster
from goodguess.text import BadInput, Message
from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Course, ImportMemory, Split
from goodguess.web.shared.models import account_id


@dataclass(frozen=True)
class Target:
    """Where the teacher sends the students. With only a name, they go as they did last time."""

    name: str
    split: bool = False  # A class for each section.
    sections: tuple[str, ...] = ()  # Only these, if any are given.
    together: bool = False  # Everyone in one class.
    course: int | None = None  # The class, if it exists. It may be a colleague's.


@dataclass
class Destinations:
    """A target, worked out for one list."""

    target: Target  # With what the class remembers filled in.
    entries: list[Entry]  # Those of the wanted sections.
    # The name of each section's class and, if it exists, the class. Without a split the key is "".
    classes: dict[str, tuple[str, Course | None]]
    split: Split | None = None
    warnings: list[Message] = field(default_factory=list)

    @property
    def owner(self) -> int:
        """Whose students these are."""
        existing = (course.owner_key for _, course in self.classes.values() if course)
        return next(existing, account_id())

    def keys_of(self, entry: Entry) -> list[str]:
        wanted = entry.sections if self.split and entry.sections else [""]
        return [section for section in wanted if section in self.classes]


def sections(roster: Roster) -> list[str]:
    return list(dict.fromkeys(section for entry in roster.entries for section in entry.sections))


def memory_of(course: Course) -> ImportMemory:
    return ImportMemory.objects.filter(course=course).first() or ImportMemory(course=course)


def with_siblings(course: Course) -> list[Course]:
    """This class and those that were split from the same list."""
    split = memory_of(course).split_id
    if split and course.owner_id == account_id():
        return list(courses.current().filter(import_memory__split=split))
    return [course]


def resolve(target: Target, roster: Roster) -> Destinations:
    if roster.problem:
        raise BadInput(roster.problem)
    name, found = courses.checked_name(target.name), sections(roster)
    course = access.course(target.course) if target.course else courses.find(name)
    memory = memory_of(course) if course else ImportMemory()
    chosen = target.split or target.sections or target.together
    own = not course or course.owner_id == account_id()
    if target.split and not own:
        raise BadInput("Only the owner of {name} can do that.", name=name)
    if own and not chosen and memory.split and set(found) & set(memory.split.sections):
        target = replace(target, split=True)
    elif not chosen:
        target = replace(target, sections=tuple(s for s in memory.sections if s in found))
    if (target.split or target.sections) and not found:
        raise BadInput("The list has no sections or periods.")
    if unknown := [section for section in target.sections if section not in found]:
        raise BadInput(
            "There is no section called {name}. There are: {known}.", name=unknown[0], known=found
        )
    wanted = set(target.sections)
    entries = [entry for entry in roster.entries if not wanted or wanted & set(entry.sections)]
    if target.split:
        destinations = _split(target, entries, name, memory.split)
    else:
        destinations = Destinations(target, entries, {"": (name, course)})
        if wanted and not chosen and len(found) > len(wanted):
            words = Message("As last time, only {sections} was taken.", sections=target.sections)
            destinations.warnings.append(words)
        elif memory.sections and not (chosen or wanted) and len(found) > 1:
            words = Message(
                "The list has other sections than last time. All go into {name}.", name=name
            )
            destinations.warnings.append(words)
    for _, each in destinations.classes.values():
        if each:
            courses.check_current(each)
    return destinations


def remember(destinations: Destinations, roster: Roster, saved: dict[str, ImportMemory]) -> None:
    """Note on each class's memory, given by its section, how this list was divided."""
    target, split = destinations.target, destinations.split
    if split:
        split.sections = list(dict.fromkeys([*split.sections, *sections(roster)]))
        split.save()
    for section, memory in saved.items():
        if split:
            memory.split, memory.sections = split, [section]
        elif (target.together or target.sections) and list(target.sections) != memory.sections:
            memory.split, memory.sections = None, list(target.sections)


def _split(target: Target, entries: list[Entry], name: str, own: Split | None) -> Destinations:
    """`own` is the split that the named class is a part of. Otherwise the name is the split's."""
    live = Split.objects.filter(parts__course__in=courses.current())
    split = own or live.filter(name=name).last() or Split(name=name)
    parts: Iterable[ImportMemory] = ()
    if split.pk:
        parts = split.parts.filter(course__in=courses.current()).select_related("course")
    existing = {section: part.course for part in parts for section in part.sections}
    found = Destinations(target, [], {}, split)
    for section in dict.fromkeys(s for entry in entries for s in entry.sections or [""]):
        if target.sections and section not in target.sections:
            continue
        if course := existing.get(section):
            found.classes[section] = course.name, course
        elif own and section in own.sections and not target.sections:
            words = Message("{section} has no class, so it was left out.", section=section)
            found.warnings.append(words)
        else:
            part = courses.checked_name(_class_name(split.name, section))
            found.classes[section] = part, courses.find(part)
    found.entries = [entry for entry in entries if found.keys_of(entry)]
    if not found.entries:
        raise BadInput(found.warnings[0])
    return found


def _class_name(name: str, section: str) -> str:
    """A section that begins with the name, as "初二(1)班" does with "初二", needs no more."""
    begins = section.casefold().startswith(name.casefold()) and len(section) > len(name)
    mid_word = re.fullmatch(r"\d\d|\w[a-z]", section[len(name) - 1 : len(name) + 1])
    return section if begins and not mid_word else f"{name} {section}"
