import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import launch
from tests.browser.screen import HOST_NAME, devices
from tests.support.deals import FOR_TWO
from tests.support.process import ServerProcess

expect.set_options(timeout=30_000)


# Playwright keeps an event loop running on this thread while it lives, so it must be gone before other tests run.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--bot-pace", "0.1") as running:
        yield running


@pytest.fixture
def device(browser, server):
    with devices(browser, server) as new_device:
        yield new_device


@pytest.fixture
def new_room(server):
    def create(**fields):
        wanted = {"game": "runaway-robot", **fields}
        answer = httpx.post(f"{server.url}/api/rooms", json=wanted, trust_env=False, timeout=60)
        return answer.raise_for_status().json()["code"]

    return create


@pytest.fixture
def pair(device, new_room):
    code = new_room(deal=FOR_TWO)
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    ada.tap("Start the game")
    ben.sees("Ada’s turn")
    return ada, ben
