"""Plain HTTP, proxies, addresses, hostile text, and what the first page costs."""

import gzip
import re
from contextlib import ExitStack
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import reverse_proxy
from tests.browser.runaway import place
from tests.browser.screen import DESKTOP, HOST_NAME
from tests.support.process import ServerProcess

FIRST_PAGE_BYTES = CHUNK_BYTES = 150_000
LAN = ["http://first.test:8000", "http://second.test:8000"]
"""These are only ever shown, never fetched."""


def qr(screen):
    return screen.page.get_by_role("img", name=re.compile("^QR code"))


def tell_of_addresses(screen, **facts):
    usual = {"public": None, "lan": [], "port": 8000, "reached": False, "tunnel": {"phase": "off"}}
    screen.page.route("**/api/addresses", lambda route: route.fulfill(json=usual | facts))


def wait_a_while(screen):
    screen.page.clock.run_for(1000)
    screen.page.clock.fast_forward(31_000)


def test_the_first_page_is_small_and_a_game_loads_only_when_needed(device):
    phone, requests = device(), []
    phone.page.on("request", lambda request: requests.append(request))
    phone.open().page.wait_for_load_state("networkidle")
    for title in ("The Runaway Robot", "Inhuman Conditions", "Undercover", "Sneak in the Grass"):
        phone.sees(title)
    sent = sum(request.sizes()["responseBodySize"] + request.sizes()["responseHeadersSize"] for request in requests)
    print(f"The first page took {sent} bytes.")
    assert 20_000 < sent <= FIRST_PAGE_BYTES
    assert not any("runaway-robot" in request.url for request in requests)

    phone.tap_on_tile("Rules")
    phone.sees("The goal")
    phone.check()
    assert any(re.search(r"assets/runaway-robot.*\.js", request.url) for request in requests)
    phone.tap("Play the guided game")
    phone.sees("One of 20 robots has run away")
    phone.open().tap("Run a class")
    phone.sees("You are hosting without playing.")
    phone.sees("set up for children")
    expect(phone.page.locator(".invite-code .code")).to_be_in_viewport(ratio=1)
    expect(phone.page.get_by_role("radio", name="Simple", exact=True)).to_be_checked()
    assert all(request.url.startswith(phone.base) for request in requests)


@pytest.mark.parametrize("game", ["runaway-robot", "inhuman-conditions", "undercover", "sneak-in-the-grass"])
def test_a_games_chunk_is_small(game):
    (chunk,) = (each for each in (files("robotnight.server") / "client/assets").iterdir() if each.name.startswith(game))
    assert len(gzip.compress(chunk.read_bytes())) <= CHUNK_BYTES


def test_plain_http_withholds_the_clipboard_and_the_link_is_copied_anyway(device):
    ada = device(DESKTOP).host("Ada")
    withheld = ada.page.evaluate("[isSecureContext, !!navigator.clipboard, !!navigator.wakeLock, !!crypto.randomUUID]")
    assert withheld == [False] * 4
    ada.tap("Copy link")
    ada.sees("Link copied")
    ada.tap("Chat")
    ada.page.get_by_label("Message").press("ControlOrMeta+v")
    expect(ada.page.get_by_label("Message")).to_have_value(f"{ada.base}/r/{ada.code}")


def test_a_host_on_localhost_is_offered_the_lan_addresses_and_never_localhost(device, server):
    ada = device(base=server.url).host("Ada")
    ada.sees("Phones can’t reach this server")
    expect(qr(ada)).to_have_count(0)
    ada.tap(ada.page.locator(".trouble summary"))
    expect(ada.page.get_by_text("start it again without --host")).to_be_in_viewport(ratio=1)

    tell_of_addresses(ada, lan=LAN, system="windows")
    ada.page.clock.install()
    ada.page.reload()
    expect(qr(ada)).to_have_attribute("alt", f"QR code for {LAN[0]}/r/{ada.code}")
    ada.sees(f"On a TV’s browser, open {LAN[0].removeprefix('http://')}/tv")
    ada.does_not_see("No phone has reached")
    wait_a_while(ada)
    ada.sees("No phone has reached this computer yet")
    for cause in ("same Wi-Fi", "choose Private", "Windows Firewall", "guest network", "VPN"):
        ada.sees(cause)
        ada.tap("Next")
    ada.check()
    ada.tap("second.test:8000")
    expect(qr(ada)).to_have_attribute("alt", f"QR code for {LAN[1]}/r/{ada.code}")
    expect(qr(ada)).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.parametrize("reached", [True, False], ids=["a phone has come", "playing with a bot"])
def test_a_host_who_has_no_trouble_is_left_in_peace(device, server, reached):
    ada = device(base=server.url)
    tell_of_addresses(ada, lan=LAN, reached=reached)
    ada.page.clock.install()
    ada.host("Ada")
    if not reached:
        ada.tap("Play with a bot")
        ada.sees("Bolt")
    expect(qr(ada)).to_be_visible()
    wait_a_while(ada)
    ada.sees("Can’t get in?")
    expect(ada.page.locator("details.trouble")).to_have_js_property("open", False)


