import gc
import io
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import django.conf
import pytest
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django.test import Client
from hypothesis import HealthCheck, settings

from tools.server import GOODGUESS, Server
from tools.user import sign_in

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# Hundreds of processes import the same modules. Container images often forbid caching them.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# A job in the background of a shell ignores Ctrl-C, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Tests must never open a real school's database.
os.environ.pop("GOODGUESS_DATABASE_URL", None)


def pytest_itemcollected(item):
    if "on_disk" in item.fixturenames:
        item.add_marker(pytest.mark.sqlite)
    if {"migrated_home", "goodguess"} & set(item.fixturenames):  # These start processes.
        item.add_marker(pytest.mark.slow)


def pytest_ignore_collect(collection_path):
    """A process has one set of settings, so the school's tests need a run of their own."""
    if collection_path == Path(__file__).with_name("school"):
        return django.conf.settings.SINGLE_ACCOUNT or None
    return None


def pytest_collection_finish():
    """Or the collector would keep looking through every module and test that is now loaded."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and speaks English."""
    monkeypatch.setenv("GOODGUESS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@receiver(post_migrate)
def keep_the_built_in_account(app_config, using, **_):
    """A test with real transactions ends by emptying every table, which sends this signal."""
    if app_config.label == "accounts" and using == "default":
        app_config.get_model("User").objects.get_or_create(pk=1, defaults={"password": "!"})


@pytest.fixture(autouse=True)
def account():
    """Services that a test calls act for the built-in account, as a laptop's requests do."""
    from goodguess.web.accounts.current import acting_for, built_in_account

    with acting_for(built_in_account()):
        yield built_in_account()


@pytest.fixture(autouse=True)
def no_file_to_scrub(monkeypatch):
    if os.environ.get("GOODGUESS_TEST_POSTGRES"):
        monkeypatch.setattr("goodguess.web.shared.copies.scrubbing.receivers", [])


@pytest.fixture(autouse=True)
def plain_token(monkeypatch):
    """A random CSRF token could spell a name that a test expects a page to leave out."""
    monkeypatch.setattr("django.middleware.csrf._get_new_csrf_string", lambda: "a" * 32)


@pytest.fixture(scope="session")
def migrated_home(tmp_path_factory):
    """An empty data folder to copy, which saves migrating a new one."""
    server = Server(tmp_path_factory.mktemp("migrated"))
    server.start()
    server.quit()  # Today's backup is made by now, so a copy's server does not make one mid-test.
    return server.home


@pytest.fixture
def migrated(home, migrated_home):
    """For a test that starts a process, and is not about the first start."""
    shutil.copytree(migrated_home, home)


@pytest.fixture
def goodguess():
    """Runs the real command: goodguess("bulls", "play", input="1234\\n", LANG="zh_CN.UTF-8")."""

    def run(*arguments, input="", **environment):
        return subprocess.run(
            [*GOODGUESS, *map(str, arguments)],
            input=input,
            env={**os.environ, **environment},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


@pytest.fixture
def in_process(db, monkeypatch, capsys):
    """Like `goodguess`, on the tests' database. For many cases, since nothing has to start."""
    from goodguess.cli.main import main  # Its help is worded on import, so `home` comes first.

    monkeypatch.setattr("goodguess.web.desktop.store.open_store", lambda: None)

    def run(*arguments, input=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(input.encode()), "utf-8"))
        monkeypatch.setattr(sys, "argv", ["goodguess", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return subprocess.CompletedProcess(sys.argv, ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def client(db):
    """A browser that is signed in, at whatever date a test moves to. A plain `Client()` is not."""
    client = sign_in(Client())
    session = client.session
    session.set_expiry(100 * 365 * 86400)
    session.save()
    return client


@pytest.fixture
def post(client, db):
    """Sends JSON to an action, as a page does."""
    return lambda url, **body: client.post(url, body, content_type="application/json")


@pytest.fixture
def shared():
    """The folder of sample files that may stand beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("there is no ../shared folder")
    return folder
