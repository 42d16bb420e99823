import re
from datetime import datetime
from pathlib import Path

import pytest
from django.template import Context, Template
from django.utils import translation

import goodguess.web


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "4 Sep 2026 | 15:05 | 4 Sep 2026, 15:05"),
        ("zh-hans", "2026年9月4日 | 15:05 | 2026年9月4日 15:05"),
    ],
)
def test_a_date_cannot_be_misread(language, words):
    page = Template('{{ at|date }} | {{ at|time }} | {{ at|date:"DATETIME_FORMAT" }}')
    with translation.override(language):
        assert page.render(Context({"at": datetime.fromisoformat("2026-09-04 15:05")})) == words


def test_no_page_has_a_date_format_of_its_own():
    pages = (
        path.read_text("utf-8") for path in Path(goodguess.web.__file__).parent.rglob("*.html")
    )
    formats = {found for page in pages for found in re.findall(r"\|(?:date|time):.([^\"']+)", page)}
    assert formats == {"DATETIME_FORMAT", "D"}  # D is the day of the week.
