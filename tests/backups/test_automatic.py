import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
import time_machine

from goodguess.backups import automatic, location, rotation, schedule, second_place
from goodguess.backups.automatic import Kind

MONDAY = datetime(2026, 9, 7, 9).astimezone()


@pytest.fixture(autouse=True)
def no_trouble(monkeypatch):
    monkeypatch.setattr(schedule, "trouble", None)


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY.timestamp(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def stick(data, tmp_path):
    (tmp_path / "stick").mkdir()
    second_place.choose(tmp_path / "stick")
    return tmp_path / "stick"


def test_a_term_of_school_days_leaves_seven_days_and_four_weeks():
    kept = set()
    for day in (day for day in range(68) if day % 7 < 5):
        for hour in (9, 12, 16):
            kept = rotation.daily({*kept, datetime(2026, 9, 7, hour, tzinfo=UTC) + timedelta(day)})
    assert [f"{time:%d %b %H}" for time in sorted(kept)] == [
        *("09 Oct 16", "16 Oct 16", "23 Oct 16", "30 Oct 16"),
        *("05 Nov 16", "06 Nov 16", "09 Nov 16", "10 Nov 16", "11 Nov 16", "12 Nov 16"),
        *("13 Nov 09", "13 Nov 16"),
    ]


def test_trying_many_backups_in_turn_never_drops_the_data_from_before_the_first():
    tries = [MONDAY + timedelta(minutes=n) for n in range(9)]
    assert rotation.safety_copies(tries) == set(tries)
    later = MONDAY + timedelta(days=1)
    assert rotation.safety_copies([*tries, later]) == {*tries[-4:], later}


def test_a_backup_is_due_each_day_of_use_and_when_it_has_gone_stale(data, clock):
    def write_now():
        os.utime(data.database, (datetime.now(UTC).timestamp(),) * 2)

    write_now()
    assert schedule.is_due()
    schedule.catch_up(backing_up=True)
    assert not schedule.is_due(starting=True)
    assert not schedule.is_due(closing=True)
    clock.shift(timedelta(minutes=5))
    write_now()
    assert (schedule.is_due(), schedule.is_due(closing=True)) == (False, True)
    clock.shift(timedelta(minutes=25))
    assert schedule.is_due()
    schedule.catch_up(backing_up=True)
    clock.shift(timedelta(days=3))  # A server left running over the weekend is not in use.
    assert (schedule.is_due(), schedule.is_due(starting=True)) == (False, True)


def test_both_places_rotate_and_other_files_stay(data, stick, clock):
    others = [stick / "Goodguess backups 000000" / "daily-2020-01-01-000000.zip"]
    others[0].parent.mkdir()
    schedule.catch_up(backing_up=True)
    others += [second_place.folder() / "mine.zip", automatic.folder() / "mine.zip"]
    for other in others:
        other.touch()
    for _ in range(3):
        clock.shift(timedelta(hours=1))
        schedule.catch_up(backing_up=True)
    assert sorted((each.made.hour, each.second_place) for each in automatic.stored()) == [
        (9, False),
        (9, True),
        (12, False),
        (12, True),
    ]
    assert all(other.exists() for other in others)
    automatic.delete(automatic.here()[0].path.name)
    assert [each.made.hour for each in automatic.stored()] == [9, 9]


def test_an_unplugged_second_place_is_reported_and_catches_up(data, stick):
    shutil.rmtree(stick)
    schedule.catch_up(backing_up=True)
    assert "not reaching the second place" in str(schedule.trouble)
    assert not stick.exists()
    stick.mkdir()
    schedule.catch_up(backing_up=False)
    assert schedule.trouble is None
    here, there = automatic.stored()
    assert here.path.read_bytes() == there.path.read_bytes()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("backups", "whole path"),
        ("{home}/nowhere", "no folder"),
        ("{home}/a\0b", "Null characters"),
        ("~nobody-of-this-name", "no folder"),
        ("{home}/.", "inside the data folder"),
    ],
)
def test_a_second_place_that_would_not_do_is_refused(data, stick, post, typed, words):
    answer = post("/settings/backups/second-place/", folder=typed.format(home=data.folder))
    assert words in answer.json()["error"]
    assert second_place.chosen() == stick


