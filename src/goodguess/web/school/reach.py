from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from goodguess.text import Message
from goodguess.web.school import environment
from goodguess.web.shared.reach import Reach


class SchoolReach(Reach):
    def addresses(self, request: HttpRequest) -> list[str]:
        return [settings.PUBLIC_URL]  # type: ignore[misc]

    def sign_in_address(self) -> str:
        return reverse("student_sign_in") if environment.sign_in_providers() else ""

    def advice(self) -> list[Message]:
        return [
            Message("If this server is only on the school’s network, phones must join its Wi-Fi.")
        ]
