"""Real servers and commands, on a PostgreSQL cluster that the tests may restart."""

import json
import os
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import connection

from goodguess.web.shared import plain_sql
from tests.files import zipped
from tests.portraits import portrait
from tools import postgres
from tools.school import PASSWORD, SchoolServer, Teacher

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not postgres.find(), reason="no PostgreSQL")]
TOM = "tom@school.test"


@pytest.fixture(scope="module")
def cluster():
    with postgres.Cluster() as running:
        yield running


@pytest.fixture(scope="module")
def servers(cluster, tmp_path_factory):
    """Two with a folder each, which start at the same moment on an empty database."""
    url = cluster.create("school")
    both = [SchoolServer(tmp_path_factory.mktemp("server"), url) for _ in range(2)]
    try:
        at_once(*(each.start for each in both))
        first = {"name": "Tom", "email": TOM, "password": PASSWORD}
        link = both[0].process.stdout.readline().split()[-1].removeprefix(both[0].url)
        Teacher(both[1]).post(f"{link}save/", **first)
        yield both
    finally:
        for each in both:
            each.stop()


@pytest.fixture(scope="module")
def query(cluster, servers):
    def run(sql, *values):
        with psycopg.connect(cluster.url("school")) as connection:
            return connection.execute(sql, values).fetchall()

    return run


@pytest.fixture(scope="module")
def tabs(servers):
    """One sign-in, used at both servers."""
    one, other = Teacher(servers[0], TOM), Teacher(servers[1])
    other.cookie = one.cookie
    return one, other


@pytest.fixture(scope="module")
def course(tabs, query, tmp_path_factory):
    """Each step of its import goes to the other server."""
    one, other = tabs
    file = tmp_path_factory.mktemp("class") / "faces.zip"
    file.write_bytes(zipped({"Ada Okafor.jpg": portrait(1), "王芳.jpg": portrait(2)}))
    draft = one.post("/classes/import/")["url"]
    other.upload(f"{draft}files/", file)
    one.post(f"{draft}read/")
    other.post(f"{draft}apply/", name="Art")
    return query("SELECT id FROM classroom_course")[0][0]


@pytest.fixture
def roll(tabs, course, query):
    """The address for marks in a new lesson, and a student's place in it."""
    ((last,),) = query("SELECT coalesce(max(id), 0) FROM classroom_lesson")
    url = tabs[0].post(f"/classes/{course}/roll/full/", after=last)["redirect"]
    return f"{url}mark/", query("SELECT max(id) FROM classroom_attendance")[0][0]


def at_once(*jobs):
    with ThreadPoolExecutor(len(jobs)) as threads:
        return [each.result() for each in [threads.submit(job) for job in jobs]]


@pytest.fixture
def race(cluster, tabs, query):
    """Sends a request to each server. Neither may write to `table` until both are waiting, so
    unless they take turns, both have by then decided on the same old data."""

    def run(table, url="", *bodies, jobs=()):
        jobs = jobs or [partial(tab.post, url, **x) for tab, x in zip(tabs, bodies, strict=True)]
        with ThreadPoolExecutor(2) as threads, psycopg.connect(cluster.url("school")) as gate:
            gate.execute(f"LOCK {table} IN SHARE MODE")
            sent = [threads.submit(job) for job in jobs]
            while query("SELECT count(*) FROM pg_locks WHERE NOT granted") < [(2,)]:
                assert not [each.result() for each in sent if each.done()]
        return [each.result() for each in sent]

    return run


def press(place, status):
    return {
        "marks": [{"key": f"{status}{place}", "id": place, "status": status, "at": 0, "was": "-"}]
    }


def test_migrations_ran_once(query):
    assert query("SELECT DISTINCT count(*) FROM django_migrations GROUP BY app, name") == [(1,)]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="the tests' own database is SQLite")
def test_a_new_database_has_what_the_migrations_make(db, query):
    # Django's models and migrations give that unused table keys of different sizes.
    columns = """SELECT table_name, column_name, data_type, is_nullable, column_default,
        character_maximum_length, is_identity FROM information_schema.columns
        WHERE table_schema = 'public' AND table_name != 'auth_group_permissions' ORDER BY 1, 2"""
    indexes = r"""SELECT regexp_replace(indexdef, 'INDEX \S+', '') FROM pg_indexes
        WHERE schemaname = 'public' ORDER BY 1"""
    constraints = """SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace ORDER BY 1, 2"""
    for sql in (columns, indexes, constraints):
        assert query(sql) == plain_sql.rows(sql) != []


