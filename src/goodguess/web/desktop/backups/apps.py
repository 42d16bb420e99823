from django.apps import AppConfig


class BackupsConfig(AppConfig):
    name = __package__

    def ready(self) -> None:
        from goodguess.web.desktop.backups import edition, erasure  # noqa: F401  They receive signals.
