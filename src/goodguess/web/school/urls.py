from allauth.account import urls as account_urls
from allauth.mfa import urls as second_factor_urls
from allauth.mfa.base.views import authenticate
from allauth.socialaccount.providers.openid_connect.views import callback
from django.urls import include, path

from goodguess.web.school.views import admin, sign_in, students
from goodguess.web.shared.route_rules import public

# Of allauth's pages, only these exist. There is none for signing up or changing an email.
OPEN = {
    "account_inactive",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
}
SIGNED_IN = {"account_change_password", "account_set_password", "account_reauthenticate"}

_pages = [each for each in account_urls.urlpatterns if each.name in OPEN | SIGNED_IN]
for _view in (authenticate, callback, *(each.callback for each in _pages if each.name in OPEN)):
    public(_view)

_provider = "accounts/oidc/<slug:provider_id>/login/"
urlpatterns = [
    path("accounts/login/", sign_in.page, name="account_login"),
    path("accounts/", include([*_pages, *second_factor_urls.urlpatterns])),
    path(_provider, sign_in.by_provider, name="openid_connect_login"),
    path(f"{_provider}callback/", callback, name="openid_connect_callback"),
    path("accounts/student/", students.sign_in, name="student_sign_in"),
    path("accounts/cancelled/", sign_in.cancelled, name="socialaccount_login_cancelled"),
    path("", include(([*sign_in.urlpatterns, *admin.urlpatterns], "school"))),
]
