"""What a laptop's server and a school's have in common."""

import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from goodguess.web.shared.connection import IDLE_SECONDS, Connection

DEFAULT_PORT = 8765
FINISH_SECONDS = 5
OPEN_FILES = 10_240  # The most that macOS allows.
UVICORN_OPTIONS: dict[str, Any] = {
    "loop": "asyncio" if sys.platform == "win32" else "uvloop",
    "http": Connection,
    "ws": "none",
    "lifespan": "off",
    "server_header": False,
    "access_log": False,
    "log_config": None,
    "log_level": "error",
    "timeout_keep_alive": IDLE_SECONDS,
    "timeout_graceful_shutdown": FINISH_SECONDS,
}


def bind(host: str, ports: Iterable[int]) -> socket.socket:
    """Listen on the first of the ports that is free, or raise the last one's error."""
    *earlier, last = ports
    for port in earlier:
        with suppress(OSError):
            return bind(host, [port])
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listening = socket.create_server((host, last), family=family)
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def allow_many_connections() -> None:
    """Each is an open file, and a Mac starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))
