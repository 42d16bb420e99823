import pytest

from goodguess.web.shared.charts import trend


def test_values_are_placed_between_round_ticks():
    plot = trend([10, 20, 30, 50], unit="%")
    assert plot.ticks[0] == ("100.0", "10%")
    assert plot.dots == [("0.0", "100.0"), ("33.3", "75.0"), ("66.7", "50.0"), ("100.0", "0.0")]
    assert (plot.first, plot.last) == ("15%", "40%")
    assert plot.line == "16.7,87.5 50.0,62.5 83.3,25.0"


@pytest.mark.parametrize("values", [[0, 0], [7, 7, 7], [-2, -2], [0.001, 9e6], list(range(5001))])
def test_any_values_stay_inside_the_plot(values):
    plot = trend(values)
    assert len(plot.dots) == min(len(values), 100)
    assert all(0 <= float(place) <= 100 for dot in plot.dots for place in dot)


def test_one_value_has_no_trend():
    assert trend([3]) is None
