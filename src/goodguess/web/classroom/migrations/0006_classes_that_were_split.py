"""0.1.0 did not record how a class was made, but its name and its students' sections tell."""

from collections import Counter, defaultdict

from django.apps.registry import Apps
from django.db import migrations


def find_splits(apps: Apps, schema_editor: object) -> None:
    courses, splits, memories, enrolments = (
        apps.get_model("classroom", name)._base_manager
        for name in ("Course", "Split", "ImportMemory", "Enrolment")
    )
    parts = defaultdict(list)
    for course in courses.filter(archived=None, deletion=None):
        listed = list(course.enrolments.exclude(section="").values_list("section", flat=True))
        sizes = Counter(section for text in listed for section in {text, *text.split(", ")})
        for section, size in sizes.items():
            if size * 2 > len(listed) and course.name.endswith(f" {section}"):
                parts[course.name.removesuffix(f" {section}")].append((course, section))
                break
    for name, found in parts.items():
        if len(found) > 1:
            split = splits.create(name=name, sections=[section for _, section in found])
            for course, section in found:
                memories.create(course=course, split=split, sections=[section])
    # Only the teacher could move a student, and no list should move them back unasked.
    enrolments.filter(periods__moved_from__isnull=False, missing=False).update(by_hand=True)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_imports")]

    operations = [migrations.RunPython(find_splits)]
