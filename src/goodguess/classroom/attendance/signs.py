"""What the cells of a grid mean. Some signs mean one thing beside a tick, and another without."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from goodguess.classroom import names
from goodguess.classroom.attendance import statuses

_TERMS = {
    "P": """
        p, pr, pres, present, here, in, attended, yes, y, true, ok, tick, ✓, ✔, √, ☑, ✅, 🗸, +, 1,
        到, 出, 勤, 出勤, 已到, 到课, 出席, 在, 是, 正常, 签到, 已签到, 已签, 簽到, 출석, 출,
        presente, présent, présente, anwesend, anw, da, ja, oui, sí, sim, asistió, aanwezig,
        obecny, obecna, ob, var, hadir, có, да, был, была, присутствовал, присутствует
    """,
    "L": """
        l, late, tardy, t, 0.5, ½, 迟, 迟到, 遲, 遲到, 早退, 遅, 遅刻, 지각, 조퇴, retard,
        en retard, r, retraso, retardo, tarde, atraso, atrasado, ritardo, verspätet, spät,
        zu spät, te laat, spóźniony, sp, geç, оп, опоздал, опоздала, опоздание
    """,
    "E": """
        e, ex, exc, excused, excused absence, absent excused, ea, sick, ill, leave, on leave,
        sick leave, personal leave, medical, authorised, authorized, 假, 请假, 請假, 病, 病假, 事,
        事假, 公假, 公欠, 病欠, 忌引, 병결, 공결, excusé, excusée, justifié, malade, entschuldigt,
        entsch, krank, justificado, justificada, falta justificada, fj, giustificato, ziek, izinli,
        sakit, izin, б, болел, болела, ув, уп
    """,
    "A": """
        a, ab, abs, absent, unexcused, unexcused absence, ua, no, n, false, no show, missed, ✗, ✘,
        ×, ✕, ✖, ❌, ☒, ☐, 0, 缺, 缺勤, 缺席, 缺课, 旷, 旷课, 曠, 曠課, 未到, 否, 未签到, 未签,
        未簽到, 欠, 欠席, 결석, 결, ausente, absente, assente, falta, faltou, f, abwesend, fehlt,
        gefehlt, unentschuldigt, nein, non, não, afwezig, nieobecny, nieobecna, nb, yok, vắng, н,
        нб, н/б, нет, отсутствовал, отсутствует
    """,
    "-": """
        ?, –, —, ·, ←, n/a, not checked, not taken, holiday, no class, cancelled, 未点名, 未抽查,
        放假
    """,
}
# Words that say more than their kind does, which a mark keeps as its status's name.
_NAMED = {"sick leave": "Sick leave", "personal leave": "Personal leave"}
_NAMED |= {word: word for word in ("病假", "事假", "公假", "早退")}
_MOODLE = re.compile(r"(-?\S{1,12}) ?\( ?(\d+(?:[.,]\d+)?) ?/ ?(\d+(?:[.,]\d+)?) ?\)")
_MOODLE_OUTSIDE = re.compile(r"(?:user )?enrol+ment (?:starts?|ends?|suspended)")
_EXPORTED = re.compile(r"(.+) \(([PLEA])\)")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
# Where a grid has no other sign for present, one of these is it.
_TICKS = {"/", "\\", "o", "○", "〇", "◯", "●", "•", "v", "ü", "."}


@lru_cache(maxsize=4096)
def key(sign: str) -> str:
    """The same for one sign in any case or width."""
    if sign in ("ü", "½"):  # Wingdings shows the first as a tick.
        return sign
    plain = names.fold(sign).replace("\ufe0f", "").replace("\ufe0e", "").strip()
    if _NUMBER.fullmatch(number := plain.replace(",", ".")):
        return f"{float(number):g}"
    # The Cyrillic letter looks the same as the Latin one.
    return {"х": "x"}.get(plain, plain.rstrip(".。") or plain)


_USUAL = {
    key(term.strip()): kind
    for kind, terms in _TERMS.items()
    for term in terms.split(",")
    if term.strip()
}


def usual(sign: str) -> str | None:
    return _USUAL.get(key(sign))


def is_sign(cell: str) -> bool:
    return bool(usual(cell) or key(cell) in (*_TICKS, "x", "-", "△") or is_moodles(cell))


def is_moodles(cell: str) -> bool:
    return bool(_MOODLE.fullmatch(cell))


def is_word(cell: str) -> bool:
    """Whether this can only be a mark, and not a name, a gender or an answer to something else."""
    plain = key(cell)
    long = len(plain) >= (2 if names.is_cjk(plain) else 4)
    return long and usual(cell) in statuses.KINDS and plain not in ("true", "false", "tick")


def legend(lines: Iterable[str]) -> dict[str, str]:
    """A sheet's own key, such as "√出勤 △迟到" or "S = sick".

    >>> legend(["Key: X = present, O = absent", "△迟到 ○病假"])
    {'x': 'P', 'o': 'A', '△': 'L', '○': 'E'}
    """
    found: dict[str, str] = {}
    for line in lines:
        bare = re.sub('[“”"「」]|表示|代表', " ", line)
        pairs = re.findall(r"(?<!\w)(\w{1,2}) ?[=＝:：–-] ?(\w+)", bare)
        pairs += re.findall(r"([^\w\s,;:=()，；：、。（）＝–-]) *[=＝:：–-]? *(\w+)", bare)
        found |= {key(sign): str(usual(word)) for sign, word in pairs if is_word(word)}
    return found


def meanings(
    used: Collection[str], told: Mapping[str, str], own: Sequence[str]
) -> dict[str, str | None]:
    """The status for each of one sheet's signs, or None where the teacher must say.

    `told` is by `key`, from the sheet's legend and from the teacher. `own` are the class's.
    """
    keys = set(map(key, used))
    known = {sign: _USUAL[sign] for sign in keys if sign in _USUAL}
    if any(_NUMBER.fullmatch(sign) and sign not in known for sign in keys):
        # These are hours, points or grades, so 1 and 0 may not be present and absent.
        known = {sign: kind for sign, kind in known.items() if not _NUMBER.fullmatch(sign)}
    kinds = {status[0] for sign, status in (known | dict(told)).items() if sign in keys}
    if "P" in kinds:
        known |= {"x": "A"} if kinds.isdisjoint("A") or keys & {"✓", "✔", "√", "1"} else {}
    elif len(ticks := keys & _TICKS) == 1 or ticks == {"/", "\\"}:
        if "x" not in keys or ticks != {"o"}:  # X and O are used both ways round.
            known |= dict.fromkeys(ticks, "P") | {"x": "A"}
    elif "f" in keys:
        # A and F are "asistió" and "falta", and T and F are true and false.
        known = {sign: kind for sign, kind in known.items() if sign not in ("a", "t")}
    elif keys & {"a", "abs", "absent"}:
        known["x"] = "P"
    if {"n", "a"} <= keys:  # Beside A for absent, N is something else.
        del known["n"]
    known["-"] = "A" if "+" in keys and "A" not in kinds else "-"
    known |= {sign: statuses.code(_USUAL[sign], name) for sign, name in _NAMED.items()}
    known |= {key(status[2:]): status for status in own} | dict(told)
    return {sign: known.get(key(sign)) or _written_out(sign, known) for sign in used}


def _written_out(sign: str, known: Mapping[str, str]) -> str | None:
    if (ours := _EXPORTED.fullmatch(sign)) and statuses.is_code(f"{ours[2]}:{ours[1]}"):
        return f"{ours[2]}:{ours[1]}"
    if moodle := _MOODLE.fullmatch(sign):
        # Each site chooses its letters, and in German A is present. The points settle it.
        earned, most = (float(number.replace(",", ".")) for number in moodle.groups()[1:])
        kind = usual(moodle[1].lstrip("-"))
        if kind in ("L", "E") or not most:
            return kind
        return "P" if earned == most else "A" if not earned else None
    if _MOODLE_OUTSIDE.match(key(sign)):
        return "-"
    # "Late 10 min", "L (bus)" and "病假（感冒）" are marks with a remark.
    first, *remark = re.split(r" ?[(（:：] ?| (?=\d)", sign, maxsplit=1)
    if remark and not first.isdigit() and not any(map(is_word, names.words(remark[0]))):
        return known.get(key(first)) or usual(first)
    return None
