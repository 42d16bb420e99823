"""The settings for a laptop: one account, its own ways to sign in, and its backups."""

from hashlib import sha256

from django.utils.functional import SimpleLazyObject

from goodguess import home
from goodguess.backups import database
from goodguess.web.config import settings as common
from goodguess.web.config.settings import *  # noqa: F403


def _stored_secret_key() -> str:
    from goodguess.web.desktop.models import Access  # Models need the settings first.

    return Access.current().secret_key


SINGLE_ACCOUNT = True
REACH = "goodguess.web.desktop.students.LaptopReach"
FRAME_TEMPLATES = "desktop"
SECRET_KEY = SimpleLazyObject(_stored_secret_key)
# The guard checks Host itself, since what is allowed changes while the server runs.
ALLOWED_HOSTS = ["*"]
LOCAL_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "goodguess.web.config.laptop_urls"

INSTALLED_APPS = [*common.INSTALLED_APPS, "goodguess.web.desktop", "goodguess.web.desktop.backups"]
MIDDLEWARE = [
    "goodguess.web.desktop.middleware.secure_cookies",
    *common.BEFORE_THE_GUARD,
    "goodguess.web.desktop.guard.Guard",
    "goodguess.web.shared.static_files.serve",
    "goodguess.web.desktop.backups.middleware.guard_data",
    *common.BEFORE_THE_VIEW,
]
common.CONTEXT_PROCESSORS.extend(
    ["goodguess.web.desktop.context.access", "goodguess.web.desktop.backups.context.safety"]
)

DATABASES = {
    "default": {
        "ENGINE": "goodguess.web.desktop.backups.sqlite",
        "NAME": home.folder() / home.DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that turns into a write fails at once if another is writing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": ";".join(f"PRAGMA {pragma}" for pragma in database.PRAGMAS),
        },
    },
    "access": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": home.folder() / "access.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30},
    },
}
DATABASE_ROUTERS = ["goodguess.web.desktop.router.AccessRouter"]

LOGIN_URL = "desktop:sign_in"
AUTHENTICATION_BACKENDS = ["goodguess.web.desktop.backends.BuiltInAccount"]
# Cookies are shared by every port of a host, so two data folders must not use one name.
SESSION_COOKIE_NAME = f"goodguess_session_{sha256(bytes(home.folder().resolve())).hexdigest()[:8]}"
# For a sign-in that is not remembered. A browser that restores its tabs keeps its cookies too.
SESSION_COOKIE_AGE = 12 * 3600
