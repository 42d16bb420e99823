"""Copying all that one account owns from one database to another, under new keys.

The tables are found from the models, so a new one is copied without being listed. A row is copied
if it belongs to the account, or to a row that is. Whatever else it points to is left empty, so a
row from an untrusted file can never come to point to somebody else's.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter
from itertools import islice
from typing import Any

from django.apps import apps
from django.db.models import Field, Model, Q, QuerySet

from goodguess.games import GAMES
from goodguess.web.accounts.models import User
from goodguess.web.classroom.models import Course, Deletion, Photo, PhotoDigest

Table = type[Model]
Keys = defaultdict[Table, dict[Any, Any]]  # By table, each old key's new one.

# These are short-lived, or tell of the place where the data was kept.
LEFT_BEHIND = {"Draft", "DraftChunk", "Import", "ImportChange", "MarkImport", "Erasure"}
LEFT_BEHIND |= {"Phone", "Arrival"}  # A phone's cookie is for one server.
LEFT_BEHIND |= {"PortraitLink"}  # So is a link.
# These keep keys inside JSON, so they are copied once every other table has its new ones.
LAST = ("Period", "Grouping", "Sitting", "PracticeStep")
BATCH = 500


class Copy:
    """`adapt(row, keys)` may change a row before it is stored, or give False to leave it out."""

    def __init__(
        self, source: str, giver: int, target: str, taker: int, adapt: Callable[[Any, Keys], bool]
    ) -> None:
        self._source, self._giver, self._target, self._adapt = source, giver, target, adapt
        self.keys: Keys = defaultdict(dict)
        self.keys[User][giver] = taker

    def run(self) -> None:
        """Call inside a transaction on the target."""
        self._copy_photos()
        links = [link for table in tables() for link in self._copy_table(table)]
        for table, old, field, value in links:
            row = table._base_manager.using(self._target).filter(pk=self.keys[table].get(old))
            row.update(**{field.attname: self.keys[table].get(value)})

    def rows(self, table: Table) -> QuerySet[Any]:
        """The account's rows in the source, and perhaps some that will turn out not to be."""
        everything = table._base_manager.using(self._source).order_by("pk")
        if table is Deletion:
            return everything.filter(
                Q(course__owner=self._giver) | Q(enrolment__course__owner=self._giver)
            )
        required = [field for field in _links(table) if not field.null]
        if any(field.name == "owner" for field in required):
            return everything.filter(owner=self._giver)
        parent = next(field for field in required if field.related_model is not User)
        return everything.filter(**{f"{parent.name}__in": self.rows(parent.related_model)})

    def _copy_photos(self) -> None:
        wanted = {
            digest
            for table in tables()
            for field in table._meta.concrete_fields
            if isinstance(field, PhotoDigest)
            for digest in self.rows(table).values_list(field.name, flat=True)
        }
        for some in _batches(iter(wanted)):
            found = Photo.objects.using(self._source).filter(pk__in=some)
            # A photo is shared by everybody who has its digest, so it must be what that says.
            true = [x for x in found if hashlib.sha256(x.jpeg).hexdigest() == x.digest]
            Photo.objects.using(self._target).bulk_create(true, ignore_conflicts=True)
            self.keys[Photo] |= {photo.digest: photo.digest for photo in true}

    def _copy_table(self, table: Table) -> list[tuple[Table, Any, Any, Any]]:
        """Gives the links between its own rows, which must wait until all have their keys."""
        later = []
        # A class is stored before the next is named, so that no two get one name.
        size = 1 if table is Course else BATCH
        for batch in _batches(self.rows(table).values().iterator(), size):
            rows = {}
            for values in batch:
                old = values[table._meta.pk.attname]
                for field in (each for each in _links(table) if each.related_model is table):
                    if value := values[field.attname]:
                        later.append((table, old, field, value))
                if (row := self._rekeyed(table, values)) and self._adapt(row, self.keys):
                    rows[old] = row
            table._base_manager.using(self._target).bulk_create(rows.values())
            self.keys[table] |= {old: row.pk for old, row in rows.items()}
        return later

    def _rekeyed(self, table: Table, values: dict[str, Any]) -> Model | None:
        fields: tuple[Any, ...] = table._meta.concrete_fields
        for field in fields:
            old = values[field.attname]
            if field.related_model:
                new = (
                    None
                    if field.related_model is table
                    else self.keys[field.related_model].get(old)
                )
                if new is None and not field.null:
                    return None
                values[field.attname] = new
            elif isinstance(field, PhotoDigest):
                values[field.attname] = self.keys[Photo].get(old, "")
            elif field.primary_key:
                del values[field.attname]
        return table(**values)


def tables() -> list[Table]:
    """Each comes after those that it points to."""
    labels = ["shared", *(game.package for game in GAMES)]
    found = {
        table
        for label in labels
        for table in apps.get_app_config(label).get_models()
        if table is not Photo and table.__name__ not in LEFT_BEHIND
    }
    needs = {x: {field.related_model for field in _links(x)} & found - {x} for x in found}
    return sorted(TopologicalSorter(needs).static_order(), key=lambda x: x.__name__ in LAST)


def _links(table: Table) -> list[Any]:
    fields: tuple[Field[Any, Any], ...] = table._meta.concrete_fields
    return [field for field in fields if field.is_relation]


def _batches(items: Iterator[Any], size: int = BATCH) -> Iterator[list[Any]]:
    return iter(lambda: list(islice(items, size)), [])
