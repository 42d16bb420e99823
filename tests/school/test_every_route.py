"""Every route, tried by those who should not get through, with a teacher's real keys."""

import hashlib
import io
import json
import re
import zipfile
from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.core.files.base import ContentFile
from django.db import connection, transaction
from django.test import Client
from django.urls import resolve, reverse

from goodguess.classroom.roster.types import Choices
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.bulls.models import FrogGame, Match
from goodguess.web.bulls.services import duels
from goodguess.web.classroom.courses.services import courses, sharing
from goodguess.web.classroom.imports.services import drafts, reading
from goodguess.web.classroom.models import Import, Role, Student
from goodguess.web.classroom.trash.services import deleting
from goodguess.web.shared.engines import Engine, EngineBusy
from goodguess.web.shared.route_rules import rules_at
from goodguess.web.transfer import copying
from tests.portraits import portrait
from tests.routes import routes
from tests.school.rules import RULES
from tests.web.classroom.conftest import lived_in, make_class, physics, take  # noqa: F401

MAY_USE = {
    "nobody": {"anybody"},
    "stranger": {"anybody", "signed in"},
    "administrator": {"anybody", "signed in", "administrator"},
    "assistant": {"anybody", "signed in", "assistant"},
    "teacher": {"anybody", "signed in", "assistant", "teacher"},
}
# What each must never be shown, whatever the route.
OWN_TO_THE_OWNER = ["Okafor rows", "Private Club", "Drafted"]
NOT_FOR_ASSISTANTS = [*OWN_TO_THE_OWNER, "Okafor’s bus", "okafor@x.example", "IMG_1", "Rourke"]
SECRETS = {"assistant": NOT_FOR_ASSISTANTS, "teacher": OWN_TO_THE_OWNER}
EVERYTHING = [*NOT_FOR_ASSISTANTS, "Cyrus", "oh-KAH-for", "Optics", "00419"]
CHOICES = {"kind": ["csv", "roster", "anki"], "layout": ["photos"], "name": ["ask", "start"]}


def name_of(url):
    """A route with no name goes by its view's."""
    found = resolve(url)
    return ":".join([*found.namespaces, found.url_name or found.func.__name__])


def signed_in(person):
    client = Client()
    client.force_login(person)
    return client


def send(client, url, **body):
    return client.post(url, body, content_type="application/json")


@pytest.fixture
def owner(db):
    with acting_for(person := User.objects.create(email="olga@school.example", name="Olga")):
        yield person


