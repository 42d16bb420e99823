from collections import Counter
from random import Random

import pytest

from goodguess.mines import Position
from goodguess.mines.rules.field import Field, ImpossibleField
from goodguess.mines.rules.layout import Layout


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ((0, 9, 1), "width must be from 1 to 100, not 0"),
        ((101, 9, 1), "width must be from 1 to 100, not 101"),
        ((9, -2, 1), "height must be from 1 to 100, not -2"),
        ((9, 101, 1), "height"),
        ((1, 1, 1), "at least two cells"),
        ((9, 9, 81), "from 1 to 80, not 81"),
        ((9, 9, 0), "from 1 to 80, not 0"),
    ],
)
def test_an_impossible_field_names_its_fault(settings, cause):
    with pytest.raises(ImpossibleField, match=cause):
        Field(*settings)


def test_a_level_is_known_by_its_settings():
    assert Field(30, 16, 99).level == "expert"
    assert Field(16, 30, 99).level is None


def test_layouts_are_uniform_given_the_first_click():
    rng = Random(1)
    seen = Counter(str(Layout.random(Field(3, 2, 2), (0, 1), rng)) for _ in range(5000))
    assert len(seen) == 10
    assert all(text[1] == "." for text in seen)
    chi_square = sum((count - 500) ** 2 / 500 for count in seen.values())
    assert chi_square < 27.9  # Nine degrees of freedom, one time in a thousand.


def test_the_densest_field_leaves_only_the_first_click_safe():
    layout = Layout.random(Field(100, 100, 9999), (40, 7), Random(1))
    assert [cell for cell in layout.field.cells() if not layout.is_mine(cell)] == [(40, 7)]
    assert Layout.parse(str(layout)) == layout


def test_a_position_is_read_whatever_its_line_endings():
    position = Position.parse("\n 01F \r\n01.\r\n", mines=1)
    assert (str(position), position.field) == ("01F\n01.", Field(3, 2, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n", "no rows"), ("..\n.9", "Row 2 holds “9”"), ("..\n...", "Row 2 is 3 long")],
)
def test_a_malformed_position_names_its_fault(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text, mines=1)
