"""What the keypad and the form for choosing rules need, on whichever page they are."""

from goodguess.bulls.rules import LENGTHS, SYMBOLS, Rules
from goodguess.web.bulls.views import wording


def keys(rules: Rules, pegs: bool) -> list[str]:
    """As on a keyboard, 0 comes last."""
    return sorted(rules.digits, key=lambda digit: digit == "0" and not pegs)


def rule_choices(rules: Rules, pegs: bool) -> dict[str, object]:
    """For rule_choices.html, with these rules chosen."""
    kinds = [
        {"name": name, "variant": variant, "chosen": (variant.rules, variant.pegs) == (rules, pegs)}
        for variant, name in wording.PRESETS.items()
        if not (variant.sly or variant.easy)
    ]
    return {
        "kinds": kinds,
        "own_rules": not any(kind["chosen"] for kind in kinds),
        "rules": rules,
        "pegs": pegs,
        "lengths": LENGTHS,
        "symbol_counts": SYMBOLS,
    }
