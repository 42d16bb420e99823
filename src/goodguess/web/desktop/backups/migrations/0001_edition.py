"""0.1.0 kept the edition in a file. Marks that wait in a browser carry it, so it is kept."""

from django.apps.registry import Apps
from django.db import migrations, models

from goodguess import home


def read_the_file(apps: Apps, schema_editor: object) -> None:
    if (file := home.folder() / "edition").exists():
        mark = file.read_text("ascii", errors="ignore")
        apps.get_model("backups", "Edition").objects.create(id=1, mark=mark)


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Edition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mark", models.CharField(max_length=32)),
            ],
        ),
        migrations.RunPython(read_the_file),
    ]
