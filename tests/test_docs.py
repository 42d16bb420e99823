import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>> " in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_examples_run(page):
    text = page.read_text("utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        page: [
            link
            for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
            if "://" not in link
        ]
        for page in PAGES
    }
    assert [
        (page.name, x) for page in PAGES for x in links[page] if not (page.parent / x).exists()
    ] == []
    assert {ROOT / link for link in links[PAGES[0]]} >= set(PAGES[1:])
