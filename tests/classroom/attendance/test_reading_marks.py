"""Files of marks, as teachers and their tools write them."""

from datetime import date

import pytest

from goodguess.classroom.attendance import dates, reading, settling, signs
from goodguess.classroom.attendance.types import Choices
from goodguess.classroom.roster.students.known import Known
from goodguess.classroom.roster.types import Entry, Source
from goodguess.text import BadInput

TODAY = date(2026, 12, 30)
CLASS = [
    Entry("Ada Okafor", "00417", "ada@x.example"),
    Entry("Bao Yilmaz", "00418", "bao@x.example"),
    Entry("王芳", "00419"),
    Entry("Elif Raman", "2"),
]


@pytest.fixture
def settle(tmp_path):
    def run(text, name="a.csv", encoding="utf-8", members=CLASS, **choices):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        sheets = reading.read([Source(name, tmp_path / "file")], tmp_path)
        known = {key: Known.of(entry) for key, entry in enumerate(members, 1)}
        return settling.settle(sheets, known, ["E:病假"], Choices(**choices), TODAY)

    return run


def marks(found):
    """Each lesson as its month and day, and a letter for each student of the class."""
    assert not found.problem
    return [
        f"{day:%m-%d} " + "".join(lesson.marks.get(key, "-")[0] for key in range(1, 5))
        for (day, _), lesson in found.lessons.items()
    ]


def strangers(found):
    return {each.person.label: each.likely for each in found.strangers.values()}


@pytest.mark.parametrize(
    "text",
    [
        *("2026-09-14", "2026/9/14", "14/09/2026", "9/14/26", "14.9.", "14.09.2026", "14-Sep"),
        *("Mon 14 Sep", "Sept. 14th, 2026", "14 de septiembre de 2026", "14 сентября", "9.14"),
        *("2026年9月14日", "9月14号", "九月十四日", "第2周 9/14", "Week 2 (14/9)", "Week 2 Sep 14"),
        *("14 Sep 2026 10.00AM All students", "mar 14 sept", "14 Sep 10:00", "20260914", "46279"),
        "９月１４日",
    ],
)
def test_a_date_in_any_spelling(text):
    for order in dates.ORDERS:
        assert dates.in_order([dates.spelled(text, True)], order, [], TODAY) == [date(2026, 9, 14)]


def test_dates_without_a_year_cross_the_new_year():
    written = [dates.spelled(text) for text in ("14 Dec", "11 Jan")]
    expected = [date(2026, 12, 14), date(2027, 1, 11)]
    assert dates.in_order(written, "dmy", [], date(2027, 2, 1)) == expected


GRIDS = {
    "letters": "Name,7/9,14/9\nAda Okafor,P,a\nBao Yilmaz,A,p\n",
    "ticks": "7B register\n\nNo.,Student,7 Sep,14 Sep,Total\n"
    "1,Ada Okafor,✓,x,1\n2,Bao Yilmaz,✗,✔️,1\n"
    ",Total,1,1,2\n",
    "ones": "Last name;First name;07.09.2026;14.09.2026\nOkafor;Ada;1;0\nYilmaz;Bao;0;1\n",
    "chinese": "序号,学号,姓名,9月7日,9月14日,9月21日\n1,417,,√,×,\n2,418,,旷课,到,\n",
    "no header": '\t9/7\t9/14\nOkafor, Ada\tpresent\tabsent\n"Yilmaz, Bao"\tAbsent\tHere\n',
    "months above": ",September 2026,\nName,7,14\nAda Okafor,P,A\nBao Yilmaz,A,P\n",
    "dates below": "Name,Week 1,Week 2\n,7/9/26,14/9/26\nAda Okafor,Y,N\nBao Yilmaz,N,Y\n",
    "dates down": "Date,Ada Okafor,Bao Yilmaz\n2026-09-07,P,A\n2026-09-14,A,P\n",
    "stacked": "Name,7 Sep\nAda Okafor,P\nBao Yilmaz,A\n\n"
    "Name,14 Sep\nAda Okafor,A\nBao Yilmaz,P\n",
    "legend": "Name,7 Sep,14 Sep\nAda Okafor,X,O\nBao Yilmaz,O,X\n\nX = present; O = absent\n",
    "tick boxes": "Name,7 Sep,14 Sep,21 Sep\nAda Okafor,TRUE,FALSE,FALSE\n"
    "Bao Yilmaz,FALSE,TRUE,FALSE\n",
    "a row a mark": "Date,Email,Status\n2026-09-07,ada@x.example,Present\n"
    "2026-09-07,bao@x.example,Absent\n2026-09-14,ADA@x.example,Absent\n"
    "2026-09-14,bao@x.example,Present\n",
    "moodle": "Course\tPhysics\nGroup\tAll participants\n\n"
    "Surname\tFirst name\tStudent ID\t7 Sep 2026 9.00AM All students\t14 Sep 2026 9.00AM Group: A"
    "\t14 Sep 2026 11.00AM Group: B\t21 Sep 2026 9.00AM All students\tP\tA\tPoints\n"
    "Okafor\tAda\t2\tP (2/2)\tA (0/2)\t\t?\t1\t1\t2 / 4\n"
    "Yilmaz\tBao\t3\tA (0/2)\t\tP (2/2)\t?\t1\t1\t2 / 4\n",
}


