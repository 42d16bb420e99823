"""An invented player's games, in every mode. It looks at what is stored, in order to win."""

from typing import Any

from tools.promises import EXAMPLES
from tools.user import Browser


def sweep_mines(browser: Browser) -> None:
    from goodguess.web.mines.services.engine import ENGINE

    ENGINE.wait()
    browser.send("/mines/settings/", marks=True, chords=False, cell=28)
    won = _sweep(browser, browser.send("/mines/games/", width=9, height=9, mines=10))
    browser.send(f"/mines/games/{won}/name/", name="扫雷 Ines")
    _sweep(browser, browser.send(f"/mines/games/{won}/again/"))
    _sweep(browser, browser.send("/mines/games/mode/", mode="no-guess", grade="one number"))
    lost = _sweep(browser, browser.send("/mines/games/daily/"), safe=1, then="open")
    _sweep(browser, browser.send(f"/mines/games/{lost}/go-on/"), safe=3, then="open")
    with (EXAMPLES / "game.rawvf").open("rb") as replay:
        browser.post("/mines/replays/files/", {"file": replay, "path": "game.rawvf"})
    browser.send("/mines/statistics/pending/")
    puzzle = browser.send("/mines/puzzles/next/", imported=True)["puzzle"]
    browser.send("/mines/puzzles/answer/", id=puzzle["id"])
    browser.send("/mines/games/mode/", mode="opening", grade="region")
    custom = browser.send("/mines/games/", width=12, height=7, mines=24)
    playing = _sweep(browser, custom, safe=2, then="flag")
    browser.send(f"/mines/games/{playing}/hint/")
    browser.send(f"/mines/games/{playing}/pause/", ms=12_345)


def _sweep(browser: Browser, game: Any, safe: int = -1, then: str = "") -> str:
    """Open `safe` cells, or all of them, and `then` act on a mine. Gives the game's key."""
    from goodguess.web.mines.models import StoredGame

    stored = StoredGame.objects.get(key=game["key"])

    def play(action: str, cell: tuple[int, int]) -> None:
        move = {"action": action, "row": cell[0], "column": cell[1], "ms": 731 * stored.played}
        browser.send(f"/mines/games/{stored.key}/moves/", after=stored.played, moves=[move])
        stored.refresh_from_db()

    def closed(symbol: str) -> list[tuple[int, int]]:
        layout, board = stored.layout.split(), stored.board.split()
        cells = stored.field.cells()
        return [(r, c) for r, c in cells if layout[r][c] == symbol and board[r][c] == "."]

    if not stored.played:
        play("open", stored.start or (3, 3))
    while safe and stored.state == "playing":
        play("open", closed(".")[0])
        safe -= 1
    if then:
        play(then, closed("*")[0])
    return game["key"]


def guess_numbers(browser: Browser) -> None:
    from goodguess.web.bulls.models import Match
    from goodguess.web.bulls.services.coach import COUNTER
    from goodguess.web.bulls.services.engine import ENGINE

    def guess(game: Any, *codes: str) -> Any:
        for code in codes:
            game = browser.send("/bulls/guess/", id=game["id"], seen=len(game["turns"]), guess=code)
        return game

    def new(game: Any, **rules: object) -> Any:
        return browser.send("/bulls/new/", id=game["id"], seen=len(game["turns"]), **rules)

    def win(game: Any) -> Any:
        secret = Match.objects.get(id=game["id"]).secret
        return guess(game, secret[::-1], secret)

    ENGINE.wait()
    win(browser.state("/bulls/daily/"))
    game = win(browser.state("/bulls/"))
    browser.send("/bulls/work-out/", id=game["id"])
    game = guess(new(game, length=3, symbols=10, sly=True), "012", "345")
    game = guess(new(game, length=4, symbols=6, repeats=True, pegs=True), "0011")
    game = guess(new(game, length=5, symbols=10), "01234", "56789")
    COUNTER.wait()
    browser.send("/bulls/deduction/", id=game["id"], seen=2)
    browser.send("/bulls/pencil/", id=game["id"], place=0, digit=7, mark="out")
    browser.send("/bulls/pencil/", id=game["id"], place=2, digit=4, mark="in")

    frog = browser.state("/bulls/frog/")
    for index, (code, bulls, cows) in enumerate([("1234", 2, 0), ("5678", 0, 1)]):
        turn = {"index": index, "guess": code, "bulls": bulls, "cows": cows}
        frog = browser.send("/bulls/frog/reply/", id=frog["id"], revision=frog["revision"], **turn)
