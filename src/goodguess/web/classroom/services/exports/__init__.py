"""The files that a class can be written to. Each module builds one format."""

from collections.abc import Callable
from dataclasses import dataclass

from goodguess.text import BadInput
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services.exports import roster


@dataclass(frozen=True)
class Format:
    suffix: str
    build: Callable[[Course], bytes]


FORMATS = {"roster": Format(".zip", roster.build)}


def find(kind: str) -> Format:
    if kind not in FORMATS:
        raise BadInput(
            "There is no format called {name}. There are: {known}.", name=kind, known=list(FORMATS)
        )
    return FORMATS[kind]
