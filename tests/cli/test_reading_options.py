"""The reader's questions on the command line, and the options that answer them."""

import json
import re
import shlex

import pytest

ROWS = "Ada Okafor,5108\nBao Haddad,5231\nUma Raman,5377\nJo Voss,5412\n"


@pytest.fixture
def run(in_process, tmp_path):
    def import_(text, *options):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        return in_process("class", "import", "Art", tmp_path / "list.csv", "--json", *options)

    return import_


@pytest.mark.parametrize(
    ("text", "status", "label", "added"),
    [
        (f"Name,Card\n{ROWS}", 0, "No", 4),
        (f"Name,ID\n{ROWS}Kofi,\n", 0, "No", 4),
        ("Ada Okafor\nJo Voss\nAda Okafor\n", 0, "One student", 2),
        ("Name,Card,Peg\nAda Okafor,5108,K771\nJo Voss,5412,K802\n", 2, "Column Card", 2),
    ],
)
def test_the_option_that_a_question_names_settles_it(run, text, status, label, added):
    asked = run(text, "--dry-run")
    assert asked.returncode == status
    option = re.search(rf'(--\w+ "[^"]+") \({label}\)', asked.stderr)[1]
    done = json.loads(run(text, *shlex.split(option)).stdout)
    assert (done["added"], done["warnings"]) == (added, [])
