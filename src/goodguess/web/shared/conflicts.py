"""Keeping a form from saving over a change that its page never showed.

The form has a hidden field `seen`, which holds the `version` of what it showed. If that is out of
date, the error says what is stored now and forms.js renews the field, so saving again replaces it.
"""

import hashlib
import json

from goodguess.text import BadInput, Message


class Conflict(BadInput):
    def __init__(self, words: Message, seen: str) -> None:
        super().__init__(words)
        self.seen = seen


def version(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def check(seen: str, before: object, after: object, words: object) -> None:
    """Call inside `writing()`, which then undoes the change. `words` describe `before`."""
    if seen and seen != version(before) and before != after:
        raise Conflict(
            Message(
                "This was changed in another tab or on another device. It is now: {stored}. "
                "Save again to replace that with yours.",
                stored=words,
            ),
            version(before),
        )
