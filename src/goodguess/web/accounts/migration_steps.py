"""A step for other apps' migrations."""

from django.conf import settings
from django.db import migrations, models

from goodguess.web.accounts.models import BUILT_IN_ID
from goodguess.web.shared.models import account_id


def add_owner(model_name: str) -> migrations.SeparateDatabaseAndState:
    """Make a model `Owned`. No account is in scope here, so its rows go to the built-in one."""

    def field(default: object) -> migrations.AddField:
        return migrations.AddField(
            model_name,
            "owner",
            models.ForeignKey(
                settings.AUTH_USER_MODEL, models.CASCADE, default=default, related_name="+"
            ),
        )

    return migrations.SeparateDatabaseAndState([field(BUILT_IN_ID)], [field(account_id)])
