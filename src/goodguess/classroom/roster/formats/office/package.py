"""Office files as zips of XML, read as streams and within bounds."""

import posixpath
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from typing import Any, cast
from urllib.parse import unquote
from xml.etree.ElementTree import Element  # lxml's elements have its interface.

from lxml import etree

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files.scratch import Unwritten
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

_CHUNK = 64 * 1024
_LONGEST_TEXT = 4 * limits.MB
_LARGEST_TREE = 300_000
# Rows from 100,000 on that hold only formatting. A sheet may have a million, too many to parse.
_PADDING = re.compile(rb'<row r="\d{6,7}"[^<>]*+(?:(?<=/)>|>(?:<c [^<>]*+(?<=/)>)*+</row>)')


def damaged(source: Source) -> BadInput:
    return BadInput("{file} is damaged or incomplete. Download or save it again.", file=source.name)


def locked(source: Source) -> BadInput:
    return BadInput(
        "{file} is protected by a password. Open it, and save a copy without one.",
        file=source.name,
    )


@contextmanager
def blaming(source: Source) -> Iterator[None]:
    """Zip, XML and BIFF parsers raise many kinds of error for a damaged file."""
    try:
        yield
    except (BadInput, Unwritten):
        raise
    except Exception as error:
        raise damaged(source) from error


def holds(source: Source, pattern: str) -> bool:
    """Whether this is a zip with such an entry. A cut one is told by the entries that are left."""
    if source.head(4) != b"PK\3\4":
        return False
    try:
        with zipfile.ZipFile(source.path) as archive:
            return any(re.fullmatch(pattern, _key(name)) for name in archive.namelist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        entry = rb"PK\x03\x04.{26}" + pattern.encode()
        return bool(re.search(entry, source.head(limits.MB), re.DOTALL | re.IGNORECASE))


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


@lru_cache(maxsize=512)
def _local(name: str) -> str:
    return re.split("[:}]", name)[-1]


def _without_namespaces(tree: Any) -> Element:
    for element in tree.iter("*"):
        element.tag = _local(element.tag)
        # Namespaces are addresses, so like prefixes they have a colon.
        for key, value in element.items():
            if ":" in key:
                del element.attrib[key]
                element.set(_local(key), value)
    return cast(Element, tree)


class Xml:
    """Parses all the XML of one file on one budget. Names lose their namespaces."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._bytes = self._nodes = 0

    def elements(
        self, chunks: Iterable[bytes], whole: Collection[str], starts: Collection[str] = ()
    ) -> Iterator[Element]:
        """The `whole` elements with all that they hold, and the `starts` with only attributes."""
        wanted: Any = None
        began = 0
        for event, element in self._events(chunks):
            if wanted is None and event == "start":
                tag = _local(element.tag)
                if tag in whole:
                    wanted, began = element, self._nodes
                elif tag in starts:
                    yield Element(tag, {_local(k): v for k, v in element.items()})
                continue
            if wanted is not None and element is not wanted:
                if self._nodes - began > _LARGEST_TREE:
                    raise limits.too_many_cells(self.source.name)
                continue
            if element is wanted:
                yield _without_namespaces(element)
                wanted = None
            # What has been dealt with is let go, so that memory does not grow with the file.
            while (earlier := element.getprevious()) is not None:
                element.getparent().remove(earlier)

    def _events(self, chunks: Iterable[bytes]) -> Iterator[tuple[str, Any]]:
        """lxml itself limits the depth. It recovers only to allow undeclared prefixes."""
        parser: Any = etree.XMLPullParser(
            ("start", "end"),
            resolve_entities=False,
            remove_comments=True,
            remove_pis=True,
            recover=True,
        )
        since_a_tag, at_root = 0, True
        for chunk in chain(chunks, [b""]):
            if chunk:
                parser.feed(_PADDING.sub(b"", chunk))
            else:
                parser.close()
            events = list(parser.read_events())
            if events and at_root:
                self._refuse_entities(events[0][1].getroottree().docinfo.internalDTD)
                at_root = False
            if fatal := parser.feed_error_log.filter_from_fatals():
                raise etree.LxmlError(fatal[0].message)
            since_a_tag = len(chunk) + (0 if events else since_a_tag)
            self._bytes += len(chunk)
            if self._bytes > limits.XML_BYTES or since_a_tag > _LONGEST_TEXT:
                raise limits.unpacks_too_large(self.source.name)
            self._nodes += len(events) // 2
            if self._nodes > 3 * limits.CELLS:
                raise limits.too_many_cells(self.source.name)
            yield from events

    def _refuse_entities(self, dtd: Any) -> None:
        if dtd is not None and dtd.entities():
            raise BadInput(
                "{file} declares XML entities, which no office program writes. It was not opened.",
                file=self.source.name,
            )


class Package:
    def __init__(self, source: Source, archive: zipfile.ZipFile) -> None:
        self.source, self._archive, self._xml = source, archive, Xml(source)
        self._entries = {_key(entry.filename): entry for entry in archive.infolist()}
        self._unpacked = 0
        if len(self._entries) > limits.FILES:
            raise limits.unpacks_too_large(source.name)

    def __contains__(self, part: str) -> bool:
        return _key(part) in self._entries

    def elements(self, part: str, *whole: str, starts: Collection[str] = ()) -> Iterator[Element]:
        """As `Xml.elements`. A part that is not there has none."""
        if part in self:
            yield from self._xml.elements(self._chunks(part), whole, starts)

    def links(self, part: str, kind: str = "") -> dict[str, str]:
        """The parts that this one refers to, by id. Links that lead outside the file are not."""
        folder, name = posixpath.split(part)
        found = {}
        for link in self.elements(f"{folder}/_rels/{name}.rels", "Relationship"):
            target = unquote(link.get("Target", "")).replace("\\", "/")
            target = posixpath.normpath(posixpath.join(folder, target))
            if link.get("Type", "").endswith(kind) and target in self:
                found[link.get("Id", "")] = target
        return found

    def linked(self, part: str, kind: str, usual: str) -> str:
        return next(iter(self.links(part, kind).values()), usual)

    def picture(self, part: str) -> bytes:
        """Its bytes; or none if it cannot be unpacked, which is reported as a damaged photo."""
        size = self._entries[_key(part)].file_size
        if size > limits.PHOTO_BYTES:
            raise limits.too_large(f"{self.source.name}/{part}", limits.PHOTO_BYTES)
        self._unpacked += size
        if self._unpacked > limits.XML_BYTES + 20 * self.source.path.stat().st_size:
            raise limits.unpacks_too_large(self.source.name)
        try:
            with blaming(self.source):
                return b"".join(self._chunks(part))
        except BadInput:
            return b""

    def _chunks(self, part: str) -> Iterator[bytes]:
        entry = self._entries[_key(part)]
        if entry.flag_bits & 1:
            raise locked(self.source)
        # zipfile bounds only these two as it unpacks, and office files may use no others.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(self.source)
        with self._archive.open(entry) as file:
            while chunk := file.read(_CHUNK):
                yield chunk


@contextmanager
def opened(source: Source) -> Iterator[Package]:
    with blaming(source), zipfile.ZipFile(source.path) as archive:
        yield Package(source, archive)


def in_chunks(content: bytes) -> Iterator[bytes]:
    return (content[at : at + _CHUNK] for at in range(0, len(content), _CHUNK))


def child(element: Element, path: str) -> dict[str, str]:
    """The attributes of what is at `path`, if anything is."""
    found = element.find(path)
    return {} if found is None else dict(found.items())
