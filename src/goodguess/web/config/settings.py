"""Django's settings. Importing this writes nothing: `store.open_store` makes the data folder."""

import os
import secrets
from zoneinfo import ZoneInfoNotFoundError

import tzlocal

from goodguess import home
from goodguess.backups import database
from goodguess.games import GAMES
from goodguess.text import catalogue
from goodguess.web.shared.route_rules import ORDINARY_BYTES


def _local_zone() -> str:
    try:
        return tzlocal.get_localzone_name() or "UTC"
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"


DEBUG = os.environ.get("GOODGUESS_DEBUG") == "1"
# The key signs only one-time notices, so it need not outlive the process.
SECRET_KEY = secrets.token_urlsafe(48)
# The guard checks Host itself, since what is allowed changes while the server runs.
ALLOWED_HOSTS = ["*"]
LOCAL_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "goodguess.web.config.urls"

INSTALLED_APPS = [
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "goodguess.web.shared",
    "goodguess.web.desktop",
    "goodguess.web.backups",
    *(f"goodguess.web.{game.package}" for game in GAMES),
]
MIDDLEWARE = [
    "goodguess.web.shared.middleware.protect_answers",
    "django.middleware.locale.LocaleMiddleware",
    "goodguess.web.shared.middleware.speak_language",
    "goodguess.web.desktop.guard.Guard",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "goodguess.web.backups.middleware.guard_data",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "goodguess.web.shared.tags"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "goodguess.web.shared.context.frame",
                "goodguess.web.desktop.guard.page_context",
                "goodguess.web.backups.context.safety",
            ],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "goodguess.web.backups.sqlite",
        "NAME": home.folder() / home.DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that turns into a write fails at once if another is writing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": ";".join(f"PRAGMA {pragma}" for pragma in database.PRAGMAS),
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = catalogue.language()
LANGUAGES = list(catalogue.LANGUAGES.items())
TIME_ZONE = _local_zone()
FORMAT_MODULE_PATH = "goodguess.web.config.formats"

# Cookies are shared by every port of a host, so ours have names of their own.
LANGUAGE_COOKIE_NAME = "goodguess_language"
CSRF_COOKIE_NAME = "goodguess_csrf"
CSRF_FAILURE_VIEW = "goodguess.web.shared.views.stale_page"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

DATA_UPLOAD_MAX_MEMORY_SIZE = ORDINARY_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = DEBUG
WHITENOISE_MAX_AGE = 0
WHITENOISE_ALLOW_ALL_ORIGINS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        # A refused request is explained in its answer, and needs no traceback.
        "django.security": {"level": "CRITICAL"},
        "waitress.queue": {"level": "ERROR"},
    },
}
