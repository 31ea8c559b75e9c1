"""Inviting someone far away, with a stand-in for cloudflared. Its address is only ever shown, never fetched."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP
from tests.browser.test_networks import qr, tell_of_addresses
from tests.support.process import ServerProcess
from tests.support.stand_in_cloudflared import ADDRESS
from tests.support.tunnel import StandIn


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    return StandIn(tmp_path_factory.mktemp("programs") / "bin")


@pytest.fixture(scope="module")
def server(tmp_path_factory, stand_in):
    with ServerProcess(tmp_path_factory.mktemp("server"), env=os.environ | stand_in.env) as running:
        yield running


def test_one_button_makes_the_server_public_and_every_screen_follows(device, server, stand_in):
    ada = device(base=server.url).host("Ada")
    tv = device(DESKTOP)
    tv.page.clock.install()
    tv.open(f"r/{ada.code}/table")
    ada.tap(ada.page.get_by_text("Invite someone far away"))
    stand_in.will("offline")
    ada.tap("Make this server public")
    ada.sees("Check that this computer is on the internet")

    stand_in.will("address connect")
    ada.tap("Make this server public")
    ada.sees("This server is public")
    ada.check()
    tv.page.clock.fast_forward(5000)
    for screen in (ada, tv):
        expect(qr(screen)).to_have_attribute("alt", f"QR code for {ADDRESS}/r/{ada.code}")

    ada.open().tap("Stop the tunnel")
    ada.does_not_see("This server is public")
    tv.page.clock.fast_forward(5000)
    expect(qr(tv)).to_have_attribute("alt", f"QR code for {tv.base}/r/{tv.code}")


def test_without_cloudflared_it_says_how_to_get_it_for_the_servers_system(device):
    ada = device()
    tell_of_addresses(ada, system="macos", cloudflared="missing")
    ada.host("Ada").tap(ada.page.get_by_text("Invite someone far away"))
    ada.sees("brew install cloudflared")
    expect(ada.button("Make this server public")).to_have_count(0)
