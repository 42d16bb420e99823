"""What a reader may use besides its own file. Nothing here leads outside the import."""

import hashlib
import posixpath
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files import encoding_question, scratch
from goodguess.classroom.roster.types import Question, Source
from goodguess.encoding import decode


@dataclass
class Context:
    scratch: Path
    sources: list[Source]
    encoding: str = ""  # The teacher's choice, if any.
    # Files that belong to another, as a saved page's do. They are not lists or loose photos.
    claimed: set[Source] = field(default_factory=set)
    unpacked: int = 0
    questions: list[Question] = field(default_factory=list)
    # Says that the work goes on, so that a long file is not taken for one that hangs.
    tick: Callable[[], None] = lambda: None

    def text(self, source: Source) -> tuple[str, str]:
        """A file's text and its encoding."""
        if source.path.stat().st_size > limits.LIST_BYTES:
            raise limits.too_large(source.name, limits.LIST_BYTES)
        return self.decode(source.path.read_bytes(), source)

    def decode(self, data: bytes, source: Source) -> tuple[str, str]:
        """The same for bytes that came out of a file."""
        decoded = decode(data, self.encoding, source.name)
        self.questions += encoding_question.about(data, decoded, source.name)
        return decoded.text, decoded.encoding

    def keep(self, within: Source, name: str, content: bytes) -> Source:
        """A picture that was inside another file. The same bytes always get the same path."""
        self.count(within, len(content))
        self.tick()
        path = self.scratch / f"inner-{hashlib.sha256(content).hexdigest()}"
        if not path.exists():
            scratch.write(path, content)
        return Source(f"{within.name}/{name}", path)

    def count(self, within: Source, size: int) -> None:
        """Note bytes that are unpacked, and refuse once they are too many."""
        self.unpacked += size
        if self.unpacked > limits.TOTAL_BYTES:
            raise limits.unpacks_too_large(within.name)

    def beside(self, source: Source, relative: str) -> Source | None:
        """The file of this import that a path leads to, from `source`'s folder."""
        joined = posixpath.join(posixpath.dirname(source.name), relative.replace("\\", "/"))
        return self._by_name.get(_comparable(posixpath.normpath(joined)))

    @cached_property
    def _by_name(self) -> dict[str, Source]:
        return {_comparable(source.name): source for source in self.sources}


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
