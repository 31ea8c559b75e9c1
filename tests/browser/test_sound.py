import re

from playwright.sync_api import expect

from tests.browser.screen import DESKTOP
from tests.support.wire import Site

LISTEN = """{
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to, ...rest) {
        if (to instanceof AudioDestinationNode) connect.call(this, window.ear = new AnalyserNode(this.context));
        return connect.call(this, to, ...rest);
    };
    window.peak = () => {
        const samples = new Float32Array(2048);
        window.ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
    };
}"""
"""Measures what the page sends to the speaker."""

VOICE = """{
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{ name: "Test", lang: "en-GB", localService: true, default: true }];
    speechSynthesis.speak = (line) => { said.push(line.text); setTimeout(line.onend) };
}"""


def test_the_tv_plays_music_and_a_remote_turns_it_off(device, new_room):
    tv = device(DESKTOP)
    tv.page.add_init_script(LISTEN)
    tv.open(f"r/{new_room()}/table").page.locator(".tv-sound > button").wait_for()
    tv.page.keyboard.press("Shift+A")
    tv.page.wait_for_function("() => peak() > 0.01")

    tv.page.keyboard.press("Enter")
    music = tv.page.get_by_role("switch", name="Music")
    expect(music).to_be_checked()
    for key in ["ArrowLeft", "ArrowDown", "ArrowDown", "Enter"]:
        tv.page.keyboard.press(key)
    expect(tv.page.get_by_role("slider", name="Volume")).to_have_value("6")
    expect(music).not_to_be_checked()
    tv.page.wait_for_function("() => peak() < 0.00001")


def test_a_line_that_may_tell_a_role_is_read_aloud_only_to_a_lone_player(device, new_room, server):
    ada = device()
    ada.page.add_init_script(VOICE)
    ada.join(new_room(game="undercover"), "Ada")

    def read_aloud():
        ada.tap("Read this to me")
        ada.page.wait_for_function("() => said.length")
        expect(ada.button("Read this to me")).to_be_visible()
        return ada.page.evaluate("said.splice(0)")

    with Site(server.url) as site:
        host, ben = site.connect(ada.code, ada.token), site.join(ada.code, "Ben")
        host.do("start").do("pause", paused=True)
        ada.sees("The game is paused.")
        assert read_aloud() == ["The game is paused."]

        host.do("remove", player=ben.id)
        ada.tap(re.compile("^Chat"))
        ada.sees("The host removed Ben.")
        ada.close_sheet()
        assert ada.page.locator(".uc-tools > p").inner_text() in read_aloud()
