"""The review of a game, or of a duel's round. Until it is stored, the page asks and loads again."""

import math
from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from goodguess.bulls import colours, remarks, takeaways
from goodguess.bulls.game import Game, Outcome, Turn
from goodguess.bulls.rules import Reply
from goodguess.bulls.verdicts import Verdict
from goodguess.web.bulls import forms
from goodguess.web.bulls.services import duels, play, reviews
from goodguess.web.bulls.views import duel_wording, wording
from goodguess.web.shared.actions import Answer, Fields, action

Drawn = dict[str, Any]
# The plot within the chart's viewBox in review_chart.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 66, 376, 28, 196


def page(request: HttpRequest, match_id: int) -> HttpResponse:
    match = play.find(match_id)
    stored, review = play.load(match), reviews.worked_out(match)
    game = stored.game
    context: Drawn = {
        "stored": stored,
        "ending": wording.ending(stored),
        "kind": wording.kind(game.rules, match.mode, match.easy),
        "pegs": match.pegs,
    }
    if match.easy:
        context |= {
            "praise": takeaways.easy_praise(game),
            "key": takeaways.easy_key_move(game),
            "rows": [
                list(zip(turn.guess, colours.colour(game.secret, turn.guess), strict=True))
                for turn in game.turns
            ],
        }
    elif review:
        verdicts = [Verdict.from_json(move) for move in review.moves]
        context |= {"praise": takeaways.praise(verdicts), **_side(verdicts, game)}
        context["chart"] = _chart(context["moves"])
    return render(request, "bulls/review.html", context)


@action
def work_out(request: HttpRequest, fields: Fields) -> Answer:
    reviews.review(play.find(fields.cleaned_by(forms.GameForm)["id"]))
    return {}


def duel_page(request: HttpRequest, round_id: int) -> HttpResponse:
    played, match = duels.finished(round_id), duels.of_round(round_id)
    names, called = duel_wording.names(match.terms), duel_wording.names_in_a_sentence(match.terms)
    context: Drawn = {
        "match": match,
        "round_id": round_id,
        "ending": duel_wording.round_result(list(match.rounds).index(round_id) + 1, played, called),
        "kind": wording.kind(played.rules),
        "pegs": match.terms.pegs,
    }
    if sides := duels.verdicts(round_id):
        context["comparison"] = takeaways.compare(called, sides)
        context["sides"] = [
            {"name": names[side], **_side(verdicts, played.game(side))}
            for side, verdicts in enumerate(sides)
            if verdicts
        ]
    return render(request, "bulls/duel_review.html", context)


@action
def work_out_duel(request: HttpRequest, fields: Fields) -> Answer:
    duels.review(fields.cleaned_by(forms.GameForm)["id"])
    return {}


def _side(verdicts: Sequence[Verdict], game: Game) -> Drawn:
    loss, luck = sum(each.loss for each in verdicts), sum(each.luck for each in verdicts)
    exact = all(each.exact for each in verdicts)
    # Over a game that was won, guesses = the mean of best play + loss - luck.
    par = f"{len(verdicts) - loss + luck:.1f}" if exact and game.outcome is Outcome.WON else ""
    return {
        "key": takeaways.key_move(verdicts),
        "moves": [_move(each, game.turns[:n]) for n, each in enumerate(verdicts, 1)],
        "totals": _figures(loss, luck, exact) | {"exact": exact, "par": par},
    }


def _figures(loss: float, luck: float, exact: bool) -> Drawn:
    about = "" if exact else "~"
    signed = f"{luck:+.1f}".replace("-", "−") if round(luck, 1) else "0.0"
    return {"lost": f"{about}{loss:.1f}", "lucky": about + signed}


def _move(move: Verdict, turns: Sequence[Turn]) -> Drawn:
    """`turns` end with this move."""
    mine, best = move.split, move.best_split
    splits = [_split(move.guess, mine, move.reply)]
    if move.loss:
        splits.append(_split(move.best, best, None))
    replies = sorted(mine | best if move.loss else mine, reverse=True)
    return (
        vars(move)
        | _figures(move.loss, move.luck, move.exact)
        | {
            "number": len(turns),
            "grade": remarks.grade(move.loss, move.exact),
            "contradiction": move.loss and remarks.contradiction(turns),
            "splits": splits,
            "rows": [(reply, mine.get(reply, 0), best.get(reply, 0)) for reply in replies],
        }
    )


def _split(guess: str, sizes: dict[Reply, int], given: Reply | None) -> Drawn:
    """A strip of the groups, the largest first, in percent of its width."""
    parts, x, total = [], 0.0, sum(sizes.values())
    for reply, size in sorted(sizes.items(), key=lambda pair: -pair[1]):
        width = 100 * size / total
        place = {"x": f"{x:.2f}", "width": f"{width:.2f}", "middle": f"{x + width / 2:.2f}"}
        parts.append(
            place | {"reply": reply, "size": size, "given": reply == given, "roomy": width >= 12}
        )
        x += width
    return {"guess": guess, "parts": parts, "largest": max(sizes.values())}


def _chart(moves: Sequence[Drawn]) -> Drawn:
    """On a logarithmic scale, where a guess that halves the secrets always drops as far."""
    counts = [moves[0]["before"], *(move["after"] for move in moves)]

    def height(count: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * math.log(count) / math.log(counts[0]))

    points = [
        {
            "x": _LEFT + (_RIGHT - _LEFT) * n // len(moves),
            "y": height(count),
            "count": count,
            "grade": moves[n - 1]["grade"] if n else None,
        }
        for n, count in enumerate(counts)
    ]
    powers = [10**n for n in range(len(str(counts[0])))]
    return {"points": points, "counts": counts, "lines": [(n, height(n)) for n in powers]}
