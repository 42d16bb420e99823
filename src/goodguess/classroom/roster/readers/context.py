"""What a reader may use besides its own file."""

from dataclasses import dataclass
from pathlib import Path

from goodguess.classroom.roster import decoding, limits
from goodguess.classroom.roster.model import Source


@dataclass
class Context:
    scratch: Path
    encoding: str = ""  # The teacher's choice, if any.

    def text(self, source: Source) -> tuple[str, str]:
        """A file's text and its encoding."""
        if source.path.stat().st_size > limits.LIST_BYTES:
            raise limits.too_large(source.name, limits.LIST_BYTES)
        return decoding.decode(source.path.read_bytes(), source.name, self.encoding)
