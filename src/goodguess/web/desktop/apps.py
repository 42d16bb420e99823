from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class DesktopConfig(AppConfig):
    name = "goodguess.web.desktop"

    def ready(self) -> None:
        # Signing in must not write to the main database, which may be damaged.
        user_logged_in.disconnect(dispatch_uid="update_last_login")
