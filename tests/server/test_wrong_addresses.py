"""A browser always gets a page, and the room if it can be told."""

import re

import pytest

from tests.support.threaded import serving
from tests.support.wire import Site

pytestmark = pytest.mark.usefixtures("plain_page")
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}
SUB_PATH = "/games/night"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), public_url=f"https://example.org{SUB_PATH}") as site:
        yield site


@pytest.fixture(scope="module", params=["", SUB_PATH], ids=["at the root", "under a sub-path"])
def root(request, server):
    return server.url + request.param


@pytest.fixture
def visit(server, root):
    return lambda path: server.http.get(root + path, headers=BROWSER, follow_redirects=True)


def base_of(page):
    return page.url.join(re.search('<base href="(.*?)">', page.text)[1])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/KXQP", "/r/KXQP"),
        ("/kx-qp/", "/r/KXQP"),
        ("/R/KXQP", "/r/KXQP"),
        ("/r%2FKXQP", "/r/KXQP"),
        ("/join/kxqp", "/r/KXQP"),
        ("/r/KXQP).", "/r/KXQP"),
        ("/r/KXQP%E2%80%8B", "/r/KXQP"),
        ("/r/KXQP/lobby", "/r/KXQP"),
        ("/KXQP/table", "/r/KXQP/table"),
        ("/R/KXQP/TABLE/", "/r/KXQP/table"),
        ("/TV/", "/tv"),
        ("/tv/kxqp", "/r/KXQP/table"),
        ("/kxqp/tv", "/r/KXQP/table"),
        ("/R/what%3F1", "/r/what%3F1"),
        ("/r/", "/"),
        ("/R", "/"),
        ("/index.html", "/"),
        ("/REPLAY/0A1B.", "/replay/0a1b"),
        ("/replay/bcdf", "/replay/bcdf"),
        ("/Print/undercover/?room=KXQP", "/print/undercover?room=KXQP"),
    ],
)
def test_a_near_miss_leads_to_the_page_that_was_meant(visit, root, typed, meant):
    page = visit(typed)
    assert (page.status_code, page.url, base_of(page)) == (200, root + meant, f"{root}/")
    # Relative, so that it also holds behind a proxy that strips a sub-path of which the server knows nothing.
    assert all(each.headers["location"].startswith(".") for each in page.history)


@pytest.mark.parametrize(
    "path", ["/nowhere", "/KXQ", "/replay/", "/print", "/a/b/c/", "/a%2Fb", "/assets/x", "/apiary"]
)
def test_any_other_address_gets_the_client_whose_links_lead_to_the_root(visit, root, path):
    page = visit(path)
    assert (page.status_code, base_of(page)) == (404, f"{root}/")
    assert "script-src 'self'" in page.headers["content-security-policy"]


def test_doubled_slashes_count_as_they_do_in_a_browser(server):
    answer = server.http.get(f"{server.url}{SUB_PATH}//r//KXQP")
    assert answer.headers["location"] == "../../../r/KXQP"


@pytest.mark.parametrize("path", ["/api", "/api/nowhere", "/api/room/KXQP", "/api/rooms/AAAA", "/healthz/x"])
def test_the_api_answers_even_a_browser_in_json(visit, path):
    answer = visit(path)
    assert (answer.status_code, set(answer.json())) == (404, {"code", "message", "key", "params"})


def test_a_program_gets_json_for_a_wrong_address(root):
    with Site(root) as site:
        assert site.http.get("/nowhere").json()["code"] == "not_found"
        assert site.http.post("/KXQP").json()["code"] == "not_found"


@pytest.mark.parametrize("path", ["/", "/nowhere"])
def test_a_browser_is_told_in_words_that_the_client_is_missing(visit, plain_page, path):
    plain_page.unlink()
    answer = visit(path)
    assert (answer.status_code, answer.text) == (503, "The web client has not been built. Install Robot Night again.")
