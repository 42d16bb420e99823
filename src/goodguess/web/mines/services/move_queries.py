"""The three queries behind each click, as plain SQL that both SQLite and PostgreSQL read.

Through the ORM, building them was half of a click's time.
"""

from uuid import UUID

from django.db import connection

from goodguess.web.mines.models import StoredGame
from goodguess.web.shared.models import account_id
from goodguess.web.shared.moves import Behind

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
    with connection.cursor() as cursor:
        cursor.execute(GAME + locking, [key.hex, account_id()])
        row = cursor.fetchone()
    if not row:
        raise Behind
    game = StoredGame.from_db(connection.alias, COLUMNS, row)
    game.key = key
    return game


def add_moves(game: StoredGame, moves: list[tuple[int, str, int, int, int, int]]) -> None:
    """Each is its number, action, row, column, time, and how many cells it changed."""
    with connection.cursor() as cursor:
        cursor.executemany(ADD_MOVE, [(game.pk, *move) for move in moves])


def save_board(game: StoredGame) -> None:
    with connection.cursor() as cursor:
        cursor.execute(SAVE_BOARD, [game.board, game.played, game.ms, game.pk])
