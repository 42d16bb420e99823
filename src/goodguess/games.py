"""The games. A line here gives one its app, its pages, its place on the menu and its commands."""

from dataclasses import dataclass

from goodguess.text import Message


@dataclass(frozen=True)
class Game:
    package: str  # Its name under goodguess, goodguess.web and goodguess.cli.
    route: str
    title: Message
    command: str | None = None
    # Folders of its web app that have templates and scripts, and so are Django apps of their own.
    features: tuple[str, ...] = ()
    private: bool = True  # Otherwise anyone at a laptop may play it without signing in.


GAMES = (
    Game(
        "classroom",
        "classes",
        Message("Classes"),
        command="class",
        features=(
            "courses",
            "students",
            "imports",
            "attendance",
            "timetables",
            "check_in",
            "portraits",
            "names",
            "in_class",
            "exports",
            "trash",
        ),
    ),
    Game("mines", "mines", Message("Minesweeper"), command="mines", private=False),
    Game("bulls", "bulls", Message("Bulls and Cows"), command="bulls", private=False),
)


def game_at(path: str) -> Game | None:
    """The game that a URL's path belongs to."""
    return next((game for game in GAMES if path.startswith(f"/{game.route}/")), None)
