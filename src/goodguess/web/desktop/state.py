"""`access.json`: the switch, the passphrase, the devices and the codes.

It is kept out of the database, so that no backup carries it and the guard stands when the database
is damaged. Commands change it while the server runs. It holds only hashes of secrets.
"""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from goodguess import home
from goodguess.text import BadInput, Message, cause_of

T = TypeVar("T", "Device", "Code")


@dataclass(frozen=True)
class Device:
    name: str
    address: str
    owner: bool
    """It knew the passphrase or started Goodguess, so it may change who is let in."""
    since: int
    until: int


@dataclass(frozen=True)
class Code:
    owner: bool
    until: int


@dataclass
class State:
    lan: bool = False
    passphrase: str = ""
    devices: dict[str, Device] = field(default_factory=dict)
    codes: dict[str, Code] = field(default_factory=dict)
    damage: Message | None = None
    """Set when the file cannot be read. Nobody is then let in."""


_turn = threading.RLock()
_seen: tuple[object, State] = (None, State())


def path() -> Path:
    return home.folder() / "access.json"


def current() -> State:
    """The state as it stands, not to be changed. As a rule this costs one `stat`."""
    global _seen
    file = path()
    try:
        facts = file.stat()
    except FileNotFoundError:
        return State()
    except OSError:
        return _read(file)
    # A USB stick keeps coarse times, so nothing is believed for more than a second.
    stamp = (file, facts.st_ino, facts.st_mtime_ns, facts.st_size, int(time.monotonic()))
    with _turn:
        if _seen[0] != stamp:
            _seen = (stamp, _read(file))
        return _seen[1]


@contextmanager
def changing(*, mend: bool = False) -> Iterator[State]:
    """Gives the state to change, and stores it. `mend` starts afresh if the file is unreadable."""
    global _seen
    file = path()
    try:
        with _turn, FileLock(home.create() / "access.lock", mode=0o600):
            state = _read(file)
            if state.damage and not mend:
                raise BadInput(state.damage)
            state.devices, state.codes = unexpired(state.devices), unexpired(state.codes)
            yield state
            document = asdict(state)
            del document["damage"]
            home.write(file, json.dumps(document, indent=1).encode())
            _seen = (None, state)
    except OSError as error:
        raise BadInput(
            "{path} cannot be written: {cause}.", path=file, cause=cause_of(error)
        ) from error


def unexpired(records: dict[str, T]) -> dict[str, T]:
    now = time.time()
    return {key: record for key, record in records.items() if record.until > now}


def _read(file: Path) -> State:
    try:
        document = json.loads(file.read_bytes())
        return State(
            _typed(document["lan"], bool),
            _typed(document["passphrase"], str),
            _records(document["devices"], Device),
            _records(document["codes"], Code),
        )
    except (FileNotFoundError, NotADirectoryError):
        return State()
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return State(
            damage=Message(
                "The file access.json in the data folder cannot be read, so nobody is let in. "
                "Run “goodguess passphrase”, or delete that file. No class or game is lost by that."
            )
        )


def _records(stored: object, kind: type[T]) -> dict[str, T]:
    return {
        key: kind(*(_typed(record[part.name], part.type) for part in fields(kind)))
        for key, record in _typed(stored, dict).items()
    }


def _typed(value: object, kind: object) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value