@pytest.mark.parametrize("kind", GRIDS)
def test_a_grid_as_it_is_really_kept(settle, kind):
    found = settle(GRIDS[kind])
    assert (marks(found), strangers(found)) == (["09-07 PA--", "09-14 AP--"], {})


def test_a_date_that_could_be_either_day_is_asked_about(settle):
    grid = "Name,03/04,10/04\nAda Okafor,P,A\n"
    assert "could be 2026-04-03 or 2026-03-04" in str(settle(grid).problem)
    assert marks(settle(grid, order="mdy")) == ["03-04 P---", "10-04 A---"]
    assert marks(settle(grid.replace("03/04", "Fri 03/04"))) == ["04-03 P---", "04-10 A---"]


def test_a_date_that_a_spreadsheet_took_for_a_number_keeps_its_zero(settle):
    found = settle("姓名,9.8,9.1,9.15,9.2\n王芳,√,√,病假,×\n")
    assert marks(found) == ["09-08 --P-", "09-10 --P-", "09-15 --E-", "09-20 --A-"]
    assert found.lessons[date(2026, 9, 15), 0].marks == {3: "E:病假"}


@pytest.mark.parametrize("cells", [("x", ""), ("X", "O"), ("7", "1"), ("B", "C")])
def test_signs_that_could_mean_either_are_asked_about(settle, cells):
    found = settle("Name,14 Sep\nAda Okafor,{}\nBao Yilmaz,{}\n".format(*cells))
    assert found.lacking == "signs"


def test_a_grid_without_dates_is_not_taken_for_a_list_of_who_came(settle):
    with pytest.raises(BadInput, match="no dates over them"):
        settle("Name,Week 1,Week 2\nAda Okafor,P,A\nBao Yilmaz,A,A\n", day="2026-09-14")


# In each, Ada stays, Bao reconnects and so stays long enough, and Elif only looks in.
MEETINGS = {
    "zoom": "Meeting ID,Topic,Start Time,End Time,User Email,Duration (Minutes),Participants\n"
    "812,Physics,09/14/2026 09:00:00 AM,09/14/2026 10:00:00 AM,t@x.example,60,4\n\n"
    "Name (Original Name),User Email,Join Time,Leave Time,Duration (Minutes),Guest,"
    "In Waiting Room\n"
    "Addie (Ada Okafor),,09/14/2026 09:00:00 AM,09/14/2026 10:00:00 AM,60,Yes,No\n"
    "B,bao@x.example,09/14/2026 09:00:00 AM,09/14/2026 09:07:00 AM,7,No,No\n"
    "Bao Yilmaz,,09/14/2026 09:30:00 AM,09/14/2026 09:38:00 AM,8,No,No\n"
    "Elif Raman,,09/14/2026 09:00:00 AM,09/14/2026 09:20:00 AM,20,No,Yes\n"
    "Elif Raman,,09/14/2026 09:20:00 AM,09/14/2026 09:26:00 AM,6,No,No\n"
    "Elif Raman,,09/14/2026 09:20:00 AM,09/14/2026 09:26:00 AM,6,No,No\n",
    "zoom totals": "Name (Original Name),User Email,Total Duration (Minutes),Guest\n"
    "00417 Ada,,60,No\nYilmaz Bao,,15,No\nElif Raman,,2,No\n",
    "zoom, through a spreadsheet": "User Email,Join Time,Leave Time,Duration (Minutes)\n"
    "ada@x.example,46279.375,46279.4167,60\nbao@x.example,46279.375,46279.3958,30\n"
    "2,46279.375,46279.3771,3\nTotal,,,93\n",
    "chinese": "用户昵称（入会昵称）,首次入会时间,最后退会时间,入会次数,累计参会时长\n"
    "阿达(Ada Okafor),2026-09-14 09:00:00,2026-09-14 10:00:00,1,1:00:00\n"
    "Bao Yilmaz,2026-09-14 09:00:00,2026-09-14 10:00:00,2,15分钟\n"
    "Elif Raman,2026-09-14 09:00:00,2026-09-14 10:00:00,2,0:03:10\n",
    "teams": "1. Summary\nMeeting title\tPhysics\nAttended participants\t3\n"
    "Start time\t9/14/26, 9:00:11 AM\nMeeting duration\t1h 0m 5s\n\n2. Participants\n"
    "Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tParticipant ID (UPN)\tRole\n"
    "Okafor, Ada\t9/14/26, 9:00:11 AM\t9/14/26, 10:00:00 AM\t59m 49s\t\t\tAttendee\n"
    "Bao Yilmaz (Guest)\t9/14/26, 9:00:11 AM\t9/14/26, 10:00:00 AM\t15m 1s\t\t\tAttendee\n"
    "Elif Raman\t9/14/26, 9:00:11 AM\t9/14/26, 10:00:00 AM\t3m 2s\t\t\tAttendee\n\n"
    "3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tDuration\tEmail\tRole\n"
    "Elif Raman\t9/14/26, 9:00:11 AM\t9/14/26, 9:02:11 AM\t2m\t\tAttendee\n",
    "teams events": "Full Name\tUser Action\tTimestamp\n"
    "Ada Okafor\tJoined before\t9/14/2026, 9:00:00 AM\n"
    "Bao Yilmaz\tJoined\t9/14/2026, 9:00:00 AM\nBao Yilmaz\tLeft\t9/14/2026, 9:20:00 AM\n"
    "Elif Raman\tJoined\t9/14/2026, 9:00:00 AM\nElif Raman\tLeft\t9/14/2026, 9:02:00 AM\n",
    "meet": "First name,Last name,Email,Duration,Time joined,Time exited\n"
    "Ada,Okafor,ada*****@***.com,1 hr 2 min,9:00 AM,10:02 AM\n"
    "Bao,Y,bao@x.example,15 min,9:00 AM,9:40 AM\nElif,Raman,,45 sec,9:00 AM,9:01 AM\n",
}


