import itertools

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
        return pipeline.read(collect.sources(paths), folder, Choices(**choices), list(members))

    return run


@pytest.fixture
def students(read):
    """The (number, name) of each student that is read."""

    def run(files, **choices):
        roster = read(files, **choices)
        assert not roster.problem, str(roster.problem)
        return [(entry.number, entry.name) for entry in roster.entries]

    return run
