"""Typed talk on a small phone: the last exchange is whole, in every scenario and with either kind of keyboard."""

from playwright.sync_api import expect

from tests.browser.inhuman import GAME
from tests.browser.iphone import IPHONE
from tests.browser.screen import PHONE
from tests.support.wire import Site

SMALL = PHONE | {"viewport": {"width": 375, "height": 553}}
QUESTION = (
    "You said that you cook every Sunday, so tell me about the last meal that went really wrong: "
    "who was there, and what did you do about it afterwards?"
)
ANSWER = (
    "It was my sister's birthday, and I had promised a pie. The pastry came out like a roof tile, the filling escaped "
    "through the side, and the smoke alarm went off just as her new husband was giving a speech about patience. We ate "
    "crackers in the garden until the kitchen cleared, and she still brings it up whenever I go near an oven."
)
ADVANCED = {"perma_penalty": True, "sealed_files": True}
SCENES = [
    ("interview", 2, "interview", ADVANCED | {"continuous_catalyzation": True}),
    ("calibration-night", 3, "conversation", ADVANCED),
    ("great-debate", 5, "spotlight", ADVANCED),
    ("two-roombas", 7, "round", ADVANCED),
]
DETOURS = ("seal", "stop", "swap", "add_time", "yield", "tap", "undo", "walk")
IS_WHOLE = """([question, answer, from, to]) => {
    const box = (each) => each.getBoundingClientRect();
    const within = (each, top, bottom) => box(each).top >= top - 1 && box(each).bottom <= bottom + 1;
    const desk = document.querySelector(".scroller"), pinned = desk?.querySelector(".ic-pinned");
    const all = [pinned, ...document.querySelectorAll(".ic-line")];
    const said = (text) => all.find((each) => each?.textContent.includes(text));
    const lines = [said(question), said(answer)];
    return lines.every((line) => line && within(line, box(desk).top, box(desk).bottom))
        && (!pinned || box(pinned).bottom <= box(lines[1]).top + 1)
        && [desk, ...document.querySelectorAll(".ic-clock, .dock")].every((each) => within(each, from, to));
}"""


def play_until(people, step):
    client = people[0]
    while client.view["step"] != step:
        client = people[(client.state["to_act"] or [0])[0]].sync()
        legal = [action for action in client.state["legal"] if action["type"] not in DETOURS]
        saying = client.view["step"] == "calibration" and client is people[1]
        client.do("act", action=next((each for each in legal if (each["type"] == "say") == saying), legal[0]))


def exchange(people):
    """Someone asks the long question, and a card's holder who hears it gives the long answer."""
    views = [client.sync().view for client in people]
    stage = views[0]["stage"]
    asker = stage.get("asker") or 0
    others = (seat for seat, view in enumerate(views) if view["own"] and view["channels"] and seat != asker)
    answerer = next(seat for seat in others if views[seat]["channels"][0] in views[asker]["channels"])
    for seat, text in ((asker, QUESTION), (answerer, ANSWER)):
        kind = "finish" if stage["type"] == "calibration-night" else "say"
        people[seat].do("act", action={"type": kind, "text": text})
    return people[asker], people[answerer]


def look_as(phone, client):
    phone.page.evaluate(
        "([code, token]) => (localStorage[`robotnight:token:${code}`] = token)", [client.code, client.token]
    )
    phone.open(f"r/{client.code}")


def sees_it_whole(phone, top, bottom):
    phone.page.wait_for_function(IS_WHOLE, arg=[QUESTION, ANSWER, top, bottom])


def test_the_last_exchange_is_whole_on_a_small_phone(server, device):
    phone = device(SMALL)
    phone.page.add_init_script(IPHONE)
    phone.open()
    with Site(server.url) as site:
        for scenario, count, step, rules in SCENES:
            options = {"scenario": scenario, "talk": "text", **rules}
            people = site.playing(*(f"Player {seat}" for seat in range(count)), game=GAME, options=options)
            play_until(people, step)
            for client in exchange(people):
                look_as(phone, client)
                sees_it_whole(phone, 0, 553)
                phone.page.evaluate("cover(330, 223)")
                sees_it_whole(phone, 223, 553)
                expect(phone.button("This topic is sealed")).to_be_visible()
    phone.page.evaluate("cover(undefined, 0)")
    phone.page.set_viewport_size({"width": 375, "height": 330})
    sees_it_whole(phone, 0, 330)
    phone.tap("Show the buttons")
    phone.tap("My card")
    phone.sees("Your card")
