"""Finding the player's missed positions, serving them, and remembering which are solved."""

from functools import partial

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from goodguess.mines import Position
from goodguess.mines.review import explanations, key_moments
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.game import State
from goodguess.mines.rules.notation import CLOSED
from goodguess.text import BadInput
from goodguess.web.accounts.current import lock_account
from goodguess.web.mines.models import Puzzle, Searched, StoredGame
from goodguess.web.mines.services import batches, reviews
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import NotFound
from goodguess.web.shared.preferences import recall, remember

IMPORTED = "mines.puzzles.imported"
GAMES_AT_ONCE = 10


def takes_imported() -> bool:
    """Imported games may be anyone's, so they count only if the player says so."""
    return bool(recall(IMPORTED, False))


@writing()
def take_imported(wanted: bool) -> None:
    remember(IMPORTED, wanted)


def search() -> bool:
    """Look through the newest few games that are yet to be searched. True if more are left."""
    waiting = list(_games().filter(searched=None).order_by("-pk")[: GAMES_AT_ONCE + 1])
    if games := waiting[:GAMES_AT_ONCE]:
        run = partial(reviews.run_by_size, cells=sum(game.field.area for game in games))
        for game, misses in zip(
            games, batches.results(key_moments.misses, games, run), strict=True
        ):
            _keep(game, misses or [])
    return len(waiting) > GAMES_AT_ONCE


def find(puzzle_id: int) -> Puzzle:
    """A puzzle of the player who is asking."""
    if puzzle := Puzzle.objects.filter(pk=puzzle_id).first():
        return puzzle
    raise NotFound("This puzzle's game has been deleted. Reload the page for another.")


def upcoming() -> Puzzle | None:
    """The newest that is untried, or else the one that has waited longest."""
    order = F("tried").asc(nulls_first=True), "-game", "-number"
    return _puzzles().filter(solved=False).order_by(*order).first()


def tally() -> dict[str, int]:
    """The total grows for as long as there are unsearched games."""
    return {
        "solved": _puzzles().filter(solved=True).count(),
        "total": _puzzles().count(),
        "unsearched": _games().filter(searched=None).count(),
    }


def answer(puzzle: Puzzle, cell: Cell | None) -> tuple[bool, explanations.Explanation]:
    """Whether the cell is safe, and why. No cell is giving up."""
    position = Position.parse(puzzle.position, puzzle.game.mines)
    if cell and (cell not in position.field or position.rows[cell[0]][cell[1]] != CLOSED):
        raise BadInput("Choose a closed cell without a flag.")
    explanation = ENGINE.run(partial(explanations.explain_move, position, cell))
    right = cell is not None and explanation.odds[cell[0]][cell[1]] == 0
    with writing():
        Puzzle.objects.filter(pk=puzzle.pk, solved=False).update(tried=timezone.now(), solved=right)
    return right, explanation


@writing()
def start_over() -> None:
    _puzzles().update(solved=False, tried=None)


def _games() -> QuerySet[StoredGame]:
    whose = Q() if takes_imported() else Q(source="")
    return StoredGame.objects.filter(whose, state__in=(State.WON, State.LOST))


def _puzzles() -> QuerySet[Puzzle]:
    found = Puzzle.objects.all()
    return found if takes_imported() else found.filter(game__source="")


@writing()
def _keep(game: StoredGame, misses: list[key_moments.Miss]) -> None:
    lock_account()
    # While the engine thought, another page may have searched this game, or deleted it.
    if not StoredGame.objects.filter(pk=game.pk, searched=None).exists():
        return
    Searched.objects.create(game=game)
    for miss in misses:
        # A game that goes on from a loss repeats the earlier one's mistakes.
        if not _puzzles().filter(position=str(miss.position)).exists():
            Puzzle.objects.create(game=game, number=miss.move.number, position=str(miss.position))
