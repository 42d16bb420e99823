"""Where the reader is unsure it asks, and each answer settles the matter."""

import pytest

PEOPLE = [("Ada", "Okafor"), ("Bao", "Haddad"), ("Uma", "Raman"), ("Inés", "Peña"), ("Jo", "Voss")]
NAMES = [" ".join(person) for person in PEOPLE]
NUMBERS = ["5108", "5231", "5377", "5412", "5590"]
TOWNS = ["Lisbon", "Dakar", "Quito", "Perth", "Bergen"]
MIDDLE = ["Nneka", "Minh", "Devi", "Sol", "Marie"]


def listed(header, pattern, *more):
    rows = [
        pattern.format(
            f=f, l=last, n=f"{f} {last}", id=NUMBERS[i], town=TOWNS[i], middle=MIDDLE[i], i=i + 1
        )
        for i, (f, last) in enumerate(PEOPLE)
    ]
    return "\n".join([header, *rows, *more]).strip()


def names(students):
    return [name for _, name in students]


@pytest.mark.parametrize(
    "text",
    [
        listed("Student ID,Name,Town,Mark", "{id},{n},{town},{i}"),
        listed("Number,Last name,First name", "{id},{l},{f}"),
        listed("", "{n}"),
        listed("ID,Name,Quiz 1,Quiz 2", "{id},{n},{i},7", "5601,Kofi Mensah,absent,absent"),
        listed("ID,Name,Quiz 1,Quiz 2", "{id},{n},{i},7", ",Kofi Mensah,,"),
        listed("ID,Name,Quiz 1", "{id},{n},{i}", "5601,Sukarno,3"),
    ],
)
def test_a_clear_list_asks_nothing(read, text):
    assert read(text).questions == []


@pytest.mark.parametrize("header", ["Name,Kennziffer", "Nome,Tessera", ""])
def test_a_guessed_number_is_taken_and_asked_about(students, answered, header):
    text = listed(header, "{n},{id}")
    assert students(text) == list(zip(NUMBERS, NAMES, strict=True))
    answers = answered(text, "student number")
    assert answers["Yes"] == students(text)
    assert answers["No"] == [("", name) for name in NAMES]


@pytest.mark.parametrize("other", ["Kurskennung", "Code", "Ref"])
def test_two_possible_numbers_must_be_told_apart(read, answered, other):
    text = listed(f"{other};Ausweis;Name", "77{i}0{i};{id};{n}")
    assert read(text).problem
    answers = answered(text, "Ausweis")
    assert answers["Column Ausweis"] == list(zip(NUMBERS, NAMES, strict=True))
    assert answers["None of them"] == [("", name) for name in NAMES]


def test_a_vague_header_is_followed_but_its_rival_is_offered(students, answered):
    text = listed("ID;Ausweis;Name", "77{i}0{i};{id};{n}")
    assert students(text)[0] == ("77101", "Ada Okafor")
    assert answered(text, "Ausweis")["Column Ausweis"][0] == ("5108", "Ada Okafor")


@pytest.mark.parametrize("header", ["Name,Herkunft", "姓名,项目", "Cognome,Nome,Provenienza"])
def test_words_beside_an_empty_column_of_names_are_not_students(read, answered, header):
    text = listed(header, "," * header.count(",") + "{town}")
    assert read(text).problem
    answers = answered(text, "is empty")
    assert (names(answers["Yes"]), answers["No"]) == (TOWNS, [])


def test_a_column_left_over_beside_the_names_is_asked_about(students, answered):
    text = listed("Vorname,Beiname,Nachname", "{f},{middle},{l}")
    assert names(students(text)) == NAMES
    answers = answered(text, "Beiname")
    assert names(answers["Yes"])[:2] == ["Ada Nneka Okafor", "Bao Minh Haddad"]
    assert names(answers["No"]) == NAMES


def test_half_a_name_makes_any_neighbour_worth_a_question(answered):
    answers = answered(listed("Surname,Roll title", "{l},{f}"), "Roll title")
    assert names(answers["Yes"]) == NAMES


@pytest.mark.parametrize(
    "header",
    [
        "Last Name,First and Middle",
        "Name,First & Middle Names",
        "Surname,Given and other names",
        "Family name,First name as in passport",
        "Nachname,Vor- und Zweitname",
        "Last name and title,First name",
    ],
)
def test_the_other_half_of_a_name_is_found(students, header):
    assert names(students(listed(header, "{l},{f}"))) == NAMES


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Họ đệm,Tên\nTrần Thị,Lan\nLê Văn,Nam", "Trần Thị Lan"),
        ("Tên,Họ và tên lót\nLan,Trần Thị\nNam,Lê Văn", "Trần Thị Lan"),
        ("Họ,Tên đệm,Tên\nTrần,Thị,Lan\nLê,Văn,Nam", "Trần Thị Lan"),
        ("STT,Họ và tên,\n1,Trần Thị,Lan\n2,Lê Văn,Nam", "Trần Thị Lan"),
        ("Họ tên,,Lớp\nTrần Thị,Lan,7A\nLê Văn,Nam,7A", "Trần Thị Lan"),
        ("Vezetéknév,Keresztnév\nKovács,Anna\nSzabó,Bence", "Kovács Anna"),
        ("ФИО,,,Класс\nЗуева,Яна,Олеговна,7\nОрлов,Пётр,Ильич,7", "Зуева Яна Олеговна"),
        ("氏名,,組\n山田,太郎,1\n佐藤,花子,1", "山田 太郎"),
        ("Alumno,,Grupo\nGarcía López,Ana,B\nRuiz Soto,Luis,B", "García López Ana"),
        ("aokafor,Okafor,Ada\nbhaddad2,Haddad,Bao\nuraman,Raman,Uma", "Ada Okafor"),
        ("aokafor,Ada,Okafor\nbhaddad2,Bao,Haddad\nuraman,Uma,Raman", "Ada Okafor"),
        ("Okafor,Ada,ada.okafor@x.example\nHaddad,Bao,bao.haddad@x.example", "Ada Okafor"),
        ("OKAFOR;Ada\nHADDAD;Bao\nRAMAN;Uma", "Ada OKAFOR"),
    ],
)
def test_a_name_keeps_its_order(students, text, name):
    assert students(text)[0][1] == name


