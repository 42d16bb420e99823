"""A draft's values as JSON, and back. Only the types listed here can come out."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from goodguess.classroom.roster import types
from goodguess.text import Message

ROSTER_TYPES = {
    name: kind
    for name, kind in vars(types).items()
    if isinstance(kind, type) and kind.__module__ == types.__name__
}


def dumps(value: object) -> bytes:
    return json.dumps(_encoded(value)).encode()


def loads(text: bytes, kinds: Mapping[str, type], folder: Path = Path()) -> Any:
    """`kinds` are the dataclasses and enums by name. A path comes back as that name in `folder`."""

    def decoded(tagged: dict[str, Any]) -> object:
        ((tag, content),) = tagged.items()
        match tag:
            case "dict":
                return dict(content)
            case "tuple":
                return tuple(content)
            case "set":
                return frozenset(content)
            case "path":
                return folder / content
            case "message":
                message = Message(content[0], **content[1])
                message.singular = content[2]
                return message
        return kinds[tag](**content) if is_dataclass(kinds[tag]) else kinds[tag](content)

    return json.loads(text, object_hook=decoded)


def _encoded(value: object) -> object:
    match value:
        case Enum():
            return {type(value).__name__: value.value}
        case list():
            return list(map(_encoded, value))
        case tuple() | set() | frozenset():
            return {"tuple" if isinstance(value, tuple) else "set": list(map(_encoded, value))}
        case dict():
            return {"dict": [[_encoded(key), _encoded(each)] for key, each in value.items()]}
        case Path():
            return {"path": value.name}
        case Message():
            return {"message": [value.kind, _encoded(value.values), value.singular]}
    if is_dataclass(value):
        values = {field.name: getattr(value, field.name) for field in fields(value)}
        return {type(value).__name__: _encoded(values)}
    return value
