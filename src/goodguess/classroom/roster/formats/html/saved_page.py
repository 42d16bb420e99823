"""Recognising a saved page, and unpacking the files that come with it in an MHTML archive."""

import codecs
import email
import re
from contextlib import suppress
from dataclasses import dataclass, field

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

_HEAD = 64 * 1024
_PREAMBLE = re.compile(r"(?:\s|<\?[^>]*>|<!--.*?(?:-->|\Z))*+", re.DOTALL)
_OPENING = re.compile(
    r"<(!doctype\s+html|html|head|body|meta|title|link|style|script|table|frameset)[\s>/]", re.I
)
_STRUCTURE = re.compile(r"<(table|tr|li|div|p|figure)[\s>]", re.IGNORECASE)
_ARCHIVE = re.compile(r"(?im)^content-type:\s*multipart/related")


@dataclass
class Part:
    content: bytes
    address: str = ""


@dataclass
class Saved:
    page: Part
    parts: dict[str, Part] = field(default_factory=dict)  # By address.


def is_page(source: Source) -> bool:
    text = _PREAMBLE.sub("", source.ascii_head(_HEAD), count=1)
    if re.search(r"<(\w+:)?Workbook\s+xmlns", text) and not _OPENING.match(text):
        return False
    # A list of names may hold markup as text, but does not begin with it and then go on in it.
    blocks = _STRUCTURE.findall(text)
    opens = _OPENING.match(text)
    whole = opens and opens[1].lower().startswith(("!", "html", "head", "body", "meta", "table"))
    fragment = text.startswith("<") and len(blocks) > 1
    titled = re.match(r"(?i)[^<\n]{0,200}\s*<table[^<>]*>\s*<t", text)
    return bool(whole or fragment or titled) or _is_archive(source)


def unpack(source: Source) -> Saved:
    if source.path.stat().st_size > limits.PAGE_BYTES:
        raise limits.too_large(source.name, limits.PAGE_BYTES)
    data = source.path.read_bytes()
    if not _is_archive(source):
        return Saved(Part(data))
    if data.count(b"\n--") > limits.FILES or data.count(b"\n") > limits.PAGE_BYTES // 40:
        raise limits.unpacks_too_large(source.name)
    pages, parts = [], {}
    with suppress(RecursionError, ValueError):
        for item in email.message_from_bytes(data.removeprefix(codecs.BOM_UTF8)).walk():
            if isinstance(content := item.get_payload(decode=True), bytes):
                address = "".join(str(item.get("Content-Location", "")).splitlines()).strip()
                part = Part(content, address)
                parts[address] = parts[f"cid:{str(item.get('Content-ID')).strip('<> ')}"] = part
                pages += [part] if item.get_content_type() == "text/html" else []
    if not pages:
        raise BadInput("{file} is a damaged web archive. Save the page again.", file=source.name)
    return Saved(pages[0], parts)


def _is_archive(source: Source) -> bool:
    text = source.ascii_head()
    return bool(re.match(r"[\w-]+:", text) and _ARCHIVE.search(text))
