"""A new database, straight from the models. Going through every migration takes several seconds."""

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, router


def make() -> None:
    """Every table, and the built-in account, in one transaction."""
    from goodguess.web.accounts.models import BUILT_IN_ID, User  # Models need the settings first.

    with connection.schema_editor() as editor:
        for model in apps.get_models():
            if router.allow_migrate_model(connection.alias, model):
                editor.create_model(model)
        User.objects.create(pk=BUILT_IN_ID, email="", password="!")
        # PostgreSQL would otherwise give the same key to the next account.
        for statement in connection.ops.sequence_reset_sql(no_style(), [User]):
            editor.execute(statement)
        call_command("migrate", fake=True, verbosity=0, skip_checks=True)
