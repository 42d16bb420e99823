"""Office files as zips of XML, read as streams and within bounds."""

import posixpath
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files.scratch import Unwritten
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

_CHUNK = 64 * 1024
_LONGEST_TEXT = 4 * limits.MB
_LARGEST_TREE = 300_000
_DEEPEST = 200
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
    return name.rpartition(":")[2]


class Xml:
    """Parses all the XML of one file on one budget. Names lose their namespace prefixes."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._bytes = self._nodes = 0

    def elements(
        self, chunks: Iterable[bytes], whole: Collection[str], starts: Collection[str] = ()
    ) -> Iterator[Element]:
        """The `whole` elements with all that they hold, and the `starts` with only attributes."""
        picker = _Picker(whole, starts)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = picker.start, picker.end
        parser.CharacterDataHandler = picker.text
        parser.EntityDeclHandler = self._refuse_entity
        since_a_tag = 0
        for chunk in chunks:
            before = picker.nodes
            parser.Parse(_PADDING.sub(b"", chunk))
            since_a_tag = len(chunk) + (since_a_tag if picker.nodes == before else 0)
            self._bytes += len(chunk)
            self._nodes += picker.nodes - before
            if self._bytes > limits.XML_BYTES or since_a_tag > _LONGEST_TEXT:
                raise limits.unpacks_too_large(self.source.name)
            if self._nodes > 3 * limits.CELLS or picker.held > _LARGEST_TREE:
                raise limits.too_many_cells(self.source.name)
            if picker.level > _DEEPEST:
                raise damaged(self.source)
            yield from picker.take()
        parser.Parse(b"", True)
        yield from picker.take()

    def _refuse_entity(self, *_: object) -> None:
        raise BadInput(
            "{file} declares XML entities, which no office program writes. It was not opened.",
            file=self.source.name,
        )


class _Picker:
    def __init__(self, whole: Collection[str], starts: Collection[str]) -> None:
        self._whole, self._starts = whole, starts
        self._found: list[Element] = []
        self._builder = TreeBuilder()
        self._depth = self.level = self.nodes = self.held = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.nodes += 1
        self.level += 1
        tag = _local(name)
        if ":" in "".join(attributes):
            attributes = {_local(key): value for key, value in attributes.items()}
        if self._depth or tag in self._whole:
            self._depth += 1
            self.held += 1
            self._builder.start(tag, attributes)
        elif tag in self._starts:
            self._found.append(Element(tag, attributes))

    def end(self, name: str) -> None:
        self.level -= 1
        if self._depth:
            self._depth -= 1
            element = self._builder.end(_local(name))
            if not self._depth:
                self._found.append(element)
                self._builder, self.held = TreeBuilder(), 0

    def text(self, text: str) -> None:
        if self._depth:
            self._builder.data(text)

    def take(self) -> list[Element]:
        found, self._found = self._found, []
        return found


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
    return {} if found is None else found.attrib
