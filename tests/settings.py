"""The real settings, on a database in memory, so that tests never open a user's data."""

from goodguess.web.site.settings import *  # noqa: F403
from goodguess.web.site.settings import DATABASES, LOCAL_HOSTS

DATABASES["default"]["NAME"] = ":memory:"
LANGUAGE_CODE = "en"
LOCAL_HOSTS.append("testserver")
