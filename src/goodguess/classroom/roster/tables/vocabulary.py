"""What schools and their software call things. Case, accents, spaces and punctuation do not count.

Within a list of headers, the earlier is preferred where a table has two.
"""

from goodguess.classroom import names


def _terms(text: str) -> dict[str, int]:
    keys = ("".join(names.words(term)) for term in text.replace("\n", ",").split(","))
    return {key: rank for rank, key in enumerate(dict.fromkeys(filter(None, keys)))}


# A whole name. Beside a column of first or of last names, it may turn out to be the other half.
NAME = _terms("""
    full name, name, names, display name, legal name, complete name, last first, lastfirst name,
    sortable name, first and last name, last name first name, first name last name,
    name and surname, name surname, surname name, surname forename, surname first name,
    last first middle, last first mi, 姓名, 名字, 中文名, 中文姓名, 真实姓名, 名单, 名單, 氏名,
    全名, 名前, お名前, 漢字氏名, 성명, 이름, 성함, фио, фи, фамилия имя, фамилия и имя,
    фамилия имя отчество, фамилия и о, имя фамилия, полное имя, имя, піб, імя, nombre completo,
    apellidos y nombre, apellidos y nombres, nombre y apellidos, nombre y apellido,
    nombres y apellidos, apellido y nombre, apellidos nombre, nombre apellidos, nombre,
    nome completo, nome e sobrenome, cognome e nome, nome e cognome, cognome nome, nominativo, nome,
    nom complet, nom prénom, nom et prénom, nom et prénoms, prénom nom, prénom et nom, nom, noms,
    vollständiger name, name vorname, nachname vorname, vor und nachname, vorname nachname,
    vorname name, namen, naam, volledige naam, namn, navn, nimi, imię i nazwisko, nazwisko i imię,
    ad soyad, adı soyadı, họ và tên, họ tên, nama, nama lengkap, jméno, név, ονοματεπώνυμο, الاسم,
    שם, ชื่อ
""")
FIRST = _terms("""
    first name, first names, given name, given names, forename, forenames, first, given, fname,
    legal first name, legal forename, christian name, 名, めい, prénom, prénoms, vorname,
    vornamen, nombres, nombre de pila, primer nombre, primeiro nome, nome próprio, voornaam,
    förnamn, fornavn, etunimi, imię, adı, ad, tên, όνομα, keresztnév, utónév
""")
LAST = _terms("""
    last name, family name, surname, last, family, lname, legal last name, legal surname, long name,
    姓, 姓氏, 苗字, 氏, 성, фамилия, прізвище, apellidos, apellido, sobrenome, apelido,
    apelidos, último nome, nom de famille, nom d'usage, nom de naissance, nom patronymique,
    nachname, familienname, zuname, langname, cognome, achternaam, efternamn, etternavn, sukunimi,
    nazwisko, soyad, soyadı, họ, příjmení, επώνυμο, họ đệm, họ lót, họ và tên đệm, họ và đệm,
    họ và tên lót, họ tên đệm, họ và chữ lót, vezetéknév, családnév
""")
# Where these stand side by side, each is a part of the family name.
LAST_PART = _terms("""
    primer apellido, segundo apellido, apellido 1, apellido 2, 1er apellido, 2º apellido,
    apellido paterno, apellido materno, paterno, materno, tussenvoegsel, tên đệm, tên lót, chữ lót
""")
# Under these headers, the family name is said first.
FAMILY_FIRST = _terms("họ, vezetéknév, családnév")
# A header for given names may add these, as in "First and Middle Names".
MIDDLE = _terms("and, middle, second, other, name, names, initial, initials, mi")
PATRONYMIC = _terms("отчество, по батькові, patronymic")
PREFERRED = _terms("""
    preferred name, preferred first name, preferred forename, preferred, chosen name, nickname,
    goes by, known as, english name, rufname, spitzname, prénom d'usage, prénom usuel, surnom,
    apodo, nombre preferido, nome social, soprannome, 常用名, 昵称, 暱稱, 英文名, 英文姓名, 通称,
    ニックネーム, 별명
""")
NUMBER = _terms("""
    student sis id, sis user id, student number, student id, student no, student num, student nr,
    student id number, org defined id, id number, id no, extern key, externe id, sis id, banner id,
    university id, school id number, local id, campus id, college id, institution id, pupil id,
    pupil number, learner id, student code, matriculation number, matric number, matric no, matric,
    admission number, admission no, adm no, registration number, registration no, reg no,
    enrolment number, enrollment number, enrollment no, candidate number, empl id, sid, uid, uin,
    perm id, 学号, 學號, 学生学号, 学生编号, 學生編號, 学生证号, 学工号, 学员编号, 学籍号, 學籍號,
    学籍番号, 学生番号, 生徒番号, 学生証番号, 학번, 학생번호, 수험번호, номер студенческого билета,
    номер студенческого, студенческий билет, студ билет, номер студбилета, номер зачётной книжки,
    номер зачётки, зачётная книжка, зачётка, личный номер, номер личного дела, личное дело,
    табельный номер, индивидуальный номер, номер студента, шифр, matrícula, número de matrícula,
    n de matrícula, no de matrícula, no matrícula, n matrícula, expediente, número de expediente,
    no expediente, no de expediente, nia, legajo, número de estudiante, número de alumno,
    número de control, no de control, número de cuenta, código de estudiante, código del alumno,
    número de id, carné, carnet, ra, registro acadêmico, número de aluno, número do aluno,
    no de aluno, no aluno, no usp, número de estudante, número mecanográfico, no de processo,
    número de identificação, numéro étudiant, numéro d'étudiant, n étudiant, no étudiant,
    n d'étudiant, code étudiant, n élève, numéro élève, numéro d'élève, matricule,
    numéro d'identification, code apogée, ine, matrikelnummer, matrikelnr, matrikel, matr nr, mtknr,
    schülernummer, schülernr, schüler id, id nummer, matricola, numero di matricola,
    numero matricola, n matricola, codice studente, codice alunno, codice identificativo,
    studentnummer, leerlingnummer, nr albumu, numer albumu, numer indeksu, öğrenci no,
    öğrenci numarası, mssv, nim, nis, mã sinh viên, mã sv, mã học sinh, mã hs, identifier, id
""")
# These say that a column identifies something, but not that it is the student.
VAGUE_NUMBER = _terms("id, identifier, reg no, registration no, registration number")
# The school's number, or just a count of the rows: only the contents can tell.
NUMBER_OR_LINE = _terms("""
    number, no, num, nr, n, nro, numero, nummer, roll no, roll number, roll, code, código, codice,
    identifiant, ref, 编号, 編號, 号码, 番号, 번호, номер, код, school id, school number, 考号,
    准考证号
""")
LINE = _terms("""
    row, line, seat, seat no, seat number, serial, serial no, serial number, s no, sn, sr no, sl no,
    index, order, rank, count, list no, class no, register no, 序号, 序號, 序, 座号, 座號, 座位号,
    座位, 班内序号, 出席番号, 連番, 席, 순번, 연번, 출석번호, no пп, пп, n пп, lfd nr, platz,
    sitzplatz, ordre, n d'ordre, rang, orden, no de lista, número de lista, ordem, no de chamada,
    chamada, n registro, progressivo, stt, lp, 番, 名簿番号
""")
OTHER_ID = _terms("""
    sis login id, integration id, username, user name, login, login id, user id, net id, sourced id,
    canvas id, moodle id, dcid, state student number, state id, upn, account, 用户名, 账号, 帳號,
    ユーザー名, ユーザ名, 아이디, логин, usuario, nombre de usuario, nome de usuário, utilizador,
    nom d'utilisateur, benutzername, anmeldename, kennung, nome utente
""")
EMAIL = _terms("""
    email, email address, school email, mail, 邮箱, 电子邮箱, 电子邮件, 邮件, 電子郵件, 電子信箱,
    信箱, 電郵, メール, メールアドレス, eメール, 이메일, 메일, почта, электронная почта, эл почта,
    адрес электронной почты, correo, correo electrónico, dirección de correo, endereço de email,
    courriel, adresse email, adresse mail, adresse de courriel, mél, email adresse,
    posta elettronica, indirizzo email, email addr
""")
# A class in some schools, and a team within a class in others.
GROUP = _terms("""
    group, groups, group name, 班, группа, группы, grupo, grupos, groupe, groupes, gruppe, gruppen,
    gruppo, gruppi
""")
TEAM = _terms(
    "team, team name, team number, 小组, 小組, 学习小组, 分组, 分組, 组别, 組別, 组号, 모둠"
)
SECTION = _terms("""
    section, sections, section name, section number, period, class period, expression, class,
    classes, class name, tutor group, form, reg group, homeroom, cohort, 教学班, 班级, 班級, 行政班,
    行政班级, 班级名称, 班别, 班別, クラス, 組, 学級, 분반, 반, 학급, класс, sección, clase, turma,
    classe, division, klasse, klasse name, kurs, sezione, klas, klasa, lớp
""")
SECTION |= {term: len(SECTION) + rank for rank, term in enumerate([*GROUP, "sectionid", "classid"])}
# Headers over cells that list all of a student's sections.
SECTIONS = _terms("sections, groups, classes, gruppen, groupes, grupos, gruppi, группы")
# Moodle's own words for two of its columns, in its commonest languages.
MOODLE_NUMBER = _terms("""
    id number, id nummer, número de id, numéro d'identification, número de identificação,
    codice identificativo, индивидуальный номер, 学号, 學號, id 번호, idナンバ
""")
MOODLE_EMAIL = _terms("""
    email address, email adresse, dirección de correo, adresse de courriel, endereço de email,
    indirizzo email, адрес электронной почты, 电子邮件地址, 電子郵件信箱, 이메일 주소,
    メールアドレス
""")
PHOTO = _terms("""
    photo, photo file, photo filename, photo name, picture, image, image name, image file, portrait,
    headshot, pic, avatar, file, file name, 照片, 相片, 头像, 图片, 圖片, 写真, 顔写真, 사진, фото,
    фотография, foto, fotografía, imagen, imagem, bild, immagine
""")
KIND = _terms("""
    role, roles, role name, user role, user type, type, enrollment type, 角色, 身份, 身分, 类型,
    役割, ロール, 区分, 역할, 구분, роль, rol, papel, função, perfil, tipo, rolle, rollen, ruolo,
    funktion, fonction
""")
STATUS = _terms("""
    status, registration status, enrollment status, enrolment status, enroll status, 状态, 选课状态,
    学籍状态, 狀態, 状態, 상태, статус, estado, situação, statut, stato
""")
# A header with one of these words is about something that is never kept.
UNWANTED = _terms("""
    birth, birthday, birthdate, dob, born, age, gender, sex, pronouns, phone, telephone, tel,
    mobile, cell, sms, address, street, city, town, zip, postcode, postal, state, country,
    nationality, ssn, passport, password, pin, grade, grades, score, scores, mark, marks, points,
    total, average, gpa, credit, credits, midterm, final, quiz, exam, test, assignment, homework,
    result, comment, comments, note, notes, remark, remarks, feedback, date, time, access, year,
    level, major, program, programme, department, college, school, institution, faculty, course,
    subject, title, term, crn, room, locker, middle, initial, mi, house, team, topic, project,
    description, item, product, ethnicity, language, availability, attendance, amount, price, 出生,
    生日, 年龄, 性别, 性別, 电话, 電話, 手机, 手機, 联系, 地址, 住址, 住所, 身份证, 身分證, 证件,
    民族, 籍贯, 成绩, 成績, 分数, 总分, 得分, 点数, 备注, 備註, 備考, 评语, 学院, 院系, 系所, 专业,
    学部, 学科, 年级, 年級, 学年, 课程, 宿舍, 日期, 签名, 拼音, qq, 微信, 生年月日, フリガナ,
    ふりがな, カナ, かな, よみ, ローマ字, 생년월일, 성별, 전화, 연락처, 주소, 학과, 학년, 전공,
    점수, 비고, рождения, пол, телефон, адрес, оценка, балл, факультет, снилс, паспорт, примечание,
    nacimiento, nascimento, naissance, né, née, nascita, geburtsdatum, geburtstag, geburtsort, sexo,
    sexe, sesso, geschlecht, teléfono, telefone, téléphone, telefono, telefon, celular, dirección,
    endereço, adresse, indirizzo, anschrift, plz, ort, ville, ciudad, cidade, città, dni, nif, cpf,
    rg, curp, rut, run, fiscale, nota, voto, calificación, bemerkung, observaciones, national, nhs,
    social, insurance, tax, aadhaar, nric, hkid, nie, pesel, cédula, bsn, ahv, инн, 주민, 휴대폰,
    携帯, home, cellphone, whatsapp, fax, handy, portable, móvil, cellulare, bday, barcode, fee,
    fees, balance, timestamp, outcome, 等级, 小组, 小組, 分组, 分組, 组别, 組別, 组号, 모둠
""")

