import secrets

from django.db import models


def new_secret_key() -> str:
    return secrets.token_urlsafe(48)


class Access(models.Model):
    """The one row that says who may come in. Commands change it while the server runs."""

    secret_key = models.CharField(max_length=100, default=new_secret_key)
    lan = models.BooleanField(default=False)
    passphrase_hash = models.CharField(max_length=200, blank=True)
    code_hash = models.CharField(max_length=64, blank=True)
    code_expires = models.DateTimeField(null=True)

    @classmethod
    def current(cls) -> "Access":
        return cls.objects.get_or_create(pk=1)[0]

    @classmethod
    def change(cls, **values: object) -> None:
        cls.objects.update_or_create(pk=1, defaults=values)
