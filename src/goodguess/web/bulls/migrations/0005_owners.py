from django.db import migrations, models

from goodguess.web.accounts.migration_steps import add_owner


class Migration(migrations.Migration):
    dependencies = [
        ("bulls", "0004_frog"),
        ("accounts", "0002_built_in_account"),
    ]

    operations = [
        migrations.RemoveIndex("match", "bulls_results"),
        add_owner("froggame"),
        migrations.AddField(
            model_name="froggame",
            name="thought",
            field=models.JSONField(null=True),
        ),
        add_owner("match"),
        migrations.AlterField(
            model_name="match",
            name="day",
            field=models.DateField(null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["owner", "outcome", "finished"], name="bulls_results"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("owner", "day"), name="bulls_one_a_day"),
        ),
    ]
