"""For the tests that must miss no route."""

import re
from uuid import UUID

from django.urls import URLResolver, get_resolver

SAMPLES = ["1", "a" * 64, str(UUID(int=1)), "2026-09-14"]
BLANK = re.compile(r"\(\?P<\w+>((?:[^()]|\([^()]*\))*)\)")


def routes(patterns=None, prefix="/"):
    """An address for every route there is, with the view that it must lead to."""

    def fill(blank):
        choices = [*SAMPLES, *re.findall(r"\w+", blank[1])]
        return next(sample for sample in choices if re.fullmatch(blank[1], sample))

    for each in get_resolver().url_patterns if patterns is None else patterns:
        filled = BLANK.sub(fill, each.pattern.regex.pattern)
        url = prefix + re.sub(r"^\^|\$$|\\Z$|\\", "", filled)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, url)
        else:
            yield url, each.callback
