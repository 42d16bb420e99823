"""The files that belong to a saved page. An address is only ever looked up within the import."""

import base64
import posixpath
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import unquote, unquote_to_bytes, urljoin

from PIL import Image

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import placeholders
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.html import dom, saved_page
from goodguess.classroom.roster.formats.html.dom import Node
from goodguess.classroom.roster.formats.html.saved_page import Part
from goodguess.classroom.roster.photos import normalize
from goodguess.classroom.roster.types import Source

# What browsers and Office add to a page's name, in their various languages, to name its folder.
_FOLDER = re.compile(
    r"(?i)(.+)[_.-](files|dateien|fichiers|archivos|arquivos|ficheiros|file|bestanden|filer|pliki"
    r"|soubory|tiedostot|elemei|dosyalar|datoteke|fitxers|failid|fails|bylos|fajlovi|файлы|文件)"
)
_OUTSIDE = re.compile(r"(?i)[a-z][a-z\d+.-]*:|[/\\]")
_DECORATION = re.compile(r"(?i)(?<![a-z])(logo|icons?|banner|crest|sprite|spinner)(?![a-z])|\.svg$")
_SMALLEST_PORTRAIT = 25
_MOST_FRAMES = 50


class Page:
    """A page with its frames in place, and a `picture` on each portrait that was saved with it."""

    def __init__(self, source: Source, context: Context) -> None:
        self.source, self.context = source, context
        self.saved = saved_page.unpack(source)
        self.encoding = ""
        self.missing: set[Node] = set()  # Portraits that are not in the import.
        self._frames: set[str] = {source.name}
        self._size = self._bytes = 0
        self._folders: set[str] = set()
        self._found: dict[tuple[Source, str, str], Source | None] = {}
        self._shapes: dict[Source, bool] = {}
        self._by_file_name: dict[str, list[Source]] = defaultdict(list)
        for other in context.sources:
            self._by_file_name[posixpath.basename(other.name).casefold()].append(other)
        self.root = self._load(self.saved.page, source, 0)
        self._claim_folder()

    def _load(self, part: Part, file: Source, depth: int) -> Node:
        markup, encoding = self.context.decode(part.content, file)
        self.encoding = self.encoding or encoding
        document = dom.parse(markup, self.source.name, depth)
        self._size += document.size
        self._bytes += len(part.content)
        if self._size > limits.PAGE_ELEMENTS or self._bytes > limits.PAGE_BYTES:
            raise dom.too_complex(self.source.name)
        for address in set(document.addresses):
            if (found := self._beside(file, address)) and found != self.source:
                self.context.claimed.add(found)
                self._folders.add(posixpath.dirname(found.name))
        for node in [node for node in document.root.walk() if node.address]:
            if node.tag == "img":
                self._portrait(node, part, file)
            elif node.tag in ("frame", "iframe"):
                self._frame(node, part, file)
        return document.root

    def _frame(self, node: Node, part: Part, file: Source) -> None:
        inner, found = self._packed(part, node.address), self._beside(file, node.address)
        key = found.name if found else str(id(inner))
        node.children = []
        if key in self._frames or len(self._frames) > _MOST_FRAMES:
            return
        self._frames.add(key)
        if found and saved_page.is_page(found):
            inner = saved_page.unpack(found).page
        if inner:
            node.children = [self._load(inner, found or file, node.depth + 1)]

    def _portrait(self, node: Node, part: Part, file: Source) -> None:
        address, node.address = node.address, ""
        name = "" if address.startswith("data:") else posixpath.basename(_path(address))
        sizes = [node.attributes.get(side, "").removesuffix("px") for side in ("width", "height")]
        small = any(re.fullmatch(r"\d{1,2}", s) and int(s) < _SMALLEST_PORTRAIT for s in sizes)
        if small or _DECORATION.search(" ".join((*node.classes, name))):
            return
        key = (file, part.address, address)
        if key not in self._found:
            self._found[key] = self._inside(part, address, name) or self._beside(file, address)
        found = self._found[key]
        if placeholders.is_named_as_one(name) or "defaultuserpic" in node.classes:
            node.address = address
        elif not found:
            node.address = address
            self.missing.add(node)
        elif self._could_be_a_face(found):
            node.address, node.picture = address, found

    def _inside(self, part: Part, address: str, name: str) -> Source | None:
        content = b""
        if address.startswith("data:"):
            kind, _, payload = address.partition(",")
            content = unquote_to_bytes(payload)
            with suppress(ValueError):
                content = base64.b64decode(content + b"==") if "base64" in kind else content
        elif packed := self._packed(part, address):
            content = packed.content
        if content and len(self._found) > limits.FILES:
            raise limits.unpacks_too_large(self.source.name)
        name = name or f"picture-{len(self._found) + 1}"
        return self.context.keep(self.source, name, content) if content else None

    def _packed(self, part: Part, address: str) -> Part | None:
        with suppress(ValueError):
            for whole in (address, urljoin(part.address, address)) if self.saved.parts else ():
                for form in (whole, unquote(whole), whole.replace(" ", "%20")):
                    if form in self.saved.parts:
                        return self.saved.parts[form]
        return None

    def _beside(self, file: Source, address: str) -> Source | None:
        if _OUTSIDE.match(address):
            return None
        forms = (address.replace("\\", "/"), unquote(address), _path(address))
        for form in forms:
            if found := self.context.beside(file, form):
                return found
        path = PurePosixPath(_path(address))
        alike = self._by_file_name.get(path.name.casefold(), [])
        if len(alike) != 1 or ".." in path.parts:
            return None
        # Another page's folder has the same file names, for other faces.
        folder = PurePosixPath(alike[0].name).parent.name
        return None if _FOLDER.fullmatch(folder) and folder != path.parent.name else alike[0]

    def _could_be_a_face(self, picture: Source) -> bool:
        """A damaged picture counts as a possible portrait, so that it gets its warning later."""
        if picture not in self._shapes:
            self._shapes[picture] = normalize.is_picture(picture)
            formats = ("JPEG", "PNG", "GIF", "WEBP", "BMP")
            # Pillow's decoders raise many kinds for a damaged file.
            with suppress(Exception), Image.open(picture.path, formats=formats) as image:
                short, long = sorted(image.size)
                self._shapes[picture] = short >= _SMALLEST_PORTRAIT and long <= 2 * short
        return self._shapes[picture]

    def _claim_folder(self) -> None:
        page = PurePosixPath(self.source.name)
        for other in self.context.sources:
            for folder in PurePosixPath(other.name).parents:
                if folder.parent == page.parent and folder != page.parent:
                    usual = _FOLDER.fullmatch(folder.name)
                    named = usual[1] == page.stem if usual else folder.name.startswith(page.stem)
                    used = str(folder) in self._folders
                    if (named and used) or (usual and (named or used)):
                        self.context.claimed.add(other)


def _path(address: str) -> str:
    return unquote(re.split("[?#]", address, maxsplit=1)[0]).replace("\\", "/")
