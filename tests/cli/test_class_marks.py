import json

import pytest

from tests.files import write_files

pytestmark = pytest.mark.slow

FILES = {
    "list.csv": "ID,Name\n00417,Ada Okafor\n00418,Bao Yilmaz\n00419,Elif Raman\n",
    "zoom.csv": "Name (Original Name),User Email,Join Time,Leave Time,Duration (Minutes)\n"
    "Ada's iPhone,,03/04/2024 09:00:00 AM,03/04/2024 10:00:00 AM,60\n"
    "Bao Yilmaz,,03/04/2024 09:00:00 AM,03/04/2024 10:00:00 AM,60\n",
}


def test_a_meetings_report_goes_from_the_wrong_command_to_the_report(in_process, tmp_path):
    listed, zoom = write_files(tmp_path / "in", FILES)

    def document(*arguments):
        return json.loads(in_process("class", *arguments, "--json").stdout)

    document("import", "7B", listed)
    for command, cure in (("import", "goodguess class attendance"), ("attendance", "--dates")):
        refused = in_process("class", command, "7B", zoom)
        assert (refused.returncode, cure in refused.stderr) == (2, True)
    taking = ("attendance", "7B", zoom, "--dates", "mdy", "--rest", "absent")
    dry = document(*taking, "--dry-run")
    assert (dry["lessons"], dry["marks"], dry["unmatched"]) == (1, 2, ["Ada's iPhone"])
    assert document(*taking) == dry
    assert document(*taking, "--who", "Ada's iPhone=417")["marks"] == 1
    assert document(*taking) == {"lessons": 0, "marks": 0, "unmatched": [], "warnings": []}
    absence = {"class": "7B", "date": "2024-03-04", "id": "00419", "name": "Elif Raman"}
    assert document("report", "--from", "2024-03-04", "--to", "2024-03-04") == {
        "absences": [absence | {"status": "A"}]
    }
