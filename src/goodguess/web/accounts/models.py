from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

# The key of a laptop's one account. Other apps' migrations give it the rows that they find.
BUILT_IN_ID = 1


class User(AbstractBaseUser):
    """A person who signs in by email, or the built-in account, which has no email or password."""

    email = models.EmailField(unique=True)
    name = models.CharField(max_length=200, blank=True)
    is_active = models.BooleanField(default=True)
    is_admin = models.BooleanField(default=False)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"


class TokenBucket(models.Model):
    """How many tries someone had left under a `rate_limits.Limit`, and when."""

    key = models.CharField(primary_key=True, max_length=300)
    tokens = models.FloatField()
    updated = models.DateTimeField(db_index=True)


class LogEntry(models.Model):
    """Something that an administrator may have to account for. See `log`."""

    class Kind(models.TextChoices):
        EXPORTED = "exported"
        ERASED = "erased"
        SHARED = "shared"
        UNSHARED = "unshared"
        HANDED_OVER = "handed over"
        GAVE_LINK = "gave link"
        SET_KEEPING = "set keeping"

    time = models.DateTimeField(auto_now_add=True)
    account = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=20)
    subject = models.TextField()

    class Meta:
        ordering = ["-pk"]
