import io
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.core.management import call_command

from goodguess.games import GAMES
from goodguess.text import speaking
from tools.environment import ROOT
from tools.server import Server


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


def fetch(url, *cookies):
    request = Request(url, headers={"Accept-Language": "zh-CN", "Cookie": "; ".join(cookies)})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return response.read().decode()


@pytest.mark.slow
def test_the_wheel_holds_every_source_file_and_the_licence(wheel):
    source = ROOT / "src"
    wanted = {
        path.relative_to(source).as_posix()
        for path in (source / "goodguess").rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    assert wanted - packed == set()
    assert any(name.endswith("/LICENSE") for name in packed)


@pytest.mark.slow
def test_an_installed_wheel_serves_every_game_in_chinese(wheel, tmp_path, home, monkeypatch):
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-index", "--no-deps", "--target", site, wheel], check=True)
    # The libraries come from this environment; the installed copy hides the checkout's.
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    where = [sys.executable, "-c", "import goodguess; print(goodguess.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(site))

    with Server(home, (str(site / "bin" / "goodguess"),)) as server, speaking("zh-hans"):
        assert "--paper" in fetch(f"{server.url}/static/shared/tokens.css")
        assert "开学第一周" in fetch(f"{server.url}/manual/docs/teachers/quick-start.zh.md")
        cookies = [f"{name}={value}" for name, value in server.cookies().items()]
        for game in GAMES:
            assert not str(game.title).isascii()
            assert str(game.title) in fetch(f"{server.url}/{game.route}/", *cookies)
            assert "<svg" in fetch(f"{server.url}/static/{game.package}/cover.svg")


def test_no_migration_is_missing(db):
    report = io.StringIO()
    call_command("makemigrations", dry_run=True, interactive=False, stdout=report)
    assert report.getvalue() == "No changes detected\n"
