"""What levels and modes are called."""

from goodguess.mines.generation.modes import RANKED_BEGINNER, Mode
from goodguess.mines.rules.field import Field
from goodguess.text import t, tn


def level_title(field: Field) -> str | None:
    if field == RANKED_BEGINNER:
        return t("Ranked Beginner")
    titles = {"beginner": t("Beginner"), "intermediate": t("Intermediate"), "expert": t("Expert")}
    return titles.get(field.level or "")


def size(field: Field) -> str:
    return tn(
        "{width}×{height}, {n} mine",
        "{width}×{height}, {n} mines",
        field.mines,
        width=field.width,
        height=field.height,
    )


def field_title(field: Field) -> str:
    return level_title(field) or size(field)


def mode_title(mode: str) -> str:
    return {
        Mode.CLASSIC: t("Classic"),
        Mode.OPENING: t("Guaranteed opening"),
        Mode.NO_GUESS: t("No guessing"),
        Mode.DAILY: t("Daily board"),
    }[Mode(mode)]
