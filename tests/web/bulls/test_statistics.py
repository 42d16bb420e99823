from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from goodguess.web.bulls.models import Match, Review
from goodguess.web.bulls.services import statistics

pytestmark = pytest.mark.django_db
CLASSIC = statistics.Kind(4, 10, False, "random", False)


def finish(outcome="won", guess_count=5, **fields):
    now = timezone.now()
    usual = {"chances": 10, "secret": "0123", "started": now, "finished": now}
    settings = CLASSIC._asdict() | usual | fields
    return Match.objects.create(outcome=outcome, guess_count=guess_count, **settings)


def test_totals_keep_hints_modes_and_rules_apart():
    for outcome, count in [("won", 4), ("won", 9), ("given up", 2), ("won", 5), ("", 1)]:
        finish(outcome, count)
    for other in ({"hinted": True}, {"mode": "sly"}, {"symbols": 8}):
        finish("lost", 10, **other)
    totals = statistics.totals(CLASSIC)
    assert (totals.games, totals.wins, totals.streak, totals.mean) == (4, 3, (1, 2), 6)
    assert totals.optimal_mean == pytest.approx(26274 / 5040)
    assert [bar.share for bar in totals.bars] == [0, 0, 0, 25, 25, 0, 0, 0, 25]
    assert sorted(statistics.kinds().values()) == [1, 1, 1, 4]
    assert statistics.totals(CLASSIC._replace(mode="sly")).optimal_mean is None


def test_the_daily_streak_waits_for_today_and_breaks_on_a_gap_or_a_hint():
    for day in (1, 2, 3, 5, 6, 7, 8):
        noon = datetime(2026, 3, day, 12, tzinfo=UTC)
        finish(mode="daily", day=noon.date(), finished=noon, hinted=day == 6)
    streaks = [statistics.daily_streak(date(2026, 3, day)) for day in (8, 9, 10)]
    assert streaks == [(2, 3), (2, 3), (0, 3)]


def test_a_daily_number_found_a_day_late_does_not_mend_the_streak():
    for day, found in (1, 1), (2, 3), (3, 3):
        finish(
            mode="daily", day=date(2026, 3, day), finished=datetime(2026, 3, found, 12, tzinfo=UTC)
        )
    assert statistics.daily_streak(date(2026, 3, 3)) == (1, 1)


def test_skill_leaves_out_games_given_up():
    for outcome, loss in [("won", 0.5), ("given up", 0.0), ("lost", 3.0)]:
        Review.objects.create(match=finish(outcome), loss=loss, luck=0, exact=True, moves=[])
    assert statistics.losses(CLASSIC) == [0.5, 3.0]


def test_an_unknown_kind_falls_back_to_the_last_without_hints(client):
    finish("lost", 10, length=6)
    finish(hinted=True)
    assert client.get("/bulls/statistics/?kind=x").context["kind"] == CLASSIC._replace(length=6)