def test_the_order_of_two_unheaded_halves_is_asked_for(answered):
    assert names(answered(listed("", "{l};{f}"), "family names")["Column A"]) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        listed("ID,First,Last,Points", "{id},{f},{l},{i}", "26718,Total,,15"),
        listed("ID,Name,Pont", "{id},{n},{i}", "26718,Összesen,15"),
        listed("Name,Pont", "{n},{i}", "Yhteensä,15"),
        listed("Name,T1,T2", "{n},{i},7", "Fecha de entrega,12/02/2027,26/02/2027"),
        listed("Name,T1,T2\nHanded In,2027-02-12,2027-02-26", "{n},{i},7"),
        listed("Name,T1,T2", "{n},{i},7", "Date Marked,12/2,26/2"),
        listed("姓名,作业1,作业2", "{n},{i},7", "检查时间,2月12日,2月26日"),
        listed("Name,T1,T2", "{n},{i},7", "Max score,10,10"),
        listed("Name,T1,T2", "{n},{i},7", "Moyenne générale,3.0,7.0"),
        listed("Name,T1", "{n},{i}", "Taux de réussite,80%"),
        listed("Name,Joined", "{n},9:0{i}", "", "IV. Activités", listed("Name,Left", "{n},9:5{i}")),
        listed("ID,Name", "{id},{n}", "", "Late Arrivals", listed("ID,Name", "{id},{n}")),
        listed("Nom;Action;Heure", "{n};Arrivée;10:0{i}:00\n{n};Départ;10:5{i}:00"),
        listed("Name,Day,Present", "{n},2027-03-01,yes\n{n},2027-03-02,no"),
        listed("ID,Name", '{id},"""{l}, {f}"""'),
        listed('"ID,Name"', '"{id},""{l}, {f}"""'),
        listed("First,Last", '"""{f}""",“{l}”'),
    ],
)
def test_only_the_students_are_read(students, text):
    assert names(students(text)) == NAMES


def test_a_row_that_was_left_out_on_a_guess_can_be_kept(answered):
    answers = answered(listed("Name,Points", "{n},{i}", "Sukarno,15"), "Sukarno")
    assert (names(answers["No"]), names(answers["Yes"])) == (NAMES, [*NAMES, "Sukarno"])


def test_an_odd_row_that_was_kept_can_be_left_out(students, answered):
    text = listed("ID,Name", "{id},{n}", ",Kofi")
    assert names(students(text)) == [*NAMES, "Kofi"]
    assert names(answered(text, "Kofi")["No"]) == NAMES


@pytest.mark.parametrize(
    "error", ["#DIV/0!", "#N/A", "#NV", "#WERT!", "#¡REF!", "#Н/Д", "#NAME?", "Err:502", "####"]
)
def test_a_spreadsheets_error_is_no_value(students, error):
    text = f"ID,Name\n{error},Ada Okafor\n{error},Bao Haddad\n5377,Uma Raman\n5412,{error}"
    assert students(text) == [("", "Ada Okafor"), ("", "Bao Haddad"), ("5377", "Uma Raman")]


def test_a_name_that_stands_twice_is_two_students_unless_the_teacher_says_not(students, answered):
    text = listed("", "{n}", "Ada Okafor")
    assert len(students(text)) == 6
    assert names(answered(text, "Ada Okafor is listed 2 times")["One student"]) == NAMES


def test_a_doubtful_encoding_is_asked_about(answered):
    answers = answered("Ada Okafor\nZoë Peña\nBao Raman".encode("cp1252"), "spelling")
    assert names(answers["Peña in cp1252"]) == ["Ada Okafor", "Zoë Peña", "Bao Raman"]
    assert names(answers["Peńa in cp1250"])[1] == "Zoë Peńa"


def test_names_that_a_spreadsheet_garbled_get_a_warning(read):
    roster = read("Name\nInés Peña\nJo Voss".encode().decode("cp1252"))
    assert "garbled, such as InÃ©s" in str(roster.warnings[0])


@pytest.mark.parametrize("mark", [",", ".", "\xa0", "'"])
def test_a_spreadsheets_thousands_are_no_part_of_a_number(students, mark):
    assert students(f"ID;Name\n20{mark}260{mark}117;Jo Voss") == [("20260117", "Jo Voss")]


def test_a_list_with_half_of_each_name_says_so(read):
    assert "only half" in str(read(listed("First name,Last name", "{f},")).warnings[0])


def test_canvass_row_of_points_is_nobody_in_any_language(students):
    text = listed("Student,ID,SIS User ID,Lab\n    Möjliga Poäng,,,10", "{n},9{id},{id},{i}")
    assert names(students(text)) == NAMES
