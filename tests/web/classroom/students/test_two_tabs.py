"""A page that is out of date overwrites nothing in silence."""

import html
import json
import re

from goodguess.web.classroom.trash.services import deleting


def opened(client, url):
    """The fields of the page's form, as it would send them unchanged."""
    seen = html.unescape(re.search(r'name="seen" value="(.*?)"', client.get(url).text)[1])
    return json.loads(seen) | {"seen": seen}


def test_only_what_was_changed_is_written_and_a_clash_is_told_first(physics, client, post):
    ada = physics.members().first()
    page = f"/classes/students/{ada.pk}/"
    form = opened(client, page)
    post(f"{page}edit/", **form | {"hook": "rows", "no_cold_calls": True, "label": "tall"})
    assert post(f"{page}edit/", **form | {"preferred_name": "Addie", "label": "tall"}).json() == {}
    typed = form | {"hook": "sings", "email": "ada@x.example"}
    answer = post(f"{page}edit/", **typed).json()
    assert "Memory hook is now “rows”" in answer["error"]
    assert (opened(client, page)["hook"], opened(client, page)["email"]) == ("rows", "")
    post(f"{page}edit/", **typed | {"seen": answer["seen"]})
    now = physics.members().first().student
    assert (now.familiarity.hook, now.email, now.preferred_name) == (
        "sings",
        "ada@x.example",
        "Addie",
    )
    assert (now.label, now.no_cold_calls) == ("tall", True)

    assert "could not be read" in post(f"{page}edit/", seen="[").json()["error"]
    deleting.delete_student(ada)
    assert "deleted in another tab" in post(f"{page}edit/", **typed).json()["error"]


def test_a_class_is_not_renamed_over_an_unseen_name(physics, client, post):
    page = f"/classes/{physics.pk}/"
    form = opened(client, page)
    post(f"{page}rename/", **form | {"name": "Optics"})
    assert post(f"{page}rename/", **form).json() == {}
    answer = post(f"{page}rename/", **form | {"name": "Waves"}).json()
    assert "Class name is now “Optics”" in answer["error"]
    post(f"{page}rename/", name="Waves", seen=answer["seen"])
    assert opened(client, page)["name"] == "Waves"


def test_an_unseen_photo_is_shown_and_not_replaced(lived_in, post):
    bao = lived_in.members()[1]
    url, seen = f"/classes/students/{bao.pk}/photo/", json.dumps({"photo": bao.student.photo_url})
    first, second = lived_in.tray.all()
    post(url, loose=first.photo, seen=seen)
    for answer in (post(url, loose=second.photo, seen=seen), post(f"{url}remove/", seen=seen)):
        assert "changed elsewhere" in answer.json()["conflict"]
        assert answer.json()["photo"] == first.photo_url
    assert post(url, loose=second.photo, seen=json.dumps({"photo": first.photo_url})).json()[
        "replaced"
    ]
