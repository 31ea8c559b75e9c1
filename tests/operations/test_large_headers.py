"""We set no cookie, but a browser sends those of every other program on the same host, whatever its port."""

import pytest
from websockets import InvalidStatus

from tests.support.programs import nginx
from tests.support.threaded import serving
from tests.support.wire import Site

LARGE = {
    "cookies": [("Cookie", "; ".join(f"other{number}={'x' * 4000}" for number in range(14)))],
    "a sign-in proxy's token": [("Authorization", f"Negotiate {'x' * 12_000}")],
    "a line for each cookie": [("Cookie", f"other{number}=x") for number in range(180)],
}


@pytest.fixture(scope="module", params=["directly", "through nginx"])
def site(request, tmp_path_factory):
    with serving(folder := tmp_path_factory.mktemp("data")) as direct:
        if request.param == "directly":
            yield direct
            return
        port = direct.url.rpartition(":")[2]
        with nginx(folder, port, port) as url, Site(url) as site:
            yield site


@pytest.mark.parametrize("headers", LARGE.values(), ids=LARGE)
def test_other_programs_headers_keep_nobody_out(site, headers):
    code = site.room()
    assert site.http.get(f"/api/rooms/{code}", headers=headers).json()["code"] == code
    assert site.socket(code, additional_headers=headers).do("hello").room["code"] == code
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(code, additional_headers=headers, origin="https://example.org")
