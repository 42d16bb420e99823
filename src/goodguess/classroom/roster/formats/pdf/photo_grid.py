"""Which caption is whose, in a PDF that shows a grid of photos."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import median

from goodguess.classroom.roster.formats import cards
from goodguess.classroom.roster.formats.pdf import caption_lines, furniture
from goodguess.classroom.roster.formats.pdf.shapes import Frame, Line, Page, Piece, phrases
from goodguess.classroom.roster.tables import cell_types
from goodguess.classroom.roster.types import Source, Table

# In sizes of the font: how far a caption may be from its photo, and its lines from each other.
_REACH = 4.5
_LEADING = 1.0


class _Side(Enum):
    BELOW = auto()
    ABOVE = auto()
    RIGHT = auto()
    LEFT = auto()


@dataclass
class _Caption:
    page: int
    pieces: list[Piece]
    frame: Frame | None = None
    gap: float = 0


def table(source: Source, pages: list[Page]) -> Table | None:
    """None where the pictures have no names by them."""
    texts = [_pieces(page) for page in pages]
    sides = [_captions(pages, texts, side) for side in _Side]
    best, *others = sorted(filter(None, sides), key=lambda s: (-len(s), _gap(s))) or [[]]
    if not best:
        return None
    # One picture among many names is a logo on a list, and no grid.
    named = sum(caption_lines.has_name([piece]) for pieces in texts for piece in pieces)
    if len(best) <= len(pages) and named > 6 * len(best):
        return None
    captions = best + _unframed(texts, best)
    for rival in [other for other in others if _rivals(best, other)]:
        taken = {(caption.page, piece) for caption in captions for piece in caption.pieces}
        captions += [c for c in rival if not any((c.page, p) in taken for p in c.pieces)]
        for caption in captions:
            caption.frame = None
    _add_numbers(texts, captions)
    captions.sort(key=lambda c: (c.page, round(c.pieces[0].y / 30), c.pieces[0].x))
    lines = caption_lines.fields([caption.pieces for caption in captions])
    pictures = [caption.frame.picture if caption.frame else None for caption in captions]
    found = cards.table(source, list(map(cards.Card, lines, pictures)))
    tied = set(found.pictures.values())
    found.loose += [
        f.picture for p in pages for f in p.frames if f.picture and f.picture not in tied
    ]
    return found


def _pieces(page: Page) -> list[Piece]:
    def column(piece: Piece) -> float:
        return min((frame.x for frame in page.frames), key=lambda x: abs(x - piece.x), default=0)

    def apart(a: Piece, b: Piece) -> bool:
        return abs(column(a) - column(b)) > a.height and not any(
            frame.top < a.y < frame.bottom for frame in page.frames
        )

    lines = [line for line in page.lines if not furniture.is_header(line)]
    return [piece for line in lines for piece in phrases(line, apart)]


def _gap(captions: list[_Caption]) -> float:
    return median(caption.gap for caption in captions)


def _rivals(best: list[_Caption], other: list[_Caption]) -> bool:
    """Whether the captions might as well be those on another side."""
    if len(other) == len(best):
        return _gap(other) < 1.2 * _gap(best) + 0.5
    return len(other) >= 0.7 * len(best) and _gap(other) < _gap(best) / 4


def _captions(pages: list[Page], texts: list[list[Piece]], side: _Side) -> list[_Caption]:
    found = []
    for number, (page, pieces) in enumerate(zip(pages, texts, strict=True)):
        near: dict[Frame, list[tuple[float, Piece]]] = {}
        for piece in pieces:
            facing = [(gap, f) for f in page.frames if (gap := _away(f, piece, side)) is not None]
            if facing:
                least = min(gap for gap, _ in facing) + 2 * piece.height
                row = [pair for pair in facing if pair[0] < least]
                gap, frame = min(row, key=lambda pair: pair[1].misalignment(piece))
                near.setdefault(frame, []).append((gap, piece))
        for frame, candidates in near.items():
            gap, first = min(candidates, key=lambda pair: pair[0])
            block = _block(first, [piece for _, piece in candidates])
            # A title runs on over several photos, and a caption does not.
            spans = sum(f.down(frame) > 0 and f.across(first) > f.width / 3 for f in page.frames)
            if gap < _REACH * first.height and spans < 2 and caption_lines.has_name(block):
                found.append(_Caption(number, block, frame, max(0, gap)))
    return found


def _away(frame: Frame, piece: Piece, side: _Side) -> float | None:
    """How far the text is from the frame, if it is on that side."""
    if side in (_Side.BELOW, _Side.ABOVE):
        gap = piece.top - frame.bottom if side is _Side.BELOW else frame.top - piece.bottom
        faces = frame.across(piece) > 0
    else:
        gap = piece.left - frame.right if side is _Side.RIGHT else frame.left - piece.right
        faces = frame.down(piece) > 0
    reach = gap if side is not _Side.LEFT else gap / 3  # Text on the left ends raggedly.
    return reach if faces and gap > -piece.height / 2 else None


def _block(first: Piece, pieces: list[Piece]) -> Line:
    """The lines above and below this one that belong to the same caption."""
    block = [first]
    for piece in sorted(pieces, key=lambda piece: abs(piece.y - first.y)):
        if piece not in block and any(
            piece.down(other) > -_LEADING * max(piece.height, other.height)
            and piece.across(other) > (-piece.height if piece.down(other) > 0 else 0)
            for other in block
        ):
            block.append(piece)
    return sorted(block, key=lambda piece: (round(piece.y), piece.left))


def _unframed(texts: list[list[Piece]], known: list[_Caption]) -> list[_Caption]:
    """The students with no picture: text that is set like the other captions."""
    models = [caption.pieces[0] for caption in known]
    numbered = sum(caption_lines.has_number(c.pieces) for c in known) > len(known) / 2
    found = []
    for number, pieces in enumerate(texts):
        here = [caption for caption in known if caption.page == number]
        taken = {piece for caption in here for piece in caption.pieces}
        start = min((min(c.pieces[0].top, (c.frame or c.pieces[0]).top) for c in here), default=0)
        for piece in pieces:
            if piece in taken:
                continue
            alike = [model for model in models if abs(model.height - piece.height) < 0.2]
            if not alike:
                continue
            block = _block(piece, [other for other in pieces if other not in taken])
            in_row = any(p.down(q) > 0 for c in here for p in c.pieces for q in block)
            in_column = any(model.misalignment(piece) < 2 for model in alike)
            if numbered and caption_lines.has_number(block):
                fits = in_row or in_column
            else:
                fits = in_row or (in_column and not numbered and (not here or piece.top > start))
            if fits and caption_lines.has_name(block):
                taken.update(block)
                found.append(_Caption(number, block))
    return found


def _add_numbers(texts: list[list[Piece]], captions: list[_Caption]) -> None:
    """Where the name is on one side of the photo and the number on the other."""
    taken = {(caption.page, piece) for caption in captions for piece in caption.pieces}
    for caption in captions:
        if (frame := caption.frame) and not caption_lines.has_number(caption.pieces):
            caption.pieces += [
                piece
                for piece in texts[caption.page]
                if frame.left < piece.x < frame.right
                and frame.down(piece) > -1.2 * piece.height
                and (caption.page, piece) not in taken
                and cell_types.is_code(piece.text.split()[-1])
            ]