@pytest.mark.parametrize("kind", MEETINGS)
def test_a_meeting_counts_each_persons_minutes(settle, kind):
    encoding = "utf-16" if "teams" in kind else "utf-8-sig"
    found = settle(MEETINGS[kind], "2026-09-14 09_00 report.csv", encoding)
    assert (marks(found), strangers(found)) == (["09-14 PP--"], {})
    assert list(found.lessons[date(2026, 9, 14), 0].brief) == [4]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Okafor\n王芳",
        "00417\n419\n00417\n",
        "00417, 00419",
        "1. okafor, ada\n2. 王 芳",
        "00417 09:01\n00419 09:02",
        "00417 2026-09-14 09:01:10\n00419 2026-09-14 09:02:00",
        "00417,2026-09-14 09:01\n00419,2026-09-14 09:02",
        "Card number\tTime\n00417\t9:01\n00419\t9:02",
        "00417 Ada Okafor\n00419王芳",
        "ada@x.example\n王芳",
        "417 Ada\n419 王芳",
        "学号 姓名\n00417 Ada\n00419 王芳",
        "Name,Gender\nAda Okafor,F\n王芳,F",
    ],
)
def test_a_pasted_list(settle, text):
    found = settle(text, day="2026-09-14")
    assert (marks(found), strangers(found)) == (["09-14 P-P-"], {})


def test_a_typed_list_may_have_its_day_and_headings(settle):
    found = settle("14 Sep 2026\nAda Okafor\nElif Raman late\nAbsent:\nBao Yilmaz\n王芳 病假")
    assert marks(found) == ["09-14 PAEL"]


def test_a_likeness_is_offered_and_never_taken(settle):
    found = settle("Ada's iPhone 2\nwangfang\nBao Yilmas\niPad\nElif Raman", day="2026-09-14")
    assert marks(found) == ["09-14 ---P"]
    assert strangers(found) == {
        "Ada's iPhone 2": [1],
        "wangfang": [3],
        "Bao Yilmas": [2],
        "iPad": [],
    }


def test_namesakes_are_told_apart_by_number_or_asked_about(settle):
    members = [Entry("王芳", "11"), Entry("王芳", "12")]
    assert strangers(settle("王芳", members=members, day="2026-09-14")) == {"王芳": [1, 2]}
    assert marks(settle("学号,姓名\n12,王芳", members=members, day="2026-09-14")) == ["09-14 -P--"]


def test_one_date_with_the_month_first_settles_those_with_dots_too(settle):
    found = settle("Name,09.07.2026,09.14.2026\nAda Okafor,P,A\n")
    assert marks(found) == ["09-07 P---", "09-14 A---"]


def test_a_column_of_minutes_late_does_not_make_a_meeting(settle):
    assert marks(settle("Name,14 Sep,Minutes late\nAda Okafor,A,0\nBao Yilmaz,L,15\n")) == [
        "09-14 AL--"
    ]


def test_a_numbered_name_is_not_a_date(settle):
    members = [Entry("May Chen"), Entry("Jan Nowak")]
    found = settle("3 May Chen\n4 Jan Nowak", members=members, day="2026-09-14")
    assert marks(found) == ["09-14 PP--"]


def test_marks_with_spaces_between_them_are_not_a_list_of_who_came(settle):
    with pytest.raises(BadInput, match="no dates over them"):
        settle("Ada Okafor 0 0 1\nBao Yilmaz 1 1 0\n", day="2026-09-14")


def test_two_different_marks_for_one_lesson_give_neither(settle):
    rows = "Name,Status\nAda Okafor,Present\nBao Yilmaz,Late\nAda Okafor,Absent\n"
    assert marks(settle(rows, day="2026-09-14")) == ["09-14 -L--"]


def test_kinds_of_leave_keep_their_names_in_a_class_that_lacks_them():
    found = signs.meanings(["√", "事假", "SICK LEAVE", "请假", "事假（比赛）"], {}, [])
    assert list(found.values()) == ["P", "E:事假", "E:Sick leave", "E", "E:事假"]
    assert signs.meanings(["事假"], {}, ["A:事假"]) == {"事假": "A:事假"}
