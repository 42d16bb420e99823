"""What the frog says in a duel, as a player or as the referee."""

from collections.abc import Sequence

from goodguess.bulls.duel import Round, Stage, Strength
from goodguess.text import Message, t
from goodguess.web.bulls.services.duels import FROG, Standing, Terms

STRENGTHS = {
    Strength.GENTLE: (Message("Gentle frog"), Message("It forgets a lot. Good for children.")),
    Strength.CLEVER: (Message("Clever frog"), Message("It slips only now and then.")),
    Strength.PERFECT: (Message("Perfect frog"), Message("Nobody needs fewer guesses on average.")),
}


def names(terms: Terms) -> list[str]:
    if terms.frog:
        return [t("You"), str(STRENGTHS[terms.frog][0])]
    return [name or t("Player {n}", n=n) for n, name in enumerate(terms.names, 1)]


def names_in_a_sentence(terms: Terms) -> list[str]:
    return [t("you"), t("the frog")] if terms.frog else names(terms)


def title(terms: Terms) -> str:
    return t("Duel with the frog") if terms.frog else t("Duel with a friend")


def prompt(match: Standing) -> str:
    return _as_player(match) if match.terms.frog else _as_referee(match)


def mood(match: Standing) -> str:
    played = match.round
    if played.stage is not Stage.OVER:
        return "thinking" if match.is_frogs_turn else "waiting"
    # The frog is glad for whoever beats it, and does not gloat.
    cheers = played.winner == 0 if match.terms.frog else played.winner is not None
    return "jumping" if cheers else "waiting"


def round_result(number: int, played: Round, sides: Sequence[str]) -> str:
    if played.winner is None:
        return t("Round {n}: a draw", n=number)
    return t("Round {n}: won by {name}", n=number, name=sides[played.winner])


def _as_player(match: Standing) -> str:
    played = match.round
    if played.stage is Stage.HIDING:
        return t("I have my secret. Now choose one for me to find. I won’t peek!")
    if played.is_last_turn:
        if played.mover == FROG:
            return t("You found mine! I get one last turn.")
        return t("I found yours! You get one last turn, to make it a draw.")
    if played.stage is Stage.GUESSING:
        return (
            t("My turn. Let me think…")
            if match.is_frogs_turn
            else t("Your turn. What is my secret?")
        )
    if played.winner is None:
        return t("We both found it in as many turns. It’s a draw!")
    if match.champion is not None:
        return (
            t("I win the match. Well played!") if played.winner == FROG else t("You win the match!")
        )
    return t("I win this round.") if played.winner == FROG else t("You win this round!")


def _as_referee(match: Standing) -> str:
    played, sides = match.round, names(match.terms)
    who = {"name": sides[played.mover], "other": sides[1 - played.mover]}
    if played.stage is Stage.HIDING:
        return t("{name}, choose a secret while {other} looks away.", **who)
    if played.is_last_turn:
        return t("{other} found it! {name} gets one last turn, to make it a draw.", **who)
    if played.stage is Stage.GUESSING:
        return t("{name}, it’s your turn. What is {other}’s secret?", **who)
    if played.winner is None:
        return t("You both found it in as many turns. It’s a draw!")
    if match.champion is not None:
        return t("{name} wins the match!", name=sides[played.winner])
    return t("{name} wins this round!", name=sides[played.winner])
