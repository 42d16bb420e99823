"""Writing the row that the statistics and the history read."""

from dataclasses import asdict

from django.utils import timezone

from goodguess.mines.rules.game import Action, State
from goodguess.mines.rules.layout import Layout
from goodguess.web.mines.models import StoredGame, Summary
from goodguess.web.shared.db import writing


@writing()
def summarise(game: StoredGame) -> None:
    """Call this once a finished game and its moves are stored. It replays nothing."""
    won = game.state == State.WON
    bbbv = Layout.parse(game.layout).bbbv
    flags = game.moves.filter(action__in=(Action.FLAG, Action.MARK), changed__gt=0)
    Summary(
        game=game,
        owner_id=game.owner_id,
        **asdict(game.field),
        mode=game.mode,
        aided=game.aided,
        elsewhere=bool(game.source),
        flagless=not flags.exists(),
        finished=game.finished or game.started or timezone.now(),
        won=won,
        ms=game.ms,
        bbbv=bbbv,
        clicks=game.played,
        solved=bbbv if won else None,
    ).save()
