import json

import pytest

ADA, BAO = {"id": 5108, "name": "Ada Okafor"}, {"id": 202610012345678, "name": "王芳"}
EXPECTED = [("5108", "Ada Okafor"), ("202610012345678", "王芳")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps([ADA, BAO], ensure_ascii=False, indent=2),
        json.dumps({"teachers": [{"id": 9001, "name": "Kim Dunmore"}], "data": [ADA, BAO]}),
        json.dumps([{"name": "Art", "students": [ADA]}, {"name": "Music", "students": [BAO]}]),
        f"{json.dumps(ADA)}\n{json.dumps(BAO)}\n",
        json.dumps([["Student ID", "Name"], *EXPECTED]),
        json.dumps(
            [
                {
                    "guardian": {"name": "Kim Dunmore"},
                    "studentId": "5108",
                    "profile": {"name": {"givenName": "Ada", "familyName": "Okafor"}},
                },
                {
                    "studentId": BAO["id"],
                    "profile": {"name": {"givenName": "芳", "familyName": "王"}},
                },
            ]
        ),
    ],
)
def test_a_json_list_is_read(students, text, encoding):
    assert students({"list.json": text.encode(encoding)}) == EXPECTED


@pytest.mark.parametrize("text", [json.dumps([ADA, BAO])[:-9], "[" * 100_000])
def test_broken_json_is_refused(read, text):
    assert "damaged" in str(read({"list.json": text}).problem)
