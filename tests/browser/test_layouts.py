"""Letter keys with Caps Lock on, and on keyboards that are not American."""

from playwright.sync_api import expect

from tests.browser.screen import DESKTOP

HOLD_BACK_ACTIONS = """() => {
    const send = WebSocket.prototype.send;
    window.actions = [];
    WebSocket.prototype.send = function (text) {
        const { action } = JSON.parse(text);
        action ? window.actions.push(action.type) : send.call(this, text);
    };
}"""


def press(screen, key, code):
    """Playwright's own keyboard has only the US layout."""
    screen.page.dispatch_event("body", "keydown", {"key": key, "code": code})


def test_sneak_takes_its_letters_on_any_layout(device, new_room):
    deal = {
        "board": ["....."],
        "warhead": [4, 0],
        "players": [{"at": [0, 0], "facing": "east"}],
        "robots": [{"at": [1, 0], "facing": "east", "pattern": 6}],
    }
    ada = device(DESKTOP).join(new_room(game="sneak-in-the-grass", deal=deal), "Ada")
    ada.tap("Start the game")
    plan = ada.page.locator(".sg-verdict .slots")
    for key, code, move in [("H", "KeyH", "Hide"), ("\u0440", "KeyH", "Hide"), ("a", "KeyQ", "Attack")]:
        expect(plan).to_have_text("If you wait")
        press(ada, "q", "KeyA")  # A French Q means nothing, though it lies where an American A does.
        press(ada, key, code)
        expect(plan).to_have_text(move)
        press(ada, "Backspace", "Backspace")


def test_the_arena_walks_by_the_places_of_keys_and_loses_no_letter_to_them(device, new_room):
    starts = [{"at": at, "facing": "south"} for at in ([4, 4], *([column, 9] for column in range(9)))]
    deal = {"cards": ["pebble"], "people": [0, 1, 2], "starts": starts, "garden": [[1] * 10] * 10}
    code = new_room(game="undercover", options={"mode": "stealth-coop", "robots": 7, "reach": 1}, deal=deal)
    ada = device(DESKTOP).join(code, "Ada")
    for name in ("Ben", "Cy"):
        device().join(code, name)
    ada.tap("Start the game")
    expect(ada.button("Fake throw")).to_be_enabled()
    ada.page.evaluate(HOLD_BACK_ACTIONS)
    for key, place in [("q", "KeyA"), ("a", "KeyQ"), ("\u0427", "KeyX"), ("X", "KeyX")]:
        press(ada, key, place)
    assert ada.page.evaluate("window.actions") == ["step", "feint", "stand", "stand"]
