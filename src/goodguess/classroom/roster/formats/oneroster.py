"""OneRoster 1.1 and 1.2, where one class list is spread over several tables."""

from collections import defaultdict

from goodguess.classroom.roster.types import Table

Record = dict[str, str]
ByUser = dict[str | None, list[Record]]
_KEPT = ("givenName", "familyName", "identifier", "email", "username", "sourcedId")


def joined(tables: list[Table]) -> list[Table]:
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

    titles = {record.get("sourcedid"): record.get("title", "") for record in records("classtype")}
    enrolments: ByUser = defaultdict(list)
    roles: ByUser = defaultdict(list)
    for record in records("usersourcedid", "role"):
        if record.get("status") != "tobedeleted":
            (enrolments if "classsourcedid" in record else roles)[
                record.get("usersourcedid")
            ].append(record)
    rows = [[*_KEPT, "preferred name", "section", "role", "status"]]
    for user in records("sourcedid", "givenname"):
        theirs = enrolments.get(user.get("sourcedid"), [])
        attended = [record for record in theirs if record.get("role") == "student"]
        held = attended or theirs or roles.get(user.get("sourcedid")) or [user]
        classes = (titles.get(r["classsourcedid"]) or r["classsourcedid"] for r in attended)
        rows.append(
            [
                *(user.get(column.casefold(), "") for column in _KEPT),
                user.get("preferredgivenname", ""),
                ", ".join(title.replace(", ", " ") for title in classes),
                ", ".join(record.get("role", "") for record in held),
                "unenrolled" if enrolments and not theirs else user.get("status", ""),
            ]
        )
    others = [table for table in tables if not any(table is part for part in parts)]
    return [Table(users[0].source, rows, encoding=users[0].encoding), *others]


def _header(table: Table) -> set[str]:
    return {cell.strip().casefold() for cell in table.rows[0]} if table.rows else set()