def test_the_planner_knows_of_a_new_schools_first_class_at_once(course, query):
    known = "SELECT n_distinct FROM pg_stats WHERE tablename = %s AND attname = 'course_id'"
    assert query(known, "classroom_enrolment")


def test_of_two_marks_on_one_student_the_later_is_questioned(race, roll, query):
    url, place = roll
    answers = race("classroom_mark", url, press(place, "P"), press(place, "A"))
    ((stored,),) = query("SELECT status FROM classroom_mark WHERE attendance_id = %s", place)
    assert [each["statuses"] for each in answers] == [{str(place): stored}] * 2
    assert sorted("unseen" in each for each in answers) == [False, True]


def test_a_mark_sent_to_both_servers_is_stored_once(race, roll, query):
    url, place = roll
    race("classroom_mark", url, press(place, "L"), press(place, "L"))
    assert query("SELECT status FROM classroom_mark WHERE attendance_id = %s", place) == [("L",)]


def test_two_rolls_started_at_once_are_one(race, course, query):
    ((last,),) = query("SELECT coalesce(max(id), 0) FROM classroom_lesson")
    sent = {"after": last, "share": "50"}
    first, second = race("classroom_lesson", f"/classes/{course}/roll/start/", sent, sent)
    assert first == second
    assert query("SELECT count(*) FROM classroom_lesson WHERE id > %s", last) == [(1,)]


def test_two_phones_for_one_student_at_two_servers_give_one_mark(race, tabs, course, query):
    url = tabs[0].post(f"/classes/{course}/check-in/start/")["redirect"]
    link = urlsplit(json.loads(tabs[1].request(f"{url}news/")[1])["link"]).path

    def scan(at, finish_at):
        at.connection.request("GET", link)
        answer = at.connection.getresponse()
        cookies = "; ".join(x.partition(";")[0] for x in answer.headers.get_all("Set-Cookie"))
        form = re.search(r'action="(.+?)">\s*<.*?value="(\w+)"', answer.read().decode())
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}

        def finish():
            body = f"phone={form[2]}&who=ada+okafor"
            finish_at.connection.request("POST", form[1], body, headers)
            return finish_at.connection.getresponse().read()

        return finish

    pages = race("classroom_phone", jobs=[scan(*tabs), scan(*reversed(tabs))])
    assert [b"You are checked in" in page for page in pages] == [True, True]
    assert query("SELECT outcome FROM classroom_arrival ORDER BY id") == [
        ("in",),
        ("second phone",),
    ]
    assert query("SELECT status FROM classroom_mark WHERE how = 'check-in'") == [("P",)]
    tabs[1].post(f"{url}close/")
    assert tabs[0].request(f"{url}closing/")[0] == 200


def test_a_move_sent_to_both_servers_is_played_once(race, tabs, query):
    tabs[0].request("/bulls/")
    ((game,),) = query("UPDATE bulls_match SET secret = '0687' RETURNING id")
    move = {"id": game, "seen": 0, "guess": "1234"}
    first, second = race("bulls_guess", "/bulls/guess/", move, move)
    assert first == second
    assert query("SELECT code FROM bulls_guess") == [("1234",)]


def test_the_servers_ride_out_a_restart_of_the_database(cluster, servers, tabs, roll, query):
    (url, place), (one, other) = roll, tabs
    cluster.stop()
    try:
        status, text = one.request(url, json.dumps(press(place, "E")).encode())
        assert (status, "not answering" in json.loads(text)["error"]) == (503, True)
        assert {one.request(path)[0] for path in ("/healthz", "/classes/", "/accounts/login/")} == {
            503
        }
    finally:
        cluster.start()
    for tab in (one, other):  # The other's connections were cut while they were idle.
        assert tab.request("/healthz")[0] == 200
        assert tab.post(url, **press(place, "E"))["statuses"] == {str(place): "E"}


