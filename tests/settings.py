"""The real settings, on a database in memory, so that tests never open a user's data."""

import os
from datetime import UTC, datetime

import dj_database_url

from goodguess.web.config.laptop import *  # noqa: F403
from goodguess.web.config.laptop import DATABASES, LOCAL_HOSTS

DATABASES["default"]["NAME"] = ":memory:"
# Sign-ins share that database, as they would at a school. A real server's tests keep them apart.
del DATABASES["access"]
DATABASE_ROUTERS = []
# Migrating takes seconds. tests/promises/test_new_database.py shows that it gives the same tables.
DATABASES["default"]["TEST"] = {"MIGRATE": False}
# `./check` runs the services' tests once more, on a cluster of its own.
if POSTGRES := os.environ.get("GOODGUESS_TEST_POSTGRES"):
    DATABASES["default"] = dj_database_url.parse(POSTGRES) | {"OPTIONS": {"prepare_threshold": 1}}
WHITENOISE_AUTOREFRESH = True  # Or each test's client would list every static file first.
SECRET_KEY = "tests"
LANGUAGE_CODE = "en"
LOCAL_HOSTS.append("testserver")
# Midnight is always an hour away or more, so "today" is one day throughout a run. Django puts the
# zone in $TZ, where servers, commands and the browser find it.
TIME_ZONE = "UTC" if datetime.now(UTC).hour < 23 else "Atlantic/Cape_Verde"
