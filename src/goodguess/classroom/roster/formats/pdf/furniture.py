"""What is on a PDF's pages but is no part of the list: titles, footers, logos, placeholders."""

import re
from collections import Counter
from dataclasses import replace
from statistics import median

from goodguess.classroom.roster.formats.pdf.shapes import Frame, Line, Page, phrases, text_of
from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.types import Source

_PAGE_NUMBER = re.compile(
    r"(?i)\b(page|seite|p[aá]gina|p[aá]g\.|стр\.|страница):? ?\d{1,3}\b"
    r"|第 ?\d+ ?[页頁]|\d ?(ページ|페이지)"
)
_BARE_PAGE_NUMBER = re.compile(r"[-–— ]*\d{1,3}( ?(/|of) ?\d{1,3})?[-–— ]*|(https?|file)://.*")
NO_PHOTO = re.compile(
    r"(?i)(no|sin|sem|kein|pas de|senza|нет) (photo|image|picture|foto|bild|фото)( available)?"
    r"|(photo|image|picture) (not available|unavailable|missing)|not pictured"
    r"|暂?[无無]照片|写真なし|사진 ?없음"
)


def is_header(line: Line) -> bool:
    cells = [piece.text for piece in phrases(line)]
    return headers.strength(cells) > 1 and not re.search(r"[:：]|\d{4}", text_of(line))


def clear_text(pages: list[Page]) -> None:
    def place(line: Line) -> tuple[int, str]:
        return round(line[0].y), text_of(line)

    times = Counter(place(line) for page in pages for line in page.lines)

    def is_running(line: Line) -> bool:
        repeated = times[place(line)] > max(1, len(pages) / 2)
        heads = is_header(line) or headers.strength([text_of(line)])
        numbered = any(_PAGE_NUMBER.search(piece.text) for piece in phrases(line))
        return bool(
            numbered or _BARE_PAGE_NUMBER.fullmatch(text_of(line)) or (repeated and not heads)
        )

    for page in pages:
        kept = ([p for p in line if not NO_PHOTO.fullmatch(p.text)] for line in page.lines)
        page.lines = list(filter(None, kept))
        for end in (0, -1):
            while page.lines and is_running(page.lines[end]):
                del page.lines[end]


def clear_pictures(pages: list[Page]) -> list[Source]:
    """Keep the frames that are students'. Gives back the others that look like portraits."""
    times = Counter(f.picture.path for page in pages for f in page.frames if f.picture)
    for page in pages:
        page.frames = [
            replace(frame, picture=None)
            if frame.picture and times[frame.picture.path] > 1
            else frame
            for frame in page.frames
            if not _is_behind(frame, page)
        ]
    frames = [frame for page in pages for frame in page.frames]
    # The same picture alone on each page is a logo.
    if len(frames) <= len(pages) and len(times) == 1 and times.total() > 1:
        frames = []
        for page in pages:
            page.frames = []
    if not frames:
        return []
    # Take the commonest size for the portraits'. In a tie, prefer upright, then larger pictures.
    own = [frame for frame in frames if frame.picture] or frames
    sizes = Counter(round(frame.height) for frame in own)
    usual = max(own, key=lambda f: (sizes[round(f.height)], _is_tall(f), f.height))
    odd: list[Frame] = []
    for page in pages:
        alike = [f for f in page.frames if _is_alike(f, usual)]
        kept = [f for f in page.frames if any(f.down(other) > f.height / 2 for other in alike)]
        kept = [f for f in kept if f.height > usual.height / 2]
        odd += [frame for frame in page.frames if frame not in kept]
        page.frames = kept
    return [frame.picture for frame in odd if frame.picture and _is_tall(frame)]


def drop_titles(pages: list[Page]) -> None:
    """Large text above a list, which may read like a name where nothing else marks it out."""
    usual = median([line[0].height for page in pages for line in page.lines] or [0])
    for page in pages:
        while page.lines and len(top := phrases(page.lines[0])) == 1:
            if top[0].height < 1.15 * usual or headers.strength([top[0].text]):
                break
            del page.lines[0]


def _is_tall(frame: Frame) -> bool:
    return frame.width < 0.95 * frame.height


def _is_alike(frame: Frame, usual: Frame) -> bool:
    return min(abs(frame.height / usual.height - 1), abs(frame.width / usual.width - 1)) < 0.15


def _is_behind(frame: Frame, page: Page) -> bool:
    """Whether it is a watermark, with other pictures or lines of text over it."""
    covered = sum(
        any(frame.across(piece) > 0 for piece in line)
        for line in page.lines
        if frame.top < line[0].y < frame.bottom
    )
    return covered > 2 or any(
        min(frame.across(other), frame.down(other)) > 4 and frame.height > 1.5 * other.height
        for other in page.frames
        if other.height > frame.height / 8 and _is_tall(other)
    )
