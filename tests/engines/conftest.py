import pytest

from tests.browser.screen import HOST_NAME
from tests.support.process import ServerProcess
from tests.support.wire import Site


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--public-url", f"http://{HOST_NAME}") as running:
        yield running


@pytest.fixture
def site(server):
    with Site(server.url) as site:
        yield site


@pytest.fixture(scope="module", autouse=True)
def no_statistics():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_AVOID_STATS", "true")
        yield
