"""What the pages know of the server process that runs them, and may ask of it."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from goodguess.web.desktop.models import Access


@dataclass
class StudentPorts:
    """Both are 0 while students are not served."""

    http: int = 0
    https: int = 0
    problem: str = ""


@dataclass
class Run:
    lan: bool = False
    """`--lan`, which lasts for this run. The switch in the settings is `Access.lan`."""
    public_url: str = ""
    """The origin of an HTTPS proxy in front."""
    port: int = 0
    https_port: int = 0
    fingerprint: str = ""
    """Of the certificate that phones are shown."""
    key: str = field(default_factory=lambda: secrets.token_hex(16))
    """The secret in the printed link."""
    problem: str = ""
    """Why the network is not served, though it was asked for."""
    stopping: threading.Event = field(default_factory=threading.Event)
    follow_switch: Callable[[], None] = lambda: None
    """Returns once the server listens where it now should."""
    students: StudentPorts = field(default_factory=StudentPorts)
    serve_students: Callable[[], None] = lambda: None
    """Returns once the students' ports are open. They close when nothing needs them."""

    def on_network(self) -> bool:
        return self.lan or Access.current().lan

    def reachable(self) -> bool:
        """Whether other devices can get here, directly or through a proxy."""
        return bool(self.public_url) or self.on_network()


run = Run()
