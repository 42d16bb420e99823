"""The pictures of xlsx and docx files, cropped and turned as they are shown."""

import posixpath
from contextlib import suppress
from io import BytesIO
from xml.etree.ElementTree import Element

from PIL import Image

from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office.package import Package, child
from goodguess.classroom.roster.formats.office.sheets import Sheet
from goodguess.classroom.roster.photos import normalize
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

_EMU = 12_700  # In a point.
_WHOLE = 100_000
_DEGREE = 60_000


class Media:
    def __init__(self, package: Package, context: Context) -> None:
        self.package, self._context = package, context
        self._kept: dict[tuple[object, ...], Source] = {}

    def at(self, part: str) -> Source:
        if (part,) not in self._kept:
            self._kept[part,] = self._keep(part, self.package.picture(part))
        return self._kept[part,]

    def drawn(self, element: Element, links: dict[str, str]) -> Source | None:
        """The picture in a piece of DrawingML."""
        part = links.get(child(element, ".//blip").get("embed", ""))
        if not part:
            return None
        crop = [float(child(element, ".//srcRect").get(side, "0").rstrip("%")) for side in "ltrb"]
        if "%" in "".join(child(element, ".//srcRect").values()):
            crop = [side * 1000 for side in crop]
        turn = round(int(child(element, ".//xfrm").get("rot", 0)) / _DEGREE / 90) % 4 * 90
        if not turn and max(crop) <= 0:
            return self.at(part)
        key = (part, turn, *crop)
        if key not in self._kept:
            self._kept[key] = self.at(part)
            with suppress(BadInput):  # It is reported later, as any damaged photo is.
                self._kept[key] = self._keep(part, _edited(self.at(part), crop, turn))
        return self._kept[key]

    def _keep(self, part: str, content: bytes) -> Source:
        return self._context.keep(self.package.source, posixpath.basename(part), content)


def _edited(source: Source, crop: list[float], turn: int) -> bytes:
    image: Image.Image = Image.open(BytesIO(normalize.prepare(source)))
    left, top, right, bottom = (max(0, side) / _WHOLE for side in crop)
    width, height = image.size
    box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
    if box[2] - box[0] > 1 and box[3] - box[1] > 1:
        image = image.crop(box)
    file = BytesIO()
    image.rotate(-turn, expand=True).save(file, "JPEG", quality=92)
    return file.getvalue()


def float_over(sheet: Sheet, media: Media, part: str) -> None:
    """Add the pictures of a sheet's drawing."""
    links = media.package.links(part)
    for anchor in media.package.elements(part, "twoCellAnchor", "oneCellAnchor", "absoluteAnchor"):
        found = [p for pic in anchor.iter("pic") if (p := media.drawn(pic, links))]
        if anchor.find("grpSp") is not None and len(found) > 1:
            sheet.table.loose += found
        elif found:
            sheet.float_picture(found[0], _span(anchor, "row", "y"), _span(anchor, "col", "x"))


def _span(anchor: Element, line: str, axis: str) -> tuple[int, float, int, float]:
    def corner(name: str) -> tuple[int, float]:
        index, offset = (float(anchor.findtext(f"{name}/{line}{x}") or 0) for x in ("", "Off"))
        return int(index), offset / _EMU

    if anchor.find("to") is not None:
        return (*corner("from"), *corner("to"))
    index, start = corner("from")
    start += float(child(anchor, "pos").get(axis, 0)) / _EMU
    return index, start, index, start + float(child(anchor, "ext").get(f"c{axis}", 0)) / _EMU


def placed_in_cells(media: Media) -> dict[str, Source]:
    """Excel's pictures by a cell's `vm`, and those of WPS by the name in its DISPIMG formula."""
    links = media.package.links("xl/cellimages.xml")
    found = {
        child(image, ".//cNvPr").get("name", ""): picture
        for image in media.package.elements("xl/cellimages.xml", "cellImage")
        if (picture := media.drawn(image, links))
    }
    parts = _rich_values(media.package)
    blocks = {
        (block.tag, block.get("name")): block.findall("bk")
        for block in media.package.elements("xl/metadata.xml", "futureMetadata", "valueMetadata")
    }
    rich = [
        child(bk, ".//rvb").get("i") for bk in blocks.get(("futureMetadata", "XLRICHVALUE"), ())
    ]
    for number, block in enumerate(blocks.get(("valueMetadata", None), ()), 1):
        with suppress(LookupError):
            found[str(number)] = media.at(parts[rich[int(child(block, "rc")["v"])]])
    return found


def _rich_values(package: Package) -> dict[str | None, str]:
    """The part that each rich value shows, by its index. Stocks and the like show none."""
    relations = "xl/richData/richValueRel.xml"
    links = package.links(relations)
    parts = [links.get(rel.get("id", ""), "") for rel in package.elements(relations, "rel")]
    structures = package.elements("xl/richData/rdrichvaluestructure.xml", "s")
    keys = [[key.get("n") for key in structure] for structure in structures]
    found: dict[str | None, str] = {}
    for index, value in enumerate(package.elements("xl/richData/rdrichvalue.xml", "rv")):
        with suppress(LookupError, ValueError):
            at = keys[int(value.get("s", 0))].index("_rvRel:LocalImageIdentifier")
            found[str(index)] = parts[int(value.findall("v")[at].text or "")]
    return found
