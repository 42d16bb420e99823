"""From a page's bytes to its markup, and the files packed with it in an MHTML archive."""

import codecs
import email
import re
from contextlib import suppress
from dataclasses import dataclass, field

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files import decoding
from goodguess.classroom.roster.files.plausibility import plausibility
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

_HEAD = 64 * 1024
_PREAMBLE = re.compile(r"(?:[\s\ufeff]|<\?[^>]*>|<!--.*?(?:-->|\Z))*+", re.DOTALL)
_OPENING = re.compile(
    r"<(!doctype\s+html|html|head|body|meta|title|link|style|script|table|frameset)[\s>/]", re.I
)
_STRUCTURE = re.compile(r"<(table|tr|li|div|p|figure)[\s>]", re.IGNORECASE)
_ARCHIVE = re.compile(r"(?im)^content-type:\s*multipart/related")
_CHARSET = re.compile(rb"""<(?:meta|\?xml)[^<>]{0,200}(?:charset|encoding)=["' ]*([\w-]+)""", re.I)
# Browsers read each of these as the wider encoding that grew out of it.
_WIDER = {
    **dict.fromkeys(("gb2312", "gbk"), "gb18030"),
    **dict.fromkeys(("ascii", "iso8859-1"), "cp1252"),
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "iso8859-9": "cp1254",
}
# How much more like names another encoding must read, to overrule the declared one.
_TRUST = 0.3


@dataclass
class Part:
    content: bytes
    address: str = ""
    charset: str = ""


@dataclass
class Saved:
    page: Part
    parts: dict[str, Part] = field(default_factory=dict)  # By address.


def is_page(source: Source) -> bool:
    head = source.head(_HEAD)
    text = head.decode(decoding.wide_encoding(head) or "utf-8", "ignore")
    text = _PREAMBLE.sub("", text, count=1)
    if re.search(r"<(\w+:)?Workbook\s+xmlns", text) and not _OPENING.match(text):
        return False
    # A list of names may hold markup as text, but does not begin with it and then go on in it.
    blocks = _STRUCTURE.findall(text)
    opens = _OPENING.match(text)
    whole = opens and opens[1].lower().startswith(("!", "html", "head", "body", "meta", "table"))
    fragment = text.startswith("<") and len(blocks) > 1
    titled = re.match(r"(?i)[^<\n]{0,200}\s*<table[^<>]*>\s*<t", text)
    return bool(whole or fragment or titled) or _is_archive(head)


def unpack(source: Source) -> Saved:
    if source.path.stat().st_size > limits.PAGE_BYTES:
        raise limits.too_large(source.name, limits.PAGE_BYTES)
    data = source.path.read_bytes()
    if not _is_archive(data[:_HEAD]):
        return Saved(Part(data))
    if data.count(b"\n--") > limits.FILES or data.count(b"\n") > limits.PAGE_BYTES // 40:
        raise limits.unpacks_too_large(source.name)
    pages, parts = [], {}
    with suppress(RecursionError, ValueError):
        for item in email.message_from_bytes(data.removeprefix(codecs.BOM_UTF8)).walk():
            if isinstance(content := item.get_payload(decode=True), bytes):
                address = "".join(str(item.get("Content-Location", "")).splitlines()).strip()
                part = Part(content, address, item.get_content_charset(""))
                parts[address] = parts[f"cid:{str(item.get('Content-ID')).strip('<> ')}"] = part
                pages += [part] if item.get_content_type() == "text/html" else []
    if not pages:
        raise BadInput("{file} is a damaged web archive. Save the page again.", file=source.name)
    return Saved(pages[0], parts)


def markup(part: Part, name: str, chosen: str) -> tuple[str, str]:
    """The text and its encoding. What a page declares is only a hint, as it is often wrong."""
    data = part.content
    if chosen or decoding.wide_encoding(data):
        return decoding.decode(data, name, chosen)
    runs = re.sub(rb"[<>]", b"\n", data) if not data.isascii() else b""
    sample = b"\n".join(run for run in runs.split(b"\n", 200_000)[:-1] if not run.isascii())
    text = sample.decode("utf-8", "replace")
    if text.count("\ufffd") <= len(re.findall("[^\0-\x7f]", text)) / 10:
        return data.decode("utf-8-sig", "replace"), "utf-8"
    encoding = decoding.likeliest_encoding(sample)
    found = _CHARSET.search(data[:_HEAD])
    with suppress(LookupError, ValueError):
        declared = codecs.lookup(part.charset or (found[1].decode() if found else "")).name
        declared = _WIDER.get(declared, declared)
        theirs = plausibility(sample.decode(declared)[:4000], declared)
        if theirs + _TRUST >= plausibility(sample.decode(encoding, "replace")[:4000], encoding):
            encoding = declared
    return data.decode(encoding, "replace"), encoding


def _is_archive(head: bytes) -> bool:
    text = head[:4096].decode("utf-8-sig", "ignore")
    return bool(re.match(r"[\w-]+:", text) and _ARCHIVE.search(text))
