"""What a review says first: one kind sentence, and the one move worth learning from."""

from collections.abc import Sequence
from typing import NamedTuple

from goodguess.bulls import colours, remarks
from goodguess.bulls.game import Game, Outcome, Turn
from goodguess.bulls.verdicts import Verdict
from goodguess.text import Message

# In guesses. A smaller loss is not worth a lesson, and a smaller gap does not part two players.
SLIGHT = 0.1
_CLOSE = 0.3


class KeyMove(NamedTuple):
    """`better` is a guess to have played instead, where there is one to name."""

    number: int
    words: Message
    is_mistake: bool
    better: str = ""

    @property
    def title(self) -> Message:
        if self.is_mistake:
            return Message("One to learn from: guess {n}", n=self.number)
        return Message("The best moment: guess {n}", n=self.number)


def praise(verdicts: Sequence[Verdict]) -> Message:
    """Something good that is true of the game, however it went."""
    first, last = verdicts[0], verdicts[-1]
    if last.reply.bulls < len(last.guess):
        if last.after == 1:
            return Message("So close: you had ruled out every secret but one.")
        return Message(
            "Good work: you narrowed {before} secrets down to {after}.",
            before=first.before,
            after=last.after,
        )
    loss = sum(verdict.loss for verdict in verdicts)
    if len(verdicts) > 1 and not loss and all(verdict.exact for verdict in verdicts):
        return Message("Perfect play: nobody could have chosen better guesses.")
    if len(verdicts) > 1 and loss < 0.5:
        return Message("Well played: your guesses were close to the very best.")
    return _found(len(verdicts))


def key_move(verdicts: Sequence[Verdict]) -> KeyMove:
    """The guess that cost most. If none cost much, the one that ruled out the largest share.

    The guess that won is never the lesson, however lucky it was.
    """
    misses = [(n, x) for n, x in enumerate(verdicts, 1) if x.reply.bulls < len(x.guess)]
    if costly := [(n, x) for n, x in misses if x.loss >= SLIGHT]:
        n, worst = max(costly, key=lambda pair: round(pair[1].loss, 6))
        turns = [Turn(verdict.guess, verdict.reply) for verdict in verdicts[:n]]
        return KeyMove(n, _why_better(worst, turns), True, worst.best)
    n, best = max(enumerate(verdicts, 1), key=lambda pair: pair[1].before / pair[1].after)
    words = Message(
        "It cut the secrets that fit from {before} to {after}.",
        before=best.before,
        after=best.after,
    )
    return KeyMove(n, words, False)


def easy_praise(game: Game) -> Message:
    if game.outcome is Outcome.WON:
        return _found(len(game.turns))
    known = colours.known(game.secret, [turn.guess for turn in game.turns])
    if found := sum(colour is not colours.Colour.MISS for colour in known.values()):
        return Message("Good work: you had found {n} of its digits.", n=found)
    return Message("Good start: you had ruled out {digits}.", digits=sorted(known))


def easy_key_move(game: Game) -> KeyMove:
    """The first guess that overlooked a colour. If none did, the one that placed most digits."""
    guesses = [turn.guess for turn in game.turns]
    for n, guess in enumerate(guesses):
        if words := colours.overlooked(game.secret, guesses[:n], guess):
            return KeyMove(n + 1, words, True)
    bulls = [0, *(turn.reply.bulls for turn in game.turns)]
    n = max(range(1, len(bulls)), key=lambda n: bulls[n] - bulls[n - 1])
    return KeyMove(n, Message("Like all of your guesses, it fitted every colour so far."), False)


def compare(names: Sequence[object], sides: Sequence[Sequence[Verdict]]) -> Message:
    """Who had the skill in a duel, and who the luck. Either side may have made no guess."""
    turns = min(map(len, sides))
    if not turns:
        return Message("The round ended before both sides had guessed.")
    skilful = _ahead([-sum(verdict.loss for verdict in side[:turns]) for side in sides])
    lucky = _ahead([sum(verdict.luck for verdict in side[:turns]) for side in sides])
    if skilful is None:
        if lucky is None:
            return Message("An even contest, in skill and in luck.")
        return Message("Both guessed about as well, and {name} had more luck.", name=names[lucky])
    name = names[skilful]
    if lucky is None:
        return Message("Luck was about even, and {name} chose the better guesses.", name=name)
    if lucky == skilful:
        return Message(
            "This time {name} chose the better guesses, and had more luck too.", name=name
        )
    return Message(
        "This time {name} chose the better guesses, and {other} had more luck.",
        name=name,
        other=names[lucky],
    )


def _ahead(figures: Sequence[float]) -> int | None:
    return None if abs(figures[0] - figures[1]) < _CLOSE else int(figures[1] > figures[0])


def _found(guesses: int) -> Message:
    if guesses == 1:
        return Message("What a first guess! You found it straight away.")
    return Message("Well done: you kept at it, and you found the secret.")


def _why_better(verdict: Verdict, turns: Sequence[Turn]) -> Message:
    guess, best = verdict.guess, verdict.best
    if verdict.before == 1:
        return Message("By then only {best} fitted every reply.", best=best)
    if guess in (turn.guess for turn in turns[:-1]):
        return Message("{guess} had been tried before, so it told nothing new.", guess=guess)
    # A guess that cannot win is sometimes the best, so that is a fault only if the best could.
    could_win = any(reply.bulls == len(best) for reply in verdict.best_split)
    if could_win and (contradiction := remarks.contradiction(turns)):
        return contradiction
    mine, theirs = max(verdict.split.values()), max(verdict.best_split.values())
    if theirs < mine:
        return Message(
            "{guess} could leave as many as {mine} secrets to choose from. {best} leaves {theirs} "
            "at most.",
            guess=guess,
            best=best,
            mine=mine,
            theirs=theirs,
        )
    return Message("{best} finds the secret sooner, on average.", best=best)
