"""Each case is a header and a pattern for the rows under it. The people are invented."""

import pytest

WEST = ["Ada Okafor", "Zoë Van Alst", "Bao O'Rourke", "Inés Peña", "Malik Haddad", "Uma Raman"]
CHINESE = ["芳 王", "浩然 吴", "超 班", "诗琪 解", "明 李", "子涵 曾"]
JAPANESE = ["太郎 山田", "花子 佐藤", "さくら 鈴木", "翔 高橋", "美咲 佐々木", "健一 田中"]
KOREAN = ["민준 김", "서연 이", "지호 박", "하은 최", "도윤 정", "수아 강"]
RUSSIAN = ["Иван Петров", "Анна Ким", "Олег Ли", "Ольга Зуева", "Пётр Орлов", "Яна Белых"]
NUMBERS = ["0041735", "0052918", "0048206", "0061377", "0040592", "0073164"]

LISTS = [
    (WEST, "Student,ID,SIS Login ID,Section\n    Points Possible,,,", '"{l}, {f}",{key},{u},A'),
    (WEST, "Student,ID,Section,Lab 1 (48211)\n    Points Possible,,,10", '"{l}, {f}",{key},A,8'),
    (WEST, "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section", "{l},{f},{key},{id},{u},A"),
    (WEST, "Student Name,Student ID,Student SIS ID,Email,Section Name", "{n},{key},{id},{e},A"),
    (WEST, "Name,Login ID,SIS ID,Section,Role,Last Activity", "{n},{u},{id},A,Student,{born}"),
    (WEST, "First name,Surname,ID number,Institution,Email address", "{f},{l},{id},,{e}"),
    (WEST, "First name,Last name,ID number,Email address,Course total", "{f},{l},,{e},{key}"),
    (WEST, "Identifier,Full name,Email address,Status", "Participant {key},{n},{e},No submission"),
    (WEST, "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Rollen", "{f},{l},{id},{e},Teilnehmer/in"),
    (WEST, "Nombre,Apellido(s),Número de ID,Dirección de correo", "{f},{l},{id},{e}"),
    (WEST, "Prénom;Nom de famille;Numéro d’identification;Groupes", "{f};{l};{id};TD 1"),
    (WEST, "Nome,Sobrenome,Número de identificação,Endereço de email", "{f},{l},{id},{e}"),
    (WEST, "Nome,Cognome,Codice identificativo,Indirizzo email", "{f},{l},{id},{e}"),
    (WEST, "Last Name,First Name,Username,Student ID,Availability", "{l},{f},{u},{id},Yes"),
    (WEST, "Last Name,First Name,Username,Student ID", "{l},{f},{u}{key},"),
    (WEST, "OrgDefinedId,Username,Last Name,First Name,End-of-Line", "#{id},#{u},{l},{f},#"),
    (WEST, "Student Name,ID,Registration Status,Class", '"{l}, {f}",{id},**Registered**,Junior'),
    (WEST, "ID,Student_Number,LastFirst,Email_Addr,Mother", '{key},{id},"{l}, {f}",{e},{parent}'),
    (WEST, "SchoolID,Students.Student_Number,Students.LastFirst", '400,{id},"{l}, {f}"'),
    (WEST, "[1]Student_Number,[1]Last_Name,[1]First_Name", "{id},{l},{f}"),
    (WEST, "Last Name,First Name,Email Address,Essay\nDate,,,1-Sep\nPoints,,,100", "{l},{f},{e},9"),
    (WEST, "sourcedId,role,givenName,familyName,identifier", "{key},student,{f},{l},{id}"),
    (WEST, "name;longName;foreName;id;externKey", "{u};{l};{f};{key};{id}"),
    (WEST, "Name;Vorname;Matr.-Nr.;Geb.-Datum", "{l};{f};{id};{born}"),
    (WEST, "Nr.;Name, Vorname;Klasse", "{i};{l}, {f};8b"),
    (WEST, "Élèves;Né(e) le;Sexe;Responsable 1", "{l} {f};{born};F;{parent}"),
    (WEST, "N°;Nom de l'élève;Prénom de l'élève;Nom du père", "{i};{l};{f};{parent}"),
    (WEST, "Nº;Alumno/a;DNI;Teléfono", "{i};{l}, {f};{phone};{phone}"),
    (WEST, "No.,Matrícula,Nombre(s),Apellidos", "{i},{id},{f},{l}"),
    (WEST, "Nº;Nome do(a) Aluno(a);RA;Nome da Mãe;CPF", "{i};{n};{id};{parent};{phone}"),
    (WEST, "N.;Cognome;Nome;Data di nascita;Matricola", "{i};{l};{f};{born};{id}"),
    (WEST, "Jina,Namba ya usajili,Simu", "{n},{id},+255 {phone}"),
    (WEST, "Sorszám;Tanuló;Azonosító;Született", "{i};{n};{id};{born}"),
    (WEST, "Eesnimi,Perekonnanimi,Kood", "{f},{l},{id}"),
    (WEST, "Jina,Jinsia", "{n},F"),
    (WEST, "Tanuló neve,Osztály", "{n},7b"),
    (WEST, "Eesnimi,Perekonnanimi,Email", "{f},{l},{e}"),
    (WEST, "Parent Name,Student Name,Parent Email,Parent ID", "{parent},{n},{e},{key}"),
    (WEST, "Teacher,Pupil,UPN No,Form", "{parent},{n},{id},7C"),
    (WEST, "Child's Full Name,Mother's Name", "{n},{parent}"),
    (WEST, "Timestamp,What is your name?,What is your student ID?", "{born} 8:00,{n},{id}"),
    (WEST, "Name,Banner#,Seat", "{n},{id},{i}"),
    (WEST, "Name,Kennziffer", "{n},{id}"),
    (WEST, "Name,Home,Cellphone,Bday", "{n},555-01{i}{i},{phone},2012{i:02}1{i}"),
    (WEST, "Name,National ID,Student ID (optional)", "{n},{key},"),
    (WEST, "Name,National ID,NHS number,Lunch PIN", "{n},{key},{key},{key}"),
    (WEST, "Name,School ID,Course ID,Section ID", "{n},400,5012,770{odd}"),
    (WEST, "Name,ID", "{n},{u}"),
    (WEST, "Roll No.,Name of the Student,Father's Name", "{i},{n},{parent}"),
    (WEST, "Name,Middle Name,Surname,College ID", "{f},X,{l},{id}"),
    (WEST, "Name,,ID\nLast,First,", "{l},{f},{id}"),
    (WEST, "Student,,,Guardian,\nFirst,Last,ID,First,Last", "{f},{l},{id},Kim,{parent}"),
    (WEST, "Guardian,,Student,\nName,Phone,Name,ID", "{parent},{phone},{n},{id}"),
    (WEST, "Course,Physics\nTeacher,Kim Dunmore\nName,Period 3\n\nID,Name", "{id},{n}"),
    (WEST, "Name,,ID", "{f},{l},{id}"),
    (WEST, "", "{id},{n},{born},{phone}"),
    (WEST, "", "{i},{u},{n},{e}"),
    (WEST, "", "{n},Student,{id}"),
    (WEST, "Alder Creek School\nTeacher: Kim Dunmore", "{n}\t{id}"),
    (CHINESE, "序号,学号,姓名,性别,身份证号,家长姓名", "{i},{id},{n},男,1101012012{id}X,{parent}"),
    (CHINESE, "班級,座號,學號,姓名,英文姓名", "701,{i},{id},{n},{parent}"),
    (CHINESE, "名,姓,学号,电子邮件地址", "{f},{l},{id},{e}"),
    (CHINESE, "姓名（必填）,*学号,手机号码", "{n},{id},{phone}"),
    (CHINESE, "学号/工号,学生姓名,院系", "{id},{n},物理学院"),
    (CHINESE, "姓名,考号,总分", "{n},{id},5{i}0"),
    (CHINESE, "", "{i},{n},女,{phone},汉族"),
    (CHINESE, "", "物理学院,{id},{n},男"),
    (JAPANESE, "出席番号,氏名,フリガナ,性別", "{i},{n},ヤマダ タロウ,男"),
    (JAPANESE, "学籍番号,姓,名,セイ,メイ", "{id},{l},{f},ヤマダ,タロウ"),
    (JAPANESE, "年,組,番,氏名（カナ）,氏名（漢字）,保護者氏名", "1,2,{i},ヤマダ,{n},{parent}"),
    (JAPANESE, "学生証番号,氏名(姓),氏名(名)", "{id},{l},{f}"),
    (KOREAN, "번호,학번,성명,학과,휴대폰", "{i},{id},{n},물리학과,010-1234-567{i}"),
    (KOREAN, "성,이름,ID 번호,이메일 주소", "{l},{f},{id},{e}"),
    (RUSSIAN, "№ п/п;Ф.И.О. студента;№ зачетной книжки;Группа", "{i};{n};{id};ФИ-21"),
    (RUSSIAN, "Имя,Фамилия,Индивидуальный номер,Адрес электронной почты", "{f},{l},{id},{e}"),
    (RUSSIAN, "№;Фамилия, имя ребёнка;ФИО родителя;Телефон", "{i};{n};{parent};{phone}"),
]


