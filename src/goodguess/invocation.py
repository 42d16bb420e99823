"""How this user starts Goodguess, for messages that name a command."""

import os
import sys

# Set by `./start` and by `python -m goodguess`, whose users may have no `goodguess` command.
VARIABLE = "GOODGUESS_COMMAND"


def command() -> str:
    if getattr(sys, "frozen", False):
        return f'"{sys.executable}"'
    return os.environ.get(VARIABLE, "goodguess")
