"""What each pattern is called, and the rule to remember it by."""

from goodguess.mines.solver.wording import both
from goodguess.mines.training.patterns import Pattern
from goodguess.text import Message

_TITLES = {
    Pattern.ONE_NUMBER: Message("One number"),
    Pattern.TWO_NUMBERS: Message("Other pairs"),
    Pattern.ONE_THREE_ONE: Message("{name} corner", name=Pattern.ONE_THREE_ONE.value),
    Pattern.TWO_TWO_TWO: Message("{name} corner", name=Pattern.TWO_TWO_TWO.value),
    Pattern.REGION: Message("Several numbers"),
    Pattern.MINE_COUNT: Message("Counting the mines"),
    Pattern.GUESS: Message("Forced guess"),
}

_WITHIN = Message(
    "All of one number's closed cells also touch the other. That gives the other its mines, so "
    "its remaining cells are safe."
)
_BEYOND = Message(
    "The larger number needs all of its own cells, and as many of the shared ones as the smaller "
    "allows. So the smaller number's own cells are safe."
)
_RULES = {
    **dict.fromkeys((Pattern.ONE_ONE, Pattern.TWO_TWO), _WITHIN),
    **dict.fromkeys((Pattern.ONE_THREE, Pattern.ONE_FOUR, Pattern.TWO_THREE), _BEYOND),
    Pattern.ONE_TWO: Message(
        "The 2 can share only one mine with the 1. So the cell beyond the 2 is a mine, and those "
        "beyond the 1 are safe."
    ),
    Pattern.ONE_TWO_ONE: Message("The mines lie beside the two 1s, and the other cells are safe."),
    Pattern.ONE_TWO_TWO_ONE: Message(
        "The mines lie beside the two 2s, and the other cells are safe."
    ),
    Pattern.ONE_THREE_ONE: Message(
        "The 3 gets one mine from each 1, so its corner is a mine and the cells beyond the 1s are "
        "safe."
    ),
    Pattern.TWO_TWO_TWO: Message(
        "Each outer 2 gives the middle one a mine, so its corner is safe and the cells beyond the "
        "outer 2s are mines."
    ),
}


def title(pattern: Pattern) -> Message | str:
    if pattern.reduced:
        return Message("{name}, reduced", name=pattern.base.value)
    return _TITLES.get(pattern, pattern.value)


def rule(pattern: Pattern, *, reduced: bool) -> Message | None:
    """None for a pattern that has no one shape."""
    plain, name = _RULES.get(pattern.base), pattern.base.value
    if not (plain and reduced):
        return plain
    return both(
        Message("Take the known mines off the numbers, and {name} is left.", name=name), plain
    )
