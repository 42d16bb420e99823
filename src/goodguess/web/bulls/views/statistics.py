"""The statistics page, and the action that works out the losses it still lacks."""

from statistics import fmean

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from goodguess.text import t
from goodguess.web.bulls import forms
from goodguess.web.bulls.models import Match
from goodguess.web.bulls.services import reviews, statistics
from goodguess.web.bulls.services.statistics import Kind
from goodguess.web.bulls.views import wording
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.charts import trend


def page(request: HttpRequest) -> HttpResponse:
    kinds = statistics.kinds()
    if not (kind := _chosen(kinds, request.GET.get("kind", ""))):
        return render(request, "bulls/statistics.html")
    totals, losses = statistics.totals(kind), statistics.losses(kind)
    context = {
        "kind": kind,
        "kinds": [(each.key, _name(each), count) for each, count in kinds.items()],
        "totals": totals,
        "tallest": max((max(bar.share, bar.optimal) for bar in totals.bars), default=0),
        "daily": statistics.daily_streak(timezone.localdate()),
        "mean_loss": fmean(losses) if losses else None,
        "skill": trend(losses, digits=2),
        "pending": statistics.unreviewed(kind).count(),
        "recent": [(match, _name(_unhinted_kind(match))) for match in statistics.recent()],
    }
    return render(request, "bulls/statistics.html", context)


@action
def analyse(request: HttpRequest, fields: Fields) -> Answer:
    """Reviews one more game of a kind, and says how many are left."""
    if not (kind := _chosen(statistics.kinds(), fields.cleaned_by(forms.KindForm)["kind"])):
        return {"left": 0}
    if match := statistics.unreviewed(kind).first():
        reviews.review(match)
    return {"left": statistics.unreviewed(kind).count()}


def _chosen(kinds: dict[Kind, int], key: str) -> Kind | None:
    """The kind with this key, or else the last played, without hints if there is one."""
    return min(kinds, key=lambda kind: (kind.key != key, kind.hinted), default=None)


def _name(kind: Kind) -> str:
    name = wording.kind(kind.rules, kind.mode, kind.easy)
    return f"{name} · {t('Hinted')}" if kind.hinted else name


def _unhinted_kind(match: Match) -> Kind:
    return Kind(match.length, match.symbols, match.repeats, match.mode, False, match.easy)