def people(names):
    for index, name in enumerate(names):
        first, last = name.split(" ", 1)
        whole = f"{last}{first}" if names in (CHINESE, JAPANESE, KOREAN) else name
        user = WEST[index].split()[-1].lower().replace("'", "")
        yield {
            "f": first,
            "l": last,
            "n": whole,
            "id": NUMBERS[index],
            "i": index + 1,
            "u": user,
            "e": f"u{index}@school.example",
            "key": 18163 + 977 * index,
            "born": f"1{index}.05.2012",
            "phone": f"1{index + 3}85550123{index}",
            "parent": f"{'KLMNPR'[index]}ay Dunmore",
            "odd": index % 2,
        }


def letters(name):
    return sorted(name.replace(" ", ""))


@pytest.mark.parametrize("size", [1, 6])
@pytest.mark.parametrize(("names", "header", "pattern"), LISTS, ids=[h or p for _, h, p in LISTS])
def test_the_names_and_the_schools_number_are_found(students, names, header, pattern, size):
    chosen = list(people(names))[:size]
    found = students("\n".join([header, *(pattern.format(**person) for person in chosen)]))
    assert [(number, letters(name)) for number, name in found] == [
        (person["id"] if "{id}" in pattern else "", letters(person["n"])) for person in chosen
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Student ID,Midterm,Final\n316076,82,44\n311141,90,83",
        "Student,Grade\n316076,A\n311141,B\n311142,C",
        "ID,Result\n316076,Pass\n311141,Fail\n311142,Merit",
        "ID,Outcome\n316076,Pass\n311141,Fail\n311142,Pass\n311143,Pass",
        "316076,A\n311141,B+\n311142,C",
        "316076,pass\n311141,fail\n311142,absent",
        "学号,平时,期末,等级\n260349,80,90,优秀\n260341,70,75,良好\n260342,60,61,及格",
        "260349,优秀\n260341,良好\n260342,及格",
        "Date,Topic\n2026-09-01,Simple Machines\n2026-09-08,Wave Motion",
        "Item,Price\nBlue Pencil,1.20\nGraph Paper,3.10",
        "Monday,Tuesday,Wednesday\nMaths,English,Art\nScience,Maths,Music",
        "Email\nada@school.example\nbao@school.example",
        "Username,Score\naokafor,3\nbhaddad,4",
    ],
)
def test_a_table_without_names_is_refused(read, text):
    assert "names" in str(read(text).problem)
