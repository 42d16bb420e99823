"""Pictures that stand in for a photo that the school does not have."""

import hashlib
import re
from collections import Counter
from pathlib import PurePosixPath

from goodguess.classroom.roster.types import Source

_NAME = re.compile(
    r"(?<![a-z])(no[-_ ]?(photo|image|img|pic|picture|avatar|foto)|default|silhouette|placeholder"
    r"|(photo|image)[-_ ]?(not[-_ ]?|un)available|missing|anonymous|generic|spacer)(?![a-z])"
    r"|^(blank|unknown|none|avatar-50)(\.\w+)?$|default(user|avatar|photo)|暂无|无照片"
)


def is_named_as_one(path: str) -> bool:
    name = re.sub("(?<=[a-z])(?=[A-Z])", "-", PurePosixPath(path).name)
    return bool(_NAME.search(name.lower()))


def among(owned: list[tuple[str, Source]]) -> set[Source]:
    """Of (owner, picture) pairs, the pictures named as placeholders or shared by several owners."""
    digests = {picture: _digest(picture) for picture in {picture for _, picture in owned}}
    owners = Counter(digest for _, digest in {(who, digests[picture]) for who, picture in owned})
    return {p for p, digest in digests.items() if owners[digest] > 1 or is_named_as_one(p.name)}


def _digest(picture: Source) -> bytes:
    with picture.path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
