"""0.1.0 kept each photo in a file, `photos/DIGEST.jpg`. The upgrade deletes those afterwards."""

from django.apps.registry import Apps
from django.db import migrations, models

from goodguess import home


def read_the_files(apps: Apps, schema_editor: object) -> None:
    photos, students, tray = (
        apps.get_model("classroom", name)._base_manager
        for name in ("Photo", "Student", "LoosePhoto")
    )
    used = {*students.values_list("photo", flat=True), *tray.values_list("photo", flat=True)}
    for file in home.folder().glob("photos/*.jpg"):
        if file.stem in used:
            photos.create(digest=file.stem, jpeg=file.read_bytes())
    # Whoever had lost their file now has no photo, so that a new one can be given.
    stored = photos.values("digest")
    students.exclude(photo__in=stored).update(photo="")
    tray.exclude(photo__in=stored).delete()


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_recently_deleted")]

    operations = [
        migrations.CreateModel(
            name="Photo",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("jpeg", models.BinaryField()),
            ],
        ),
        migrations.RunPython(read_the_files),
    ]
