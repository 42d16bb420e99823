import re
from urllib.parse import urldefrag, urljoin

import pytest
from django.test import Client

from goodguess.web.manual import pages, topics
from tests.routes import routes


def help_on(client, url, **headers):
    return re.search(r'href="(/manual/[^"]*)"', client.get(url, headers=headers).text)[1]


def test_anybody_can_follow_every_link_of_the_manual(db):
    client, waiting, seen = Client(), ["/manual/docs/README.md"], {}
    assert client.get("/manual/").url == waiting[0]
    waiting += [f"/manual/docs/{topic}" for topic in topics.TOPICS.values()]
    while waiting:
        url, section = urldefrag(waiting.pop())
        if url not in seen:
            answer = client.get(url)
            assert answer.status_code == 200, url
            seen[url] = answer.context["page"].html if url.endswith(".md") else ""
            links = re.findall(r'(?:href|src)="([^":]+)"', seen[url])
            waiting += [urljoin(url, link) for link in links]
        assert not section or f'id="{section}"' in seen[url], (url, section)
        assert " style=" not in seen[url]  # The content policy would refuse it.
    assert set(seen) >= {f"/manual/{path}" for path in pages.files() if path.endswith(".md")}


@pytest.mark.parametrize("path", ["pyproject.toml", "docs/../pyproject.toml", "docs", "docs/no.md"])
def test_nothing_else_of_the_checkout_is_served(client, path):
    assert client.get(f"/manual/{path}").status_code == 404


def test_each_page_links_to_its_own_part(client):
    assert help_on(client, "/") == "/manual/docs/README.md"
    assert help_on(client, "/classes/report/").endswith("attendance.md#report-absences")
    assert help_on(client, "/bulls/frog/").endswith("#let-the-frog-guess-yours")
    assert help_on(client, "/classes/", accept_language="zh-CN").endswith("quick-start.zh.md")


def test_every_topic_is_some_views():
    modules = {view.__module__ for _, view in routes()} | {"goodguess.web.school"}
    modules.add("goodguess.web.transfer")  # These two are a school's.
    for start in topics.TOPICS:
        assert any(f"{each}.".startswith(f"goodguess.web.{start}.") for each in modules), start
