"""OneRoster 1.1 and 1.2, where one class list is spread over several tables."""

from collections import Counter, defaultdict
from datetime import date

from goodguess.classroom.roster.types import Table
from goodguess.text import BadInput

Record = dict[str, str]
ByUser = dict[str | None, list[Record]]
_KEPT = ("givenName", "familyName", "identifier", "email", "username", "sourcedId")


def joined(tables: list[Table], today: date) -> list[Table]:
    """The tables, with those of a OneRoster set made into one ordinary list."""
    users = [table for table in tables if {"sourcedid", "givenname"} <= _header(table)]
    if not users:
        return tables
    parts = [table for table in tables if {"sourcedid", "propertyname"} & _header(table)]

    def records(*columns: str) -> list[Record]:
        return [
            dict(zip((cell.strip().casefold() for cell in table.rows[0]), row, strict=False))
            for table in parts
            if set(columns) <= _header(table)
            for row in table.rows[1:]
            if any(row)
        ]

    titles = _class_names(records("classtype"))
    enrolments: ByUser = defaultdict(list)
    roles: ByUser = defaultdict(list)
    for record in records("usersourcedid", "role"):
        if "classsourcedid" in record:
            enrolments[record.get("usersourcedid")] += [record] * _is_current(record, today)
        elif record.get("status") != "tobedeleted":
            roles[record.get("usersourcedid")].append(record)
    if enrolments and not any(enrolments.values()):
        raise BadInput(
            "Every enrolment in {file} has ended. Ask for this term’s export.", file=users[0].source
        )
    most = max(map(len, enrolments.values()), default=0)
    rows = [[*_KEPT, "preferred name", "role", "status", *["section"] * most]]
    for user in records("sourcedid", "givenname"):
        theirs = enrolments.get(user.get("sourcedid"), [])
        attended = [record for record in theirs if record.get("role") == "student"]
        held = attended or theirs or roles.get(user.get("sourcedid")) or [user]
        rows.append(
            [
                *(user.get(column.casefold(), "") for column in _KEPT),
                user.get("preferredgivenname", ""),
                ", ".join(record.get("role", "") for record in held),
                "unenrolled" if enrolments and not theirs else user.get("status", ""),
                *(titles.get(r["classsourcedid"]) or r["classsourcedid"] for r in attended),
            ]
        )
    others = [table for table in tables if not any(table is part for part in parts)]
    return [Table(users[0].source, rows, encoding=users[0].encoding), *others]


def _class_names(classes: list[Record]) -> dict[str, str]:
    """A name for each sourcedId. Classes that share a title also get what tells them apart."""
    found = {record.get("sourcedid", ""): record.get("title", "") for record in classes}
    times = Counter(found.values())
    for title in (title for title in times if times[title] > 1):
        alike = [record for record in classes if record.get("title", "") == title]
        ways = ([r.get(key, "") for r in alike] for key in ("classcode", "periods", "sourcedid"))
        codes = next((way for way in ways if all(way) and len(set(way)) == len(way)), [])
        for record, code in zip(alike, codes, strict=False):
            found[record["sourcedid"]] = f"{title} ({code})"
    return found


def _is_current(enrolment: Record, today: date) -> bool:
    """The standard makes `endDate` the first day on which the student is no longer enrolled."""
    try:
        ended = date.fromisoformat(enrolment.get("enddate", "").strip()[:10]) <= today
    except ValueError:
        ended = False
    return not ended and enrolment.get("status") != "tobedeleted"


def _header(table: Table) -> set[str]:
    return {cell.strip().casefold() for cell in table.rows[0]} if table.rows else set()
