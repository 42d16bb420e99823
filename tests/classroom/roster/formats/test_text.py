import pytest

NAMES = ["Ada Okafor", "Zoë Van Alst", "Bao O'Rourke"]
NUMBERED = list(zip(["00417", "00418", "00520"], NAMES, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Ada Okafor\nZoë Van Alst\nBao O'Rourke",
        "Name\r\nAda Okafor\r\n\r\nZoë Van Alst\r\nBao O'Rourke\r\n",
        "Ada Okafor\rZoë Van Alst\rBao O'Rourke\r",
        "  Ada   Okafor \nZoë\xa0Van Alst\t\nBao O'Rourke\u200b\n",
        "1. Ada Okafor\n2)\tZoë Van Alst\n(3) Bao O'Rourke",
        "\x1b[32mAda Okafor\x1b[0m\nZoë Van Alst\nBao O'Rourke",
        "1 Ada Okafor\n2 Zoë Van Alst\n3 Bao O'Rourke",
        "- Ada Okafor\n- Zoë Van Alst\n• Bao O'Rourke",
        "Okafor, Ada\nVan Alst, Zoë\nO'Rourke, Bao",
        "Okafor, Ada\nZoë Van Alst\nBao O'Rourke",
        "Name\nOkafor, Ada\nVan Alst, Zoë\nO'Rourke, Bao",
        '"Okafor, Ada"\n"Van Alst, Zoë"\n"O\'Rourke, Bao"',
        "Ada Okafor, Zoë Van Alst, Bao O'Rourke",
        "Ada Okafor, Zoë Van Alst and Bao O'Rourke.",
        "Ada Okafor; Zoë Van Alst; Bao O'Rourke",
        "Ada Okafor,\nZoë Van Alst,\nBao O'Rourke",
        "Ada\tOkafor\nZoë\tVan Alst\nBao\tO'Rourke",
        "Ada Okafor <a@x.example>; Zoë Van Alst <z@x.example>; Bao O'Rourke <b@x.example>",
        "Physics 101\n-----\nAda Okafor\nZoë Van Alst\nBao O'Rourke\n\nTotal: 3",
        "Teachers\nHarriet Pemberton\nStudents\nAda Okafor\nZoë Van Alst\nBao O'Rourke",
    ],
)
def test_names_as_people_type_them(students, text):
    assert students(text) == [("", name) for name in NAMES]


@pytest.mark.parametrize(
    "text",
    [
        "00417 Ada Okafor\n00418 Zoë Van Alst\n00520 Bao O'Rourke",
        "Ada Okafor (00417)\nZoë Van Alst (00418)\nBao O'Rourke (00520)",
        "1. Ada Okafor - 00417\n2. Zoë Van Alst - 00418\n3. Bao O'Rourke - 00520",
        "Ada Okafor, 00417\nZoë Van Alst, 00418\nBao O'Rourke, 00520",
        "00417 Okafor, Ada\n00418 Van Alst, Zoë\n00520 O'Rourke, Bao",
        "ID Name\n00417 Ada Okafor\n00418 Zoë Van Alst\n00520 Bao O'Rourke",
        "Student ID   Name\n00417      Ada Okafor\n00418        Zoë Van Alst\n00520  Bao O'Rourke",
        "id,name\n00417,Okafor, Ada\n00418,Van Alst, Zoë\n00520,O'Rourke, Bao",
        "sep=;\nid;name\n=\"00417\";Ada Okafor\n'00418;Zoë Van Alst\n#00520;Bao O'Rourke",
        "| id | name |\n|---|---|\n| 00417 | Ada Okafor |\n| 00418 | Zoë Van Alst |\n"
        "| 00520 | Bao O'Rourke |",
        'id,name,note\n00417,Ada Okafor,"two\nlines"\n00418,Zoë Van Alst,\n00520,Bao O\'Rourke,',
        "id,name,note\n00417,Ada Okafor,\"stray\n00418,Zoë Van Alst,\n00520,Bao O'Rourke,",
        "1,00417,Ada Okafor,F\n2,00418,Zoë Van Alst,F\n3,00520,Bao O'Rourke,M",
    ],
)
def test_numbers_and_names_however_they_are_separated(students, text):
    assert students(text) == NUMBERED


@pytest.mark.parametrize(
    "text",
    [
        "王芳\n李明\n欧阳静",
        "高一3班名单\n王　芳\n李  明\n欧阳静\n共3人",
        "王芳、李明、欧阳静",
        "王芳 李明 欧阳静",
        "1、王芳\n2、李明\n3、欧阳静",
        "序号 姓名 性别\n1 王 芳 女\n2 李明 男\n3 欧阳静 女",
        "1 王芳 女\n2 李明 男\n3 欧阳静 女",
    ],
)
def test_chinese_lists(students, text):
    assert students(text) == [("", "王芳"), ("", "李明"), ("", "欧阳静")]


def test_names_that_end_in_a_number_stay_whole(students):
    names = [f"Student {n}" for n in range(1, 12)]
    assert students("\n".join(names)) == [("", name) for name in names]


def test_markup_and_formulas_are_names_like_any_other(students):
    names = ["Ada Okafor", "=1+1", "<b>Finn</b>", "Robert'); DROP TABLE x;--"]
    assert [name for _, name in students("name\n" + "\n".join(names))] == names


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty"), ("id,name\n", "names"), ("1,2\n3,4\n", "names"), (bytes(range(256)), "kind")],
)
def test_a_file_without_names_is_refused_by_name(read, content, cause):
    problem = str(read(content).problem)
    assert "list.csv" in problem
    assert cause in problem


def test_a_stray_zero_byte_is_dropped(students):
    text = "Ada Okafor\nZoë\0 Van Alst\nBao O'Rourke"
    # In so short a file, chardet takes one zero for a sign of UTF-16.
    assert [name for _, name in students(text, encoding="utf-8")] == NAMES
    more = ["Uma Raman", "Inés Peña", "Malik Haddad", "Jo Voss"]
    assert [name for _, name in students("\n".join([text, *more]))] == NAMES + more
