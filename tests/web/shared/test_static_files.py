import gzip
import html
import re

from goodguess.web.shared import static_files
from tools.environment import ROOT

GZIP = {"Accept-Encoding": "gzip"}


def scripts(client, language):
    page = client.get("/", headers={"Accept-Language": language}).text
    return [html.unescape(url) for url in re.findall(r'<script[^>]* src="([^"]+)"', page)]


def test_a_pages_script_is_compressed_and_cached_but_the_page_is_neither(client):
    (url,) = [url for url in scripts(client, "en") if url.endswith("/frame.js")]
    script = client.get(url, headers=GZIP)
    source = ROOT / "src/goodguess/web/shared/static/shared/frame.js"
    assert gzip.decompress(script.getvalue()) == source.read_bytes()
    assert script["Cache-Control"] == "max-age=31536000, immutable"
    page = client.get("/", headers=GZIP)
    assert (page["Cache-Control"], page.get("Content-Encoding")) == ("no-store", None)


def test_an_address_with_no_version_is_checked_each_time(client):
    first = client.get("/static/shared/frame.js", headers=GZIP)
    assert "max-age=0" in first["Cache-Control"]
    again = client.get("/static/shared/frame.js", headers=GZIP | {"If-None-Match": first["ETag"]})
    assert (again.status_code, again.getvalue()) == (304, b"")


def test_the_version_follows_the_files(tmp_path, monkeypatch):
    monkeypatch.setattr(static_files, "sources", lambda *_: [tmp_path / "a.js"])
    versions = []
    for source in ("1", "2", "1"):
        (tmp_path / "a.js").write_text(source)
        versions.append(static_files.version())
    assert versions[0] == versions[2] != versions[1]


def test_only_a_chinese_page_loads_phrases_and_only_those_of_scripts(client):
    assert not [url for url in scripts(client, "en") if "phrases" in url]
    (url,) = [url for url in scripts(client, "zh-CN") if "phrases" in url]
    answer = client.get(url, headers=GZIP | {"Accept-Language": "en"})
    assert answer["Cache-Control"] == "max-age=31536000, immutable"
    script = gzip.decompress(answer.content).decode()
    assert '"Cancel": ["取消"]' in script
    assert "Skip to the content" not in script
    assert client.get(f"{url}0")["Cache-Control"] == "no-store"
    assert client.get("/phrases.js?language=xx").status_code == 404
