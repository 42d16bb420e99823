import os
import sys
import webbrowser
from queue import Queue
from urllib.request import ProxyHandler, build_opener

import pytest

from goodguess.portable import failure, launcher


@pytest.fixture
def shown(monkeypatch):
    """The pages that a browser was sent to."""
    pages = Queue()

    def browse(address):
        with build_opener(ProxyHandler({})).open(address) as page:
            pages.put(page.read().decode())
        return True

    monkeypatch.setattr(webbrowser, "open", browse)
    monkeypatch.setattr(sys, "stdin", sys.stdin)
    return pages


def test_a_refusal_reaches_the_browser_as_text_and_the_console_too(shown, capsys):
    def refuse():
        print("<b>优盘</b> is locked", file=sys.stderr)
        sys.exit(2)

    with pytest.raises(SystemExit, match="2"):
        failure.run_unwatched(refuse)
    assert "&lt;b&gt;优盘&lt;/b&gt; is locked" in shown.get(timeout=60)
    assert "is locked" in capsys.readouterr().err


def test_a_crash_is_shown_and_a_clean_end_is_not(shown):
    def warn_and_end():
        print("a warning", file=sys.stderr)
        sys.exit(0)

    with pytest.raises(SystemExit):
        failure.run_unwatched(warn_and_end)
    with pytest.raises(ZeroDivisionError):
        failure.run_unwatched(lambda: 1 / 0)
    assert "ZeroDivisionError" in shown.get(timeout=60)


def test_streams_are_supplied_where_there_is_no_console(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    launcher.supply_streams()
    with sys.stdin, sys.stdout, sys.stderr:
        assert (sys.stdin.read(), sys.stdout.write("好"), sys.stderr.write("好")) == ("", 1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this variable")
@pytest.mark.parametrize("usual", [{}, {"LD_LIBRARY_PATH_ORIG": "/opt/lib"}])
def test_a_browser_gets_the_library_path_that_the_user_had(monkeypatch, usual):
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/stick/_internal:/opt/lib", **usual})
    launcher.hide_our_libraries()
    assert os.environ.get("LD_LIBRARY_PATH") == usual.get("LD_LIBRARY_PATH_ORIG")
