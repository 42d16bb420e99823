"""How much one import may hold. docs/reference/formats.md lists these for users."""

from goodguess.text import BadInput

MB = 1024 * 1024

FILES = 10_000
UPLOAD_BYTES = 2048 * MB
TOTAL_BYTES = 8192 * MB
NESTING = 3
# A zip may unpack to this much, and EXPANSION times its own size more.
FREELY_UNPACKED = 200 * MB
EXPANSION = 20
LIST_BYTES = 20 * MB
XML_BYTES = 150 * MB  # Unpacked, in one xlsx, ods or docx file.
XLS_BYTES = 100 * MB
ROWS = 20_000
COLUMNS = 1_000
CELLS = 1_000_000
STUDENTS = 5_000
FIELD_LENGTH = 200
PDF_PAGES = 500
PDF_CHARACTERS = 300_000
PDF_OBJECTS_A_PAGE = 50_000
PDF_PICTURES_A_PAGE = 500
# A web page may have its photos inside it.
PAGE_BYTES = 50 * MB
PAGE_ELEMENTS = 150_000
PAGE_DEPTH = 250

PHOTO_BYTES = 100 * MB
PIXELS = 50_000_000
# An ordinary JPEG is decoded at an eighth of its size, so it can be far larger.
JPEG_PIXELS = 250_000_000

# A worker that needs more than this is stopped.
SECONDS_A_STEP = 30
WORKER_BYTES = 700 * MB


def too_many_cells(file: str) -> BadInput:
    return BadInput(
        "{file} is too large for a class list: the limits are {rows} rows, {columns} columns and "
        "{cells} cells.",
        file=file,
        rows=ROWS,
        columns=COLUMNS,
        cells=CELLS,
    )


def too_large(file: str, limit: int) -> BadInput:
    return BadInput(
        "{file} is larger than {limit} MB, which is the limit.", file=file, limit=limit // MB
    )


def too_many_students(file: str) -> BadInput:
    return BadInput(
        "{file} has more than {limit} students, which is the limit.",
        file=file,
        limit=STUDENTS,
    )


def unpacks_too_large(file: str) -> BadInput:
    return BadInput(
        "{file} unpacks to far more than a class’s list and photos would. It was not opened.",
        file=file,
    )
