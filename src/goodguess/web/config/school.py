"""The settings for a school: many accounts, and any number of servers that share one database."""

import os
from urllib.parse import urlsplit

from django.utils.functional import SimpleLazyObject

from goodguess.web.config import settings as common
from goodguess.web.config.settings import *  # noqa: F403
from goodguess.web.school import environment, store

DEBUG = False
FRAME_TEMPLATES = "school"
REACH = "goodguess.web.school.reach.SchoolReach"
SECRET_KEY = SimpleLazyObject(store.secret_key)
ROOT_URLCONF = "goodguess.web.config.school_urls"

INSTALLED_APPS = [
    *common.INSTALLED_APPS,
    "goodguess.web.school",  # Before allauth, so that its templates win.
    "goodguess.web.transfer",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
]
MIDDLEWARE = [
    "goodguess.web.school.middleware.report_health",
    "goodguess.web.school.middleware.explain_unknown_proxy",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *common.BEFORE_THE_GUARD,
    "goodguess.web.school.middleware.guard",
    "goodguess.web.shared.static_files.serve",
    *common.BEFORE_THE_VIEW,
    "allauth.account.middleware.AccountMiddleware",
]
common.CONTEXT_PROCESSORS.append("goodguess.web.school.context.access")

DATABASES = {"default": environment.database()}
# allauth counts attempts here. A full table forgets some, so it has room for a flood.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "school_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

# `serve` sets this for its workers. Commands have no use for it.
PUBLIC_URL = os.environ.get("GOODGUESS_PUBLIC_URL", "https://localhost")
_secure = PUBLIC_URL.startswith("https:")
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname] if _secure else list(environment.LOOPBACK)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
CSRF_FAILURE_VIEW = "goodguess.web.school.views.problems.stale_page"
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _secure
SECURE_HSTS_SECONDS = 365 * 86400
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
SESSION_COOKIE_NAME = "goodguess_school_session"

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/classes/"
AUTHENTICATION_BACKENDS = ["goodguess.web.school.backends.SchoolAccounts"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_RESET_TIMEOUT = 3 * 86400  # For invitations too.

ACCOUNT_ADAPTER = "goodguess.web.school.adapters.Accounts"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_SIGNUP_ENABLED = False
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"  # Only an administrator gives an account its email.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# None of these is by address, which a campus may share. Passwords are counted in school/tries.py.
ACCOUNT_RATE_LIMITS = {
    "login": None,
    "login_failed": "5/5m/key",
    "reset_password": "3/15m/key",
    "reset_password_from_key": None,
}
MFA_TOTP_ISSUER = "Goodguess"
MFA_TOTP_TOLERANCE = 1
SOCIALACCOUNT_ADAPTER = "goodguess.web.school.adapters.Provider"
SOCIALACCOUNT_EMAIL_AUTHENTICATION = True
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": environment.sign_in_providers()}}

_mail = environment.mail_server()
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_SSL, EMAIL_USE_TLS = _mail.ssl, _mail.starttls
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _mail.sender

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "goodguess.web.school.logs.Discreet"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