STUDENT = _terms("""
    student, students, pupil, pupils, learner, learners, child, participant, participants, member,
    members, attendee, candidate, classmates, student enrollment, auditor, 学生, 學生, 学员, 學員,
    同学, 考生, 生徒, 児童, 受講者, 학생, 수강생, студент, студента, студенты, ученик, ученика,
    ученики, учащийся, учащегося, учащиеся, обучающийся, обучающегося, alumno, alumna, alumnos,
    alumnoa, alumnado, estudiante, estudiantes, aluno, aluna, alunos, alunoa, estudante, discente,
    élève, élèves, étudiant, étudiante, étudiants, étudiante, apprenant, schüler, schülerin,
    schülers, schülerinnen, schülername, studierende, studierender, teilnehmer, teilnehmerin,
    alunno, alunna, alunni, studente, studentessa, studenti, allievo, leerling, uczeń, öğrenci
""")
NOT_A_STUDENT = _terms("""
    teacher, teachers, instructor, instructors, lecturer, professor, tutor, ta, staff, faculty, fac,
    teaching assistant, non editing teacher, editing teacher, co teacher, assistant, aide, grader,
    admin, administrator, manager, principal, designer, course builder, observer, proctor, advisor,
    adviser, counselor, coach, parent, parents, guardian, guardians, mother, father, relative,
    carer, contact, emergency, teacher enrollment, ta enrollment, observer enrollment,
    designer enrollment, student view enrollment, 教师, 老师, 教師, 老師, 助教, 班主任, 辅导员,
    导师, 導師, 任课教师, 家长, 家長, 父亲, 母亲, 监护人, 監護人, 联系人, 教員, 先生, 担任, 講師,
    保護者, 교사, 교수, 선생님, 담임, 조교, 학부모, 보호자, учитель, учителя, преподаватель,
    преподавателя, куратор, руководитель, родитель, родителя, родители, родителей, матери, отца,
    profesor, profesora, profesores, docente, docenti, maestro, maestra, padre, madre, padres,
    apoderado, acudiente, professora, professores, responsável, encarregado, pai, mãe, enseignant,
    enseignante, enseignants, professeur, responsable, tuteur, père, mère, lehrer, lehrerin,
    lehrkraft, lehrkräfte, klassenlehrer, dozent, dozentin, trainer, trainerin, eltern, mutter,
    vater, erziehungsberechtigte, erziehungsberechtigter, insegnante, professore, genitore,
    genitori
""")
GONE = _terms("""
    dropped, drop, withdrawn, withdrew, withdraw, withdrawal, deleted, tobedeleted, unenrolled,
    cancelled, 退课, 已退课, 退选, 退選, 退学, 已退学, 转出, отчислен, отчислена, baja, abgemeldet,
    ritirato
""")
# Words that may stand between others in a header, as in "Nombre del alumno".
LINKS = _terms("of, the, s, de, del, dell, dello, della, do, da, du, des, der, l, a, o, in, e")

