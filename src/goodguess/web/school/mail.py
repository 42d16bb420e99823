"""The two emails that a school sends."""

import logging

from django.core.mail import send_mail

from goodguess.text import t
from goodguess.web.accounts.models import User
from goodguess.web.school import people


def send_link(person: User) -> bool:
    """An invitation, or a way to choose a new password. False if the mail server failed."""
    if people.is_invited(person):
        subject = t("You are invited to your school’s Goodguess")
    else:
        subject = t("A new password for Goodguess")
    words = t("Open this link to choose your password. It works once, within three days.")
    try:
        send_mail(subject, f"{words}\n\n{people.password_link(person)}\n", None, [person.email])
    except OSError:
        logging.getLogger(__name__).exception("An email could not be sent.")
        return False
    return True
