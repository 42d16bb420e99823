"""The judgement of one guess. It needs no NumPy, so the server can read a stored one."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from goodguess.bulls.rules import Reply


@dataclass(frozen=True)
class Verdict:
    """`loss` is in guesses against the best move, and `luck` against this move's own mean."""

    guess: str
    reply: Reply
    before: int
    after: int
    best: str
    loss: float
    luck: float
    exact: bool
    split: dict[Reply, int]
    best_split: dict[Reply, int]
    # The game was judged before the engine was compiled, and is worth judging again.
    provisional: bool = False

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {
            "reply": str(self.reply),
            # Pairs, since a database need not keep the order of an object's keys.
            "split": [[str(reply), n] for reply, n in self.split.items()],
            "best_split": [[str(reply), n] for reply, n in self.best_split.items()],
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        fields: dict[str, Any] = stored | {"reply": _reply(stored["reply"])}
        for name in ("split", "best_split"):
            fields[name] = {_reply(reply): n for reply, n in stored[name]}
        return cls(**fields)


def _reply(text: str) -> Reply:
    return Reply(int(text[0]), int(text[2]))