def test_a_pasted_path_may_have_quotes_and_none_means_no_second_place(data, post, tmp_path):
    (stick := tmp_path / "U 盘").mkdir()
    post("/settings/backups/second-place/", folder=f' "{stick}" ')
    assert second_place.chosen() == stick
    post("/settings/backups/second-place/", folder="")
    assert second_place.chosen() is None


def test_a_copy_on_an_unplugged_stick_is_owned_up_to_and_deleted_later(data, stick, post, client):
    schedule.catch_up(backing_up=True)
    staying, name = automatic.make(Kind.UPGRADE).name, next(stick.glob("*/daily-*")).name
    away = stick.rename(stick.with_name("in a drawer"))
    post(f"/settings/backups/stored/{name}/delete/")
    assert "the second place cannot be reached" in client.get("/settings/").text
    stick.mkdir()  # Another stick, or the empty folder where this one is mounted.
    schedule.catch_up(backing_up=False)
    shutil.rmtree(stick)
    away.rename(stick)
    assert list(stick.glob(f"*/{name}"))
    schedule.catch_up(backing_up=False)
    assert [backup.path.name for backup in automatic.stored()] == [staying, staying]


def test_on_a_full_disk_the_daily_backup_goes_to_the_second_place(data, stick, monkeypatch):
    monkeypatch.setattr(
        "goodguess.home.room", lambda place: 2**30 if place.is_relative_to(stick) else 2**19
    )
    schedule.catch_up(backing_up=True)
    assert [backup.second_place for backup in automatic.stored()] == [True]
    assert not schedule.is_due(starting=True)
    shutil.rmtree(stick)
    schedule.catch_up(backing_up=True)
    assert "No space left" in str(schedule.trouble)


def test_the_backups_that_hold_someone_are_found_by_looking(data):
    automatic.make(Kind.UPGRADE)
    data.add("Bo")
    with_bo = automatic.make(Kind.DAILY)
    found = automatic.holding("SELECT 1 FROM shared_preference WHERE key = ?", "Bo")
    assert [backup.path for backup in found] == [with_bo]
    assert len(automatic.holding("SELECT 1 FROM a_later_table")) == 2


@pytest.mark.parametrize(
    ("path", "synced"),
    [
        ("OneDrive - Hill School/Apps", True),
        ("Dropbox (Personal)", True),
        ("Library/Mobile Documents/com~apple~CloudDocs", True),
        ("我的坚果云/教学", True),
        ("Dropboxing/notes", False),
        (".local/share", False),
    ],
)
def test_a_synced_folder_is_known_by_its_name(tmp_path, path, synced):
    assert ("synced" in str(location.warning(tmp_path / path / "goodguess"))) == synced


@pytest.mark.skipif(os.name == "nt", reason="a link needs privileges")
def test_a_synced_folder_is_known_by_its_marker_and_through_a_link(tmp_path):
    (tmp_path / "School" / ".stfolder").mkdir(parents=True)
    (tmp_path / "link").symlink_to(tmp_path / "School")
    assert str(tmp_path / "School") in str(location.warning(tmp_path / "link" / "goodguess"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has drives instead")
def test_the_innermost_mount_says_whether_a_folder_is_on_the_network(monkeypatch):
    mounts = {"/": "ext4", "/staff": "nfs4", "/staff/stick": "vfat"}
    disks = [SimpleNamespace(mountpoint=at, fstype=kind, opts="rw") for at, kind in mounts.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: disks)
    assert "network drive" in str(location.warning(Path("/staff/lee/goodguess")))
    assert location.warning(Path("/staff/stick/goodguess")) is None
    assert location.warning(Path("/staffroom/goodguess")) is None
