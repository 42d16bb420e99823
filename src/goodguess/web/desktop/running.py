"""What the pages know of the server that runs them, and may ask of it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from goodguess.web.desktop.state import State


@dataclass
class Run:
    lan: bool = False
    """`--lan`, which lasts for this run. The switch in the settings is in `State`."""
    public_url: str = ""
    """The origin of an HTTPS proxy in front."""
    port: int = 0
    problem: str = ""
    """Why the network is not served, though it was asked for."""
    stopping: threading.Event = field(default_factory=threading.Event)
    follow_switch: Callable[[], None] = lambda: None
    """Returns once the server listens where it now should."""

    def on_network(self, state: State) -> bool:
        return self.lan or state.lan

    def reachable(self, state: State) -> bool:
        """Whether other devices can get here, directly or through a proxy."""
        return self.on_network(state) or bool(self.public_url)

    def guarded(self, state: State) -> bool:
        return self.reachable(state) or bool(state.passphrase) or bool(state.damage)


run = Run()
