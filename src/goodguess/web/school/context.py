"""What templates know, as `access`, of who is looking. Each fact is found only if it is used."""

from django.conf import settings
from django.http import HttpRequest

from goodguess.web.school import environment, people


def access(request: HttpRequest) -> dict[str, object]:
    return {
        "access": {
            "may_play": lambda: request.user.is_authenticated,
            "has_people": lambda: people.everyone().exists(),
            "has_email": bool(settings.EMAIL_HOST),
            "providers": environment.sign_in_providers(),
        }
    }
