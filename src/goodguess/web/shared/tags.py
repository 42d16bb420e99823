"""Template tags that every template has, without `{% load %}`."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from goodguess import text

register = template.Library()


@register.simple_tag
def t(phrase: str, /, **values: object) -> str:
    """`{% t "Hello, {name}" name=student.name %}`. The whole result is escaped."""
    return _plain(text.t(phrase, **values))


@register.simple_tag
def tn(one: str, many: str, /, n: int, **values: object) -> str:
    """`{% tn "{n} student" "{n} students" n=total %}`."""
    return _plain(text.tn(one, many, n, **values))


@register.simple_tag
def icon(name: str) -> str:
    """A decorative icon from `icons.svg`."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("shared/icons.svg"),
        name,
    )


def _plain(words: str) -> str:
    # Literals in a template count as safe HTML, and formatting one can hand that mark on.
    return str.__str__(words)
