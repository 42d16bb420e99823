"""What the replies so far leave, and what best play from there costs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from goodguess import first_use
from goodguess.bulls import book, estimates
from goodguess.bulls.codes import codes_of
from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Reply, Rules
from goodguess.bulls.watching import Stopped, Watch, never_stop
from goodguess.text import BadInput, Message

if TYPE_CHECKING:
    from goodguess.bulls.search import Search
    from goodguess.bulls.small_search import SmallSearch

T = TypeVar("T")


class Contradiction(BadInput):
    """No secret fits. `suspects` are the indexes of the turns that alone could be to blame."""

    suspects: tuple[int, ...] = ()


@dataclass(frozen=True)
class Plan:
    """A guess, and the mean number of guesses from here with it, the winning one included."""

    guess: str
    expected: float
    exact: bool


class Position:
    def __init__(self, rules: Rules, turns: Sequence[Turn] = ()) -> None:
        self.rules, self.codes = rules, codes_of(rules)
        self.secrets = self.codes.fitting(turns)
        if not len(self.secrets):
            raise _contradiction(rules, turns)
        # Without the turns that add nothing, more positions are in the book and more are symmetric.
        self.turns = list(dict.fromkeys(turns))
        for turn in reversed(self.turns if book.DEPTH < len(self.turns) <= 6 else []):
            others = [other for other in self.turns if other != turn]
            if len(self.codes.fitting(others)) == len(self.secrets):
                self.turns = others
        self._history = [self.codes.index(turn.guess) for turn in self.turns]

    def __len__(self) -> int:
        return len(self.secrets)

    def __contains__(self, code: str) -> bool:
        return self.codes.index(code) in self.secrets

    def split(self, guess: str) -> dict[Reply, int]:
        """How many secrets give each reply, the win first."""
        parts = self.codes.split(self.codes.index(guess), self.secrets)
        return {reply: len(part) for reply, part in parts.items()}

    def best(self, watch: Watch = never_stop) -> Plan:
        if len(self) <= 2:
            return Plan(self.codes.text(self.secrets[0]), (len(self) + 1) / 2, True)
        if entry := book.look_up(self.rules, self.turns):
            return Plan(entry[0], entry[1] / len(self), True)

        def work(search: "Search | SmallSearch") -> Plan | None:
            try:
                best, exact = search.best(self.secrets, self._history), True
            except Stopped:
                if not search.best_so_far:
                    raise
                best, exact = search.best_so_far, False
            return Plan(self.codes.text(best.guess), best.total / len(self), exact)

        found = self._search(work, watch)
        return found or self.estimate(self.codes.text(estimates.guess(self.codes, self.secrets)))

    def after(self, guess: str, watch: Watch = never_stop) -> Plan:
        """With this guess, and best play after it."""
        parts = {
            reply: n for reply, n in self.split(guess).items() if reply.bulls < self.rules.length
        }
        totals = [
            2 * size - 1
            if size <= 2
            else (book.look_up(self.rules, [*self.turns, Turn(guess, reply)]) or ("", 0))[1]
            for reply, size in parts.items()
        ]
        if all(totals):
            return Plan(guess, 1 + sum(totals) / len(self), True)
        code = self.codes.index(guess)
        total = self._search(lambda search: search.total(self.secrets, self._history, code), watch)
        return Plan(guess, total / len(self), True) if total else self.estimate(guess)

    def best_that_could_win(self, watch: Watch = never_stop) -> Plan | None:
        best = self._search(lambda search: search.best_inside(self.secrets, self._history), watch)
        return Plan(self.codes.text(best.guess), best.total / len(self), True) if best else None

    def estimate(self, guess: str) -> Plan:
        return Plan(
            guess,
            estimates.total(self.codes, self.secrets, self.codes.index(guess)) / len(self),
            False,
        )

    def _search(self, work: Callable[["Search | SmallSearch"], T], watch: Watch) -> T | None:
        """None where the position is too large, or the watcher or a hurry ended the search."""
        # These load Numba, which the book does not need.
        from goodguess.bulls.search import Search
        from goodguess.bulls.small_search import SmallSearch

        def compiled() -> T | None:
            if search := Search.of(self.codes, self.secrets, watch):
                with suppress(Stopped), search:
                    return work(search)
            return None

        return first_use.soonest(
            compiled, lambda tick: work(SmallSearch(self.codes, self.secrets, tick)), lambda: None
        )


def _contradiction(rules: Rules, turns: Sequence[Turn]) -> Contradiction:
    codes = codes_of(rules)
    suspects = tuple(
        n for n in range(len(turns)) if len(codes.fitting([*turns[:n], *turns[n + 1 :]]))
    )
    named = [f"{turns[n].guess}={turns[n].reply}" for n in suspects or range(len(turns))]
    if len(suspects) == 1:
        words = Message(
            "No secret fits these replies. This one may be wrong: {turns}.", turns=named
        )
    elif suspects:
        words = Message(
            "No secret fits these replies. One of these may be wrong: {turns}.", turns=named
        )
    else:
        words = Message(
            "No secret fits these replies. At least two of them are wrong: {turns}.", turns=named
        )
    error = Contradiction(words)
    error.suspects = suspects
    return error
