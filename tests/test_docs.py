import re
import subprocess
import sys
from pathlib import Path

import pytest

from tools import examples

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.slow
def test_the_examples_print_what_they_show():
    done = subprocess.run(
        [sys.executable, "-m", "tools.examples", *PAGES], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_an_example_that_shows_something_else_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "```python\n>>> 1 + 1\n3\n```\n"
        "```console\n$ goodguess --version\ngoodguess ...\n$ echo $?\n2\n```\n"
    )
    assert len(examples.python_faults(page)) == 1
    assert [fault.splitlines()[0] for fault in examples.console_faults(page)] == [
        "page.md: $ echo $?"
    ]


def test_every_link_leads_to_a_file_and_the_contents_list_every_page():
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
    contents = ROOT / "docs" / "README.md"
    assert {(contents.parent / x).resolve() for x in links[contents]} >= set(PAGES[1:]) - {contents}


def test_every_link_to_a_section_finds_it():
    def sections(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    assert [
        (page.name, file, section)
        for page in PAGES
        for file, section in re.findall(r"\]\(([\w./-]*)#([^)]+)", page.read_text("utf-8"))
        if section not in sections(page.parent / file if file else page)
    ] == []
