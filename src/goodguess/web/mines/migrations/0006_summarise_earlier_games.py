"""Games that ended before there were summaries get theirs."""

from django.apps.registry import Apps
from django.db import migrations

from goodguess.mines.layout import Layout


def summarise(apps: Apps, editor: object) -> None:
    games = apps.get_model("mines", "StoredGame").objects
    for game in games.filter(finished__isnull=False, summary=None).iterator():
        bbbv, won = Layout.parse(game.layout).bbbv, game.state == "won"
        same = ("width", "height", "mines", "mode", "finished", "ms")
        apps.get_model("mines", "Summary").objects.create(
            game=game,
            **{name: getattr(game, name) for name in same},
            aided=game.hinted or game.undone or game.replayed,
            elsewhere=bool(game.source),
            flagless=not game.moves.filter(action__in=("flag", "mark"), changed__gt=0).exists(),
            won=won,
            bbbv=bbbv,
            clicks=game.played,
            solved=bbbv if won else None,
        )


class Migration(migrations.Migration):
    dependencies = [("mines", "0005_records_by_mode")]
    operations = [migrations.RunPython(summarise, migrations.RunPython.noop)]
