"""A school's settings, on a database of the tests' own: `pytest --ds tests.school.settings`."""

import os

import dj_database_url

from goodguess.web.config.school import *  # noqa: F403

DATABASES = {"default": dj_database_url.parse("sqlite://:memory:", test_options={"MIGRATE": False})}
if POSTGRES := os.environ.get("GOODGUESS_TEST_POSTGRES"):
    DATABASES["default"] = dj_database_url.parse(POSTGRES, test_options={"NAME": "school"})
    DATABASES["default"]["OPTIONS"] = {"prepare_threshold": 1}
WHITENOISE_AUTOREFRESH = True  # Or each test's client would list every static file first.
SECRET_KEY = "tests"
LANGUAGE_CODE = "en"
PUBLIC_URL = "http://testserver"
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # For speed.
