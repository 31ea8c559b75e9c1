"""Nothing to press or read is lost under a notch, a home bar or the keyboard, however the phone is held."""

import re

from tests.browser.iphone import ON_ITS_SIDE, UPRIGHT, IPhone
from tests.browser.test_typed_talk import look_as
from tests.support.wire import Site


def test_a_page_a_game_with_notes_and_a_sheet_keep_clear_of_them(device, server):
    ada = device(every_frame=True, reduced_motion="reduce")
    iphone = IPhone(ada)

    def faults():
        return iphone.faults_when_held(ON_ITS_SIDE) + iphone.faults_when_held(UPRIGHT)

    ada.open().sees("Play now")
    assert faults() == []
    with Site(server.url) as site:
        look_as(ada, site.playing("Ada", "Ben")[0])
        ada.sees("Who ran away?")
        assert faults() == []
        ada.tap(re.compile("^Chat"))
        ada.sees("Message")
        assert faults() == []