def test_a_backup_goes_from_postgresql_to_sqlite_and_back(servers, tabs, roll, query, tmp_path):
    def contents(file):
        with zipfile.ZipFile(file) as archive:
            tables = [name for name in archive.namelist() if name.startswith("tables/")]
            rows = {name: map(json.loads, archive.read(name).splitlines()) for name in tables}
        return {name: sorted(json.dumps(x, sort_keys=True) for x in rows[name]) for name in rows}

    def succeed(server, *arguments):
        done = server.run(*arguments)
        assert done.returncode == 0, done.stderr

    school, trial = servers[0], SchoolServer(tmp_path / "trial")
    first, second, broken = (tmp_path / f"{name}.zip" for name in ("first", "second", "broken"))
    tabs[0].post(roll[0], **press(roll[1], "P"))
    everything = """SELECT to_jsonb(mark), to_jsonb(photo), to_jsonb(student)
        FROM classroom_mark mark, classroom_photo photo, classroom_student student
        ORDER BY mark.id, photo.digest, student.id"""
    before = query(everything)
    assert before
    succeed(school, "backup", first)
    assert "secret_key" not in str(contents(first))
    since = tabs[0].post(roll[0], **press(roll[1] - 1, "L"))["since"]
    for tab in tabs:
        tab.connection.close()  # On a slow machine, the server would close it in the meantime.
    succeed(trial, "restore", "--school", first)
    succeed(trial, "backup", second)
    assert contents(second) == contents(first)

    query("UPDATE classroom_student SET name = 'Changed' RETURNING id")
    with zipfile.ZipFile(second) as whole:
        files = {name: whole.read(name) for name in whole.namelist()}
    lessons = "tables/classroom_lesson.jsonl"
    broken.write_bytes(zipped(files | {lessons: files[lessons].splitlines()[0]}))
    assert "Nothing was changed" in school.run("restore", "--yes", broken).stderr
    assert query("SELECT DISTINCT name FROM classroom_student") == [("Changed",)]

    manifest = json.loads(files["school.json"])
    # As an older release would have made it, before these migrations of rows and of constraints.
    older = [(app, x) for app, x in manifest["migrations"] if app != "account" or x < "0006"]
    second.write_bytes(
        zipped(files | {"school.json": json.dumps(manifest | {"migrations": older})})
    )
    succeed(school, "restore", "--yes", second)
    assert len(query("SELECT 1 FROM django_migrations")) == len(manifest["migrations"]) > len(older)
    assert query(everything) == before
    assert tabs[0].request("/classes/")[0] == 302
    for tab, server in zip(tabs, servers, strict=True):
        tab.cookie = Teacher(server, TOM).cookie
    # A new row gets a key that no row has had, even one that the restore took away.
    assert tabs[1].post(roll[0], **press(roll[1] - 1, "A"))["since"] > since
    assert len(query(everything)) > len(before)


def test_an_account_from_the_command_line_behind_a_proxy(tmp_path):
    server = SchoolServer(tmp_path / "data", options=("--public-url", "https://school.example"))
    added = server.run("account", "add", TOM, "--name", "Tom", "--admin", input=f"{PASSWORD}\n")
    assert added.returncode == 0, added.stderr
    assert json.loads(server.run("account", "list", "--json").stdout) == {
        "accounts": [{"email": TOM, "name": "Tom", "admin": True, "active": True}]
    }
    assert "GOODGUESS_ACCOUNT" in server.run("class", "list").stderr
    check = "django check --deploy --fail-level WARNING --settings goodguess.web.config.school"
    subprocess.run([sys.executable, "-m", *check.split()], env=server.environment, check=True)

    def status(source, **headers):
        connection = server.connect(source)
        connection.request("GET", "/accounts/login/", headers={"Host": "school.example", **headers})
        return connection.getresponse().status

    with server:
        secure = {"X-Forwarded-Proto": "https"}
        assert status("127.0.0.1", **secure) == 200
        assert status("127.0.0.1") == 301
        assert status("127.0.0.1", **secure, Host="other.example") == 400
        if os.uname().sysname == "Linux":  # Others have only one loopback address.
            assert status("127.0.0.2", **secure) == 400
