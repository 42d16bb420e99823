"""What the teacher notes of a student, and where it shows."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from goodguess.classroom.roster.types import Notes
from goodguess.text import BadInput
from goodguess.web.classroom.exports.services import roster
from goodguess.web.classroom.models import Student
from goodguess.web.classroom.names.services import quiz, quiz_state
from goodguess.web.classroom.students.services import students, tray


def test_pinyin_is_offered_follows_the_name_and_can_be_corrected(physics, client):
    page = f"/classes/students/{physics.members()[3].pk}/"
    assert 'value="Wáng Fāng"' in client.get(page).text
    client.post(f"{page}edit/", {"name": "曾芳", "pronunciation": "Wáng Fāng"})
    assert 'value="Zēng Fāng"' in client.get(page).text
    client.post(f"{page}edit/", {"name": "曾芳", "pronunciation": "Tsang Fong"})
    assert 'value="Tsang Fong"' in client.get(page).text
    assert client.post(f"{page}edit/", {"name": "X", "hook": "x" * 201}).status_code == 400
    assert physics.members()[3].student.name == "曾芳"


def test_a_photo_left_out_is_nowhere(physics, client):
    ada = physics.members()[0]
    physics.tray.create(photo=ada.student.photo, file_name="ada.jpg")
    students.set_notes(ada.student, Notes(photo_hidden=True))
    for page in ("/classes/", f"/classes/{physics.pk}/", f"/classes/students/{ada.pk}/"):
        assert ada.student.photo not in client.get(page).text
    assert ada.student.pk not in quiz.Standing(physics).pictured
    files = ZipFile(BytesIO(roster.build(physics))).namelist()
    assert len(files) == 6
    assert not [name for name in files if "Ada" in name]
    with pytest.raises(BadInput, match="left out of photos"):
        tray.take_back(ada)


def test_the_quiz_tells_namesakes_apart(physics):
    Student.objects.filter(name="Bao Yilmaz").update(name="Ada Okafor", label="rower")
    names = [row["name"] for row in quiz_state.state(physics)["log"]]
    assert names[:3] == ["Ada Okafor (1)", "Ada Okafor (rower)", "Cyrus Whitlock"]