def test_a_tunnel_address_is_taken_without_a_restart(device, server):
    ada = device().host("Ada")
    ben = device().join(ada.code, "Ben")
    ada.sees("Ben")
    for screen in (ada, ben):
        expect(screen.page.get_by_role("button", name="Invite friends")).to_have_attribute("aria-expanded", "false")
        screen.tap(re.compile("^Invite friends"))
    ada.tap(ada.page.get_by_text("Invite someone far away"))
    ada.sees(f"localhost:{server.port}/{ada.code}")
    ada.tap(ada.page.get_by_text("Use an address of your own"))
    ada.submit("Public address", "http://localhost:8000")
    ada.sees("friends can't use it")
    ada.submit("Public address", "https://far-away.test/")
    expect(qr(ben)).to_have_attribute("alt", f"QR code for https://far-away.test/r/{ada.code}")
    ada.check()


@pytest.mark.parametrize("strip", [True, False], ids=["prefix stripped", "prefix passed on"])
def test_it_works_behind_a_proxy_under_a_sub_path(device, server, tmp_path, strip):
    with ExitStack() as stack:
        port = stack.enter_context(reverse_proxy("/fun/night", lambda: server.port, strip))
        base = f"http://{HOST_NAME}:{port}/fun/night"
        if not strip:
            server = stack.enter_context(ServerProcess(tmp_path, "--public-url", base, "--bot-pace", "0"))
        ada = device(base=base).host("Ada")
        expect(qr(ada)).to_have_attribute("alt", f"QR code for {base}/r/{ada.code}")
        expect(qr(ada)).not_to_have_js_property("naturalWidth", 0)
        table = device(DESKTOP, base=base).open(f"r/{ada.code.lower()}/table")
        expect(table.page).to_have_url(f"{base}/r/{ada.code}/table")
        ada.tap("Play with a bot")
        ada.tap("Start the game")
        ada.page.reload()
        place(ada)
        table.sees("Bolt’s Helper")


def test_names_and_chat_stay_text(device):
    name, line = "<img src=x onerror=a()>\"'🤖", "<script>alert(1)</script> مرحبا &amp; {{7*7}}"
    ada = device().host(name)
    ben = device().join(ada.code, "שלום " + "W" * 27)
    ben.sees(name)
    ben.check()
    ada.tap("Start the game")
    ben.sees(f"{name}’s turn")
    place(ada)
    ada.sees("שלום " + "W" * 27 + "’s turn")
    expect(ada.page.locator(".rr-status strong var")).to_have_css("unicode-bidi", "isolate")
    ada.say(line)
    ben.tap(re.compile("^Chat"))
    expect(ben.page.get_by_role("log").get_by_text(line, exact=True)).to_be_visible()
    for screen in (ada, ben):
        expect(screen.page.locator("#app script, img[src=x]")).to_have_count(0)
        screen.check()


def test_a_wrong_code_or_name_says_what_is_wrong(device, new_room):
    phone = device().open()
    phone.submit("Got a room code?", "a/e?")
    phone.sees("A code is 4 letters")
    phone.open("r/BBBB").sees("There is no room BBBB")
    phone.check()
    phone.open("r/BBBB/table").sees("There is no room BBBB")
    phone.open("replay/nothing").sees("There is no such replay. Its room has been deleted")
    phone.open(f"r/{new_room()}").submit("Your name", "x" * 33)
    phone.sees("at most 32 characters")
    phone.check()
    phone.give_name("x" * 32)


@pytest.mark.parametrize("websockets", ["refused", "ignored"])
def test_a_phone_that_gets_no_websocket_plays_by_polling(device, server, websockets):
    with reverse_proxy("", lambda: server.port, False, websockets) as port:
        ada = device().host("Ada")
        ben = device(base=f"http://{HOST_NAME}:{port}").join(ada.code, "Ben")
        ada.tap("Start the game")
        place(ada)
        ben.sees("Your turn")
        place(ben)
        ada.sees("Ben’s Helper")
        ben.page.goto("about:blank")
        place(ada)
        ada.sees("Ben is not connected")


def test_a_server_that_nothing_reaches_is_explained(device):
    phone = device()
    phone.page.route("**/poll", lambda route: route.abort())
    phone.page.route_web_socket(re.compile("/ws$"), lambda socket: socket.close())
    phone.open().tap_on_tile("Play now")
    phone.sees("Is the server running")


def test_a_games_code_that_failed_to_load_is_tried_again(device, new_room):
    tv = device(DESKTOP)
    tv.page.route("**/assets/runaway-robot-*", lambda route: route.abort(), times=1)
    tv.open(f"r/{new_room()}/table").sees("The first phone to join")
