"""The settings that every kind of server has. Django loads `laptop.py` or `school.py`.

Importing them writes nothing.
"""

import os
from zoneinfo import ZoneInfoNotFoundError

import tzlocal

from goodguess.games import GAMES
from goodguess.text import catalogue
from goodguess.web.shared import static_files
from goodguess.web.shared.route_rules import ORDINARY_BYTES


def _local_zone() -> str:
    try:
        return tzlocal.get_localzone_name() or "UTC"
    except (ZoneInfoNotFoundError, ValueError):
        return "UTC"


DEBUG = os.environ.get("GOODGUESS_DEBUG") == "1"
WSGI_APPLICATION = "goodguess.web.config.wsgi.application"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "goodguess.web.shared",
    "goodguess.web.accounts",
    "goodguess.web.manual",
    *(f"goodguess.web.{game.package}" for game in GAMES),
    *(f"goodguess.web.{game.package}.{feature}" for game in GAMES for feature in game.features),
]
# The two ends of MIDDLEWARE. Between them goes a guard, which decides who is let in.
BEFORE_THE_GUARD = [
    "goodguess.web.shared.middleware.protect_answers",
    "django.middleware.locale.LocaleMiddleware",
    "goodguess.web.shared.middleware.speak_language",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]
BEFORE_THE_VIEW = [
    "goodguess.web.accounts.middleware.scope_to_account",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "goodguess.web.accounts.middleware.hide_games",
]
CONTEXT_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.messages.context_processors.messages",
    "goodguess.web.shared.context.frame",
    "goodguess.web.accounts.site.context",
    "goodguess.web.manual.topics.context",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "goodguess.web.shared.tags"],
            "context_processors": CONTEXT_PROCESSORS,
        },
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
SESSION_ENGINE = "goodguess.web.accounts.session_store"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.ScryptPasswordHasher"]
# Whether everything belongs to the built-in account.
SINGLE_ACCOUNT = False
# The folder of templates that has the parts of the page frame which differ between servers.
FRAME_TEMPLATES = ""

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

STATIC_URL = static_files.PREFIX if DEBUG else f"{static_files.PREFIX}{static_files.version()}/"
WHITENOISE_STATIC_PREFIX = static_files.PREFIX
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
    },
}
