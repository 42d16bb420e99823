"""Planning reviews between days, with FSRS."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

# A face is due when its estimated chance of recall falls to the first, and known until the second.
DUE_AT = 0.9
FADED_AT = 0.7
PLOTTED_DAYS = 120


class Memory(NamedTuple):
    """A face after the first recall of a day."""

    day: date
    stability: float
    difficulty: float
    due: date
    fades: date  # The first day on which it no longer counts as known.

    def known(self, day: date) -> bool:
        return day < self.fades


def review(before: Memory | None, day: date, *, right: bool, slipped: bool = False) -> Memory:
    """The memory after a recall. Only a day's first recall changes it.

    >>> review(None, date(2026, 9, 7), right=True).due
    datetime.date(2026, 9, 8)
    """
    from fsrs import Card, Rating, Scheduler, State

    if before and day <= before.day:
        return before
    card = Card(card_id=0, due=_moment(day))
    if before:
        card.state, card.step, card.last_review = State.Review, None, _moment(before.day)
        card.stability, card.difficulty = before.stability, before.difficulty
    # A new face was shown a minute ago, so recalling it proves little.
    rating = Rating.Again if not right else Rating.Hard if slipped or not before else Rating.Good
    due, faded = (
        Scheduler(
            desired_retention=retention,
            learning_steps=(),
            relearning_steps=(),
            enable_fuzzing=False,
        ).review_card(card, rating, _moment(day))[0]
        for retention in (DUE_AT, FADED_AT)
    )
    assert due.stability is not None
    assert due.difficulty is not None
    if not right:
        return Memory(day, due.stability, due.difficulty, day + timedelta(1), day)
    return Memory(day, due.stability, due.difficulty, due.due.date(), faded.due.date())


def known_by_day(histories: Iterable[Sequence[Memory]], today: date) -> list[tuple[date, int]]:
    """How many faces were known each evening, from the eve of the first recall until today."""
    histories = [history for history in histories if history and history[0].day <= today]
    if not histories:
        return []
    eve = min(history[0].day for history in histories) - timedelta(1)
    first = max(eve, today - timedelta(PLOTTED_DAYS))
    counts = [0] * ((today - first).days + 1)
    for history in histories:
        ends = [*(later.day for later in history[1:]), date.max]
        for memory, end in zip(history, ends, strict=True):
            stop = min(len(counts), (min(end, memory.fades) - first).days)
            for index in range(max(0, (memory.day - first).days), stop):
                counts[index] += 1
    return [(first + timedelta(index), count) for index, count in enumerate(counts)]


def _moment(day: date) -> datetime:
    # FSRS counts whole spans of 24 hours in UTC, so an evening and the next morning would be one
    # day to it. Giving it every local date at the same hour makes it count the teacher's days.
    return datetime.combine(day, time(), UTC)