TEST_STUDENT = _terms("""
    test student, student test, demo student, student demo, zzdemo zzstudent, zzstudent zzdemo,
    sample student, test user, user test, student view, 测试学生, 学生测试, 測試學生, テスト受講者,
    テスト学生, estudiante de prueba, prueba estudiante de, aluno de teste, étudiant test,
    test étudiant, testteilnehmer, teststudent, studente di prova, тестовый студент
""")
# A cell that is exactly one of these is a label, not a person.
LABEL = _terms("""
    points possible, points, date, total, totals, subtotal, grand total, sum, count, average, mean,
    class average, overall average, median, maximum, minimum, max points, highest, lowest,
    signature, due date, read only, muted, manual posting, boys, girls, male, female, n/a, tbd, tba,
    vacant, 合计, 总计, 小计, 共计, 平均, 平均分, 最高分, 最低分, 满分, 合計, 總計, 計, 男生, 女生,
    男子, 女子, 以下空白, 以上, 합계, 총계, 평균, итого, всего, среднее, дата, promedio, media,
    fecha, puntos, puntos posibles, data, pontos, moyenne, effectif, summe, gesamt, durchschnitt,
    anzahl, datum, punkte, totale
""")
# A line with one of these words is a title or a footer.
TITLE = _terms("""
    list, roster, roll, register, attendance, class, section, period, course, school, university,
    college, academy, department, semester, term, year, grade, group, room, report, export,
    exported, generated, printed, created, updated, confidential, copyright, total, students,
    pupils, names, records, rows, signature, source, note, notes, photos, portraits, readme, sheet,
    homeroom, summary, 名单, 名單, 名册, 名冊, 名簿, 一覧, 点名, 點名, 考勤, 班级, 年级, 学院, 學院,
    大学, 大學, 中学, 小学, 学校, 學校, 学期, 学年, 课程, 签名, 签字, 制表, 打印, 合计, 总计, 人数,
    备注, 日期, 명단, 명렬표, 출석부, 학교, 학년, список, класс, класса, группа, группы, школа,
    итого, всего, подпись, lista, listado, clase, curso, grupo, turma, escuela, escola, colegio,
    alumnos, alunos, firma, assinatura, liste, classe, groupe, école, lycée, élèves, étudiants,
    effectif, édité, imprimé, klasse, klassenliste, kurs, schule, gymnasium, schüler, schuljahr,
    unterschrift, gedruckt, erstellt, elenco, scuola, alunni, classlist, gradebook, timetable,
    signed, approved, campus, maths, math, mathematics, physics, chemistry, biology, science,
    history, geography, algebra, literature, economics, 合計, 總計, 人數, 합계
""")
# Keywords that are also people's names, and so prove nothing alone. Here accents count.
ALSO_NAMES = _terms("""
    list, lista, roll, register, class, classe, klasse, total, note, page, sheet, grade, kurs,
    firma, clase, ta, pai, mae, parent, coach, lehrer, mutter, vater, proctor, staff, tutor,
    maestro, child, data, date, sum, male, mean, media, count, ho, ten, ad, adi, last, given
""")
# What fills the columns of mark sheets and timetables.
NOT_NAMES = _terms("""
    yes, no, true, false, m, f, male, female, pass, passed, fail, failed, merit, distinction,
    present, absent, late, excused, good, excellent, satisfactory, poor, complete, incomplete,
    active, inactive, monday, tuesday, wednesday, thursday, friday, english, art, music, 男, 女, 是,
    否, 优, 良, 中, 差, 优秀, 良好, 中等, 及格, 不及格, 合格, 不合格, 缺考, 汉族, 남, 여, да, нет,
    зачёт, незачёт, отлично, хорошо, удовлетворительно, aprobado, suspenso, notable, sobresaliente,
    aprovado, reprovado, admis, ajourné, bestanden, nicht bestanden
""")
# Written in lower case among capitalised words, these make a sentence of a line.
PROSE = _terms("""
    the, and, for, with, this, that, these, is, are, was, were, be, by, to, of, on, in, at, from,
    not, please, you, your, we, our, it, has, have, will, und, für, les, pour, est, para, por, con,
    com
""")
# What a photo's file name may say besides whose it is.
PHOTO_WORDS = _terms("""
    photo, foto, picture, pic, img, image, portrait, headshot, id, copy, final, new, small, large,
    student, jpg, jpeg, png, 照片, 相片, 证件照, 头像, 副本, 写真, 사진, фото
""")
# Beside "Name", these mark a reading of the name.
PHONETIC = _terms("""
    kana, pinyin, romaji, phonetic, カナ, かな, フリガナ, ふりがな, よみ, ローマ字, 拼音, 英文,
    영문
""")
# A sheet with one of these words in its title is not the class, though it may list people.
ASIDE = _terms("""
    instructions, example, sample, template, notes, cover, readme, legend, waitlist, waiting, old,
    archive, previous, last, former, left, 说明, 示例, 样例, 封面, 說明, 記入例
""")