@pytest.fixture
def keys(owner, request, monkeypatch):
    """The owner's keys: `address` by the names that routes use, and `body` by those of forms."""

    def busy(*_, **__):
        raise EngineBusy

    monkeypatch.setattr(Engine, "run", busy)
    monkeypatch.setattr(Engine, "run_long", busy)
    monkeypatch.setattr(reading, "_run", lambda job, *_: job())
    monkeypatch.setattr(reading, "_run_gently", lambda job, *_: job())
    course, client = request.getfixturevalue("lived_in"), signed_in(owner)
    courses.rename(course, "Optics")  # The pages give "Physics 101" as an example.
    ada, bao, *_, finn = course.members()
    request.getfixturevalue("take")("Zed Private", name="Private Club")
    draft = drafts.begin(None, "Drafted", "")
    draft.add_files([("Drafted Person.jpg", ContentFile(portrait(50)))])
    drafted = draft.read(Choices()).entries[0].photo.stem
    marks = send(client, f"/classes/{course.pk}/marks/read/", text="Drafted").json()["redirect"]
    lesson, question = course.lessons.get(), course.quiz_games.get().questions.get()
    step = course.sittings.get().steps.first()
    over = send(client, "/mines/games/", width=9, height=9, mines=10).json()["key"]
    clicks = [{"action": "click", "row": n // 9, "column": n % 9, "ms": n} for n in range(81)]
    send(client, f"/mines/games/{over}/moves/", after=0, moves=clicks)
    game = send(client, "/mines/games/", width=9, height=9, mines=10).json()["key"]
    client.get("/bulls/")
    won = Match.objects.get()
    send(client, "/bulls/guess/", id=won.pk, seen=0, guess=won.secret)
    send(client, "/bulls/new/", id=won.pk, seen=1)
    send(client, "/bulls/frog/new/", length=4, symbols=10)
    duel = duels.newest(duels.start(duels.Terms())).round_id
    duels.hide(duel, 1, "0123")
    duels.resign(duel, 2)
    deletion = deleting.delete_student(finn).pk
    press = {"key": "k", "id": lesson.roll.get(enrolment=bao).pk, "status": "A", "at": 0}
    address = {
        "course_id": course.pk,
        "enrolment_id": ada.pk,
        "lesson_id": lesson.pk,
        "check_in_id": lesson.check_ins.get().pk,
        "arrival_id": lesson.check_ins.get().arrivals.last().pk,
        "phone_id": ada.student.phones.get().pk,
        "code": "stale",
        "offer_id": course.offers.first().pk,
        "deletion_id": deletion,
        "digest": ada.student.photo,
        "token": draft.token,
        "question_id": question.pk,
        "step_id": step.pk,
        "slot": 1,
        "key": game,
        "match_id": won.pk,
        "round_id": duel,
        "over": over,
        "drafted": drafted,
        "marks_token": resolve(marks).kwargs["token"],
        "person": owner.pk,
    }
    body = {
        "course": course.pk,
        "other": bao.pk,
        "one": ada.student_id,
        "lesson": lesson.pk,
        "question": question.pk,
        "game": question.game_id,
        "step": step.pk,
        "slot": 1,
        "sitting": step.sitting_id,
        "newest": deletion,
        "earlier": draft.token,
        "import_id": Import.objects.get().pk,
        "account": owner.pk,
        "student": bao.pk,
        "first": str(lesson.date),
        "leave": ada.leave.get().pk,
        "done": course.mark_imports.get().pk,
        "marks": [press],
        "photos": [{"digest": course.tray.last().photo}],
        "loose": course.tray.last().photo,
        "status": "A",
        "date": str(lesson.date),
        "name": "X",
        "do": "clear",
        "share": "50",
        "email": "stranger@school.example",
        "role": "teacher",
        "guess": "1234",
        "after": 0,
    }
    ids = {
        "/bulls/frog/": FrogGame.objects.get().pk,
        "/bulls/duel/": duel,
        "/bulls/": Match.objects.latest("pk").pk,
        "/": ada.pk,
    }

    def body_for(url):
        seen = {"seen": 0} if url.startswith("/bulls/") else {}
        return body | seen | {"id": next(pk for start, pk in ids.items() if url.startswith(start))}

    return {"address": address, "body": body_for, "course": course}


def addresses(keys):
    """Each route with these keys in it, as (its name, its address)."""
    for sample, _ in routes():
        found, name = resolve(sample), name_of(sample)
        known = dict(keys)
        if name == "classroom:draft_photo":
            known["digest"] = keys.get("drafted", "0" * 64)
        elif sample.startswith("/classes/marks/"):
            known["token"] = keys["marks_token"]
        elif name in ("mines:rawvf", "mines:review", "mines:verdicts", "mines:why"):
            known["key"] = keys["over"]
        elif RULES[name] in ("administrator", "anybody"):
            known = {"key": keys["person"]} if RULES[name] == "administrator" else {}
        values = {k: known.get(k, value) for k, value in found.kwargs.items()}
        blank = next((k for k in values if k in CHOICES), None)
        for choice in CHOICES[blank] if blank else [None]:
            filled = values | ({blank: choice} if blank else {})
            if found.url_name:
                yield name, reverse(found.view_name, kwargs=filled)
            else:
                yield (
                    name,
                    "/" + re.sub(r"<\w+:(\w+)>", lambda m, x=filled: str(x[m[1]]), found.route),
                )


def stored_for(person):
    rows = copying.Copy("default", person.pk, "default", person.pk, bool).rows
    return {table: list(rows(table).values()) for table in copying.tables()}


def readable(response):
    """The answer as text, with what any zip holds, and the hash of each photo in it."""
    content = response.getvalue()
    parts = [content]
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = [archive.read(name) for name in archive.namelist()]
    if response.get("Content-Type") == "application/json":
        parts.append(json.dumps(json.loads(content), ensure_ascii=False).encode())
    return " ".join(x.decode(errors="replace") + hashlib.sha256(x).hexdigest() for x in parts)


@contextmanager
def undone():
    """Gives the statements that wrote something, and then takes them all back."""
    writes = []

    def note(execute, sql, *rest):
        if re.match(r'(INSERT.*? INTO|UPDATE|DELETE FROM) "?(classroom|mines|bulls|shared)_', sql):
            writes.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        yield writes
        transaction.set_rollback(True)


def test_every_route_has_a_rule_and_only_those_for_anybody_are_public():
    found = {name_of(url): rules_at(url).public for url, _ in routes()}
    assert found.keys() == RULES.keys(), "list each route in tests/school/rules.py"
    assert found == {name: rule == "anybody" for name, rule in RULES.items()}


@pytest.mark.slow
def test_the_keys_are_real(keys, owner):
    """Or being turned away would show nothing."""
    client, refused = signed_in(owner), []
    for name, url in addresses(keys["address"]):
        if RULES[name] in ("assistant", "teacher", "owner"):
            with undone():
                answer = client.get(url)
                if answer.status_code == 405:
                    answer = send(client, url, **keys["body"](url))
            if answer.status_code in (401, 403, 404):
                refused.append(url)
    # The step shows one photo, in slot 0, and each of two move routes knows one of the two moves.
    assert [
        url for url in refused if not re.search(r"practise/(ask/|\d+/1.jpg)|quiz/start/", url)
    ] == []


@pytest.mark.slow
@pytest.mark.parametrize("who", MAY_USE)
def test_nobody_gets_more_than_their_rule_allows(who, keys, owner, make_class):  # noqa: F811
    person = User.objects.create(email=f"{who}@school.example", is_admin=who == "administrator")
    if who in ("assistant", "teacher"):
        sharing.share(keys["course"], person.email, Role[who.upper()])
    with acting_for(person):
        own = make_class("Mine", 0)
        mine = own.enrolments.create(student=Student.objects.create(name="Mine"))
        mine.periods.create()
    faces = [member.student.photo for member in keys["course"].members()]
    secrets = [*SECRETS.get(who, [*EVERYTHING, *faces]), keys["address"]["drafted"]]
    before, faults = stored_for(owner), []
    client = Client() if who == "nobody" else signed_in(person)
    cookies = client.cookies

    def try_out(name, url, allowed, theirs):
        for body in (None, keys["body"](url)):
            client.cookies = deepcopy(cookies)  # One of the routes signs out.
            with undone() as writes:
                answer = client.get(url) if body is None else send(client, url, **body)
                text = readable(answer).replace(url, "")
                shared = theirs and allowed and RULES[name] in ("assistant", "teacher")
                shared |= who == "teacher" or name == "school:hand_over"
                if writes and not (shared and allowed) and stored_for(owner) != before:
                    faults.append(f"{url} changed the owner's data")
            faults.extend(f"{url} showed {each}" for each in secrets if each in text)
            if answer.status_code >= 500 or (not allowed and answer.status_code < 300):
                faults.append(f"{url} answered {answer.status_code}")

    for name, url in addresses(keys["address"]):
        if name != "transfer:take_away" or who in ("nobody", "assistant"):  # It takes seconds.
            try_out(name, url, RULES[name] in MAY_USE[who], theirs=True)
    if who in ("stranger", "assistant"):
        # Their own class in the address, with the owner's keys in the rest of it and in the body.
        mixed = keys["address"] | {"course_id": own.pk, "enrolment_id": mine.pk}
        for name, url in set(addresses(mixed)) - set(addresses(keys["address"])):
            try_out(name, url, allowed=True, theirs=False)
    assert sorted(set(faults)) == []
