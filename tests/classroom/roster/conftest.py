import itertools
from datetime import date

import pytest

from goodguess.classroom.roster import pipeline
from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.types import Choices
from tests.files import write_files


@pytest.fixture
def read(tmp_path):
    """read({"list.csv": text or bytes, …}, encoding="gbk"), or read(text) for one list."""
    counter = itertools.count()

    def run(files, members=(), **choices):
        folder = tmp_path / str(next(counter))
        paths = write_files(
            folder / "in", files if isinstance(files, dict) else {"list.csv": files}
        )
        sources, today = collect.sources(paths), date(2027, 3, 1)
        return pipeline.read(sources, folder, Choices(**choices), list(members), today=today)

    return run


@pytest.fixture
def students(read):
    """The (number, name) of each student that is read."""

    def run(files, **choices):
        roster = read(files, **choices)
        assert not roster.problem, str(roster.problem)
        return [(entry.number, entry.name) for entry in roster.entries]

    return run


@pytest.fixture
def answered(read):
    """Reads a list, checks that it asks one question, and reads it again with each answer."""

    def run(files, words):
        (question,) = read(files).questions
        assert words in str(question.text)
        assert question.rows
        rosters = {str(a.label): read(files, **vars(a.choices)) for a in question.answers}
        assert not any(words in str(q.text) for r in rosters.values() for q in r.questions)
        return {label: [(e.number, e.name) for e in r.entries] for label, r in rosters.items()}

    return run
