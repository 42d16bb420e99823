"""The best guess and why, and what each guess of a game cost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goodguess import first_use
from goodguess.bulls.game import Turn
from goodguess.bulls.position import Plan, Position
from goodguess.bulls.rules import Reply, Rules, score
from goodguess.bulls.verdicts import Verdict
from goodguess.bulls.watching import Watch, never_stop
from goodguess.text import BadInput, Message

# Up to so many secrets, it is quick to find what a guess that cannot win saves.
_COMPARED_UP_TO = 100


@dataclass(frozen=True)
class Advice:
    remaining: int
    guess: str
    expected: float
    exact: bool
    could_win: bool
    split: dict[Reply, int]
    reason: Message


def advise(rules: Rules, turns: Sequence[Turn], watch: Watch = never_stop) -> Advice:
    position = Position(rules, turns)
    if won := next((turn.guess for turn in turns if turn.reply.bulls == rules.length), None):
        return Advice(
            1,
            won,
            0.0,
            True,
            True,
            position.split(won),
            Message("{guess} has already won.", guess=won),
        )
    plan = position.best(watch)
    split, reason = position.split(plan.guess), _reason(position, plan, watch)
    return Advice(
        len(position), plan.guess, plan.expected, plan.exact, plan.guess in position, split, reason
    )


def review(
    rules: Rules, secret: str, guesses: Sequence[str], watch: Watch = never_stop
) -> list[Verdict]:
    if secret in guesses[:-1]:
        raise BadInput(
            "The game ended with guess {n}, {guess}, but more follow.",
            n=guesses.index(secret) + 1,
            guess=secret,
        )
    turns = [Turn(guess, score(secret, guess)) for guess in guesses]
    verdicts: list[Verdict] = []
    # Late moves are quick to judge, so they go first and a time limit cuts short the fewest.
    later = Plan(secret, 0.0, True) if secret in guesses else Position(rules, turns).best(watch)
    for index in reversed(range(len(turns))):
        (guess, reply), position = turns[index], Position(rules, turns[:index])
        best = position.best(watch)
        played = best if best.guess == guess else position.after(guess, watch)
        # An estimate can be compared only with another.
        exact = best.exact and played.exact
        mine, theirs = (played, best) if exact else map(position.estimate, (guess, best.guess))
        loss, split = max(0.0, round(mine.expected - theirs.expected, 12)), position.split(guess)
        luck = round(played.expected - 1 - later.expected, 12) + 0.0
        verdicts.append(
            Verdict(
                guess,
                reply,
                len(position),
                split[reply],
                best.guess,
                loss,
                luck,
                exact and later.exact,
                split,
                position.split(best.guess),
            )
        )
        later = best
    return [replace(each, provisional=first_use.has_estimated()) for each in reversed(verdicts)]


def _reason(position: Position, plan: Plan, watch: Watch) -> Message:
    if len(position) == 1:
        return Message("Only {guess} fits every reply.", guess=plan.guess)
    if len(position) == 2:
        other = position.codes.text(position.secrets[1])
        return Message(
            "Only {guess} and {other} fit, and either is as good a guess.",
            guess=plan.guess,
            other=other,
        )
    split = position.split(plan.guess)
    words = {
        "guess": plan.guess,
        "n": len(position),
        "parts": len(split),
        "largest": max(split.values()),
    }
    if plan.guess in position:
        effect = Message(
            "{guess} could be the answer, and splits the {n} secrets that fit into {parts} "
            "groups of at most {largest}.",
            **words,
        )
    else:
        effect = Message(
            "{guess} cannot be the answer, but splits the {n} secrets that fit into {parts} "
            "groups of at most {largest}.",
            **words,
        )
    expected = round(plan.expected, 2)
    if not plan.exact:
        then = Message(
            "It is the best that was found, and takes about {n} guesses from here.", n=expected
        )
    elif plan.guess in position:
        then = Message(
            "No guess does better than its {n} guesses from here, on average.", n=expected
        )
    elif len(position) <= _COMPARED_UP_TO and (rival := position.best_that_could_win(watch)):
        then = Message(
            "That takes {n} guesses from here on average, {saving} fewer than {rival}, the best "
            "that could win at once.",
            n=expected,
            saving=round(rival.expected - plan.expected, 3),
            rival=rival.guess,
        )
    else:
        then = Message(
            "That takes {n} guesses from here on average, fewer than any guess that could win "
            "at once.",
            n=expected,
        )
    return Message("{first} {then}", first=effect, then=then)
