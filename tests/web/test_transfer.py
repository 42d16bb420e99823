"""A laptop's backup goes into a teacher's account among other people's data, and out again."""

import json
import re
import shutil

import pytest

from goodguess.classroom.roster.types import Entry, Roster
from goodguess.text import BadInput
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.classroom.courses.services import demo, sharing
from goodguess.web.classroom.imports.services import importing
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.models import Course, Role
from goodguess.web.desktop.backups import services as backups
from goodguess.web.mines.models import StoredGame
from goodguess.web.transfer import services
from tests.promises.test_stored_data import losses
from tools.promises import RELEASES, seen_in
from tools.server import Server


def unnumbered(seen):
    """Bulls and Cows games are copied in order, and any gaps in their numbers close up."""
    games = sorted(key for key in seen if key.startswith("bulls: game "))
    renamed = {key: f"bulls: game #{n}" for n, key in enumerate(games)}
    return {
        renamed.get(key, key): json.loads(re.sub(r'"id": \d+', '"id": 0', json.dumps(value)))
        if "bulls" in key
        else value
        for key, value in seen.items()
    }


@pytest.fixture
def upgraded_once(monkeypatch, tmp_path):
    """Upgrading a backup takes seconds, so a second request for it gets a copy of the first's."""
    stage = backups.stage

    def stage_or_copy(path, label, staged):
        if not (kept := tmp_path / "staged" / path.name).exists():
            stage(path, label, staged)
            shutil.copytree(staged, kept)
        shutil.copytree(kept, staged, dirs_exist_ok=True)

    monkeypatch.setattr(backups, "stage", stage_or_copy)


@pytest.mark.slow
@pytest.mark.usefixtures("db", "upgraded_once")
def test_a_backup_of_0_1_0_comes_through_an_account_whole(home, tmp_path, goodguess):
    shutil.unpack_archive(RELEASES / "0.1.0" / "data.zip", tmp_path / "old")
    backup, taken = max(tmp_path.glob("old/backups/daily-*.zip")), tmp_path / "taken.zip"
    home.mkdir()
    ben = User.objects.create(email="ben@school.example", name="Ben")
    # A colleague has the same backup and more, so that every key must change.
    importing.apply(Target("Hers"), Roster([Entry("Zed Private", line=1)]))
    services.bring_in(backup, "laptop.zip")
    StoredGame.objects.all().delete()  # Two accounts cannot have a game at one address.
    sharing.share(demo.load_demo(), ben.email, Role.TEACHER)
    hers = Course.objects.count()

    with acting_for(ben):
        classes = services.bring_in(backup, "laptop.zip")
        with pytest.raises(BadInput, match=r"already have .*Physics 101"):
            services.bring_in(backup, "laptop.zip")
        with pytest.raises(BadInput, match="not a Goodguess backup"):
            services.bring_in(RELEASES / "0.1.0" / "seen.json", "seen.json")
        assert Course.objects.filter(owner=ben).count() == classes
        services.take_away(taken)
    assert Course.objects.count() == hers

    assert goodguess("restore", taken).returncode == 0
    assert not Server(home).query("SELECT 1 FROM classroom_student WHERE name = 'Zed Private'")
    then = json.loads((RELEASES / "0.1.0" / "seen.json").read_text("utf-8"))
    then = {key: seen for key, seen in then.items() if not key.startswith("settings:")}
    assert "\n".join(losses(unnumbered(then), unnumbered(seen_in(home, "0.1.0")))) == ""
