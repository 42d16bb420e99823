"""The three queries behind each click."""

from uuid import UUID

from django.db import connection

from goodguess.web.mines.models import StoredGame
from goodguess.web.shared.models import account_id
from goodguess.web.shared.moves import Behind
from goodguess.web.shared.plain_sql import rows, write_each

# These differ in form between the two databases, so they are left to load if they are used.
CONVERTED = ("key", "started", "finished")
COLUMNS = [x.attname for x in StoredGame._meta.concrete_fields if x.name not in CONVERTED]
GAME = 'SELECT "{}" FROM mines_storedgame WHERE "key" = %s AND owner_id = %s'.format(
    '", "'.join(COLUMNS)
)
ADD_MOVE = """
    INSERT INTO mines_storedmove (game_id, number, action, "row", "column", ms, changed)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
"""
SAVE_BOARD = "UPDATE mines_storedgame SET board = %s, played = %s, ms = %s WHERE id = %s"


def lock(key: UUID) -> StoredGame:
    """As `shared.moves.lock` does, for a game of the account in scope."""
    locking = " FOR UPDATE" if connection.features.has_select_for_update else ""
    if not (found := rows(GAME + locking, key.hex, account_id())):
        raise Behind
    game = StoredGame.from_db(connection.alias, COLUMNS, found[0])
    game.key = key
    return game


def add_moves(game: StoredGame, moves: list[tuple[int, str, int, int, int, int]]) -> None:
    """Each is its number, action, row, column, time, and how many cells it changed."""
    write_each(ADD_MOVE, [(game.pk, *move) for move in moves])


def save_board(game: StoredGame) -> None:
    write_each(SAVE_BOARD, [(game.board, game.played, game.ms, game.pk)])
