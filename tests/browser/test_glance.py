"""A glance at the Suspect's phone must tell nothing."""

import base64

import pytest

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules.cards import Human, Patient
from robotnight.kernel import match
from tests.browser import inhuman
from tests.browser.inhuman import GAME
from tests.support.threaded import serving
from tests.support.wire import Site

# The largest difference in any colour of any patch of the two pictures, from 0 to 1.
WORST_PATCH = """async (pictures) => {
    const [one, other] = await Promise.all(pictures.map(async (data) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
        await image.decode();
        const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
        paper.drawImage(image, 0, 0);
        return paper.getImageData(0, 0, image.width, image.height).data;
    }));
    return one.reduce((worst, value, index) => Math.max(worst, Math.abs(value - other[index])), 0) / 255;
}"""
LAYOUT = """() => [...document.querySelectorAll("main :is(button, .ic-inducer, .ic-card, .dock)")].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect(), style = getComputedStyle(each);
    return [...[x, y, width, height].map(Math.round), style.color, style.backgroundColor, style.borderColor].join();
})"""
TOO_LONG = """(slot, texts) => {
    const height = (text) => ((slot.textContent = text), slot.parentElement.offsetHeight), usual = height("Short.");
    return texts.filter((text) => height(text) !== usual);
}"""
# The room's code and the clock's digits differ from game to game, whatever the card.
BLUR = "body { filter: blur(8px) } .top-bar h1, .ic-clock { visibility: hidden }"
# The page's policy would refuse a style tag.
ADOPT_STYLES = "(css) => void (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(css)"
ALIKE = 0.2


def blurred(screen, more_style=""):
    screen.page.evaluate("document.fonts.ready")
    passing = ".settling, .toast, .opening > div, button:active, [aria-busy=true]"
    screen.page.wait_for_function("(passing) => !document.querySelector(passing)", arg=passing)
    screen.page.evaluate("document.querySelector('.scroller.voice')?.scrollTo(0, 0)")  # Playwright scrolls as it taps.
    screen.page.evaluate(ADOPT_STYLES, BLUR + more_style)
    picture = screen.page.screenshot(animations="disabled")
    screen.page.evaluate(ADOPT_STYLES, "")
    return base64.b64encode(picture).decode()


def seated(site, device, talk, kind):
    """The Suspect's phone, and a way to play both seats on to a step without touching it."""
    options = {"talk": talk, "quick_start": True, "modules": ["kitchen"], "skip_ahead": True}
    code = site.room(GAME, options=options, deal={"inducer": kind, "card": 0, "penalty": "apologise"})
    investigator, phone = site.join(code, "Ada"), device(base=site.url).join(code, "Ben")
    suspect = site.connect(code, phone.page.evaluate(f"localStorage['robotnight:token:{code}']"))
    suspect.do("set_robot", player=suspect.id, robot="0000")  # Otherwise each new phone has a random one.
    investigator.do("start")

    def play_until(step):
        while investigator.sync().view["step"] != step:
            waited_for = investigator.state["to_act"]
            if waited_for:
                (investigator, suspect)[waited_for[0]].move()
                continue
            if talk == "text":
                suspect.do("act", action={"type": "say", "text": "Well."})
            investigator.do("act", action={"type": "skip_ahead"})

    return phone, play_until


def glances(site, device, talk, kind):
    """The Suspect's phone as the card is drawn, as the clock runs, after a refusal, and at the Final Question."""
    phone, play_until = seated(site, device, talk, kind)
    seen = []

    def glance():
        seen.append((blurred(phone), phone.page.evaluate(LAYOUT)))

    play_until("maze")
    phone.sees("You are a")
    glance()
    play_until("interview")
    phone.sees("Undo")
    glance()
    phone.tap(inhuman.pad(phone, 2))
    phone.tap(phone.page.locator(".ic-private .button").nth(2))
    inhuman.tap_pad(phone, 0, "1/3" if kind == "violent" else "×1")
    glance()
    play_until("final_answer")
    phone.sees("last chance")
    glance()
    return phone, seen


@pytest.mark.parametrize("talk", ["voice", "text"])
def test_a_humans_and_a_robots_phone_look_alike_when_blurred(tmp_path, monkeypatch, device, talk):
    monkeypatch.setattr(match, "seed_bytes", lambda seed: bytes(16))  # The same maze and question for each card.
    with serving(tmp_path) as site:
        phone, human = glances(site, device, talk, "human")
        for kind in ("patient", "violent"):
            _, robot = glances(site, device, talk, kind)
            for (picture, layout), (other_picture, other_layout) in zip(human, robot, strict=True):
                assert layout == other_layout
                assert phone.page.evaluate(WORST_PATCH, [picture, other_picture]) < ALIKE

        telltale = blurred(phone, ".ic-pad:first-child .ic-label { background: #c42636 }")
        assert phone.page.evaluate(WORST_PATCH, [human[-1][0], telltale]) > ALIKE


@pytest.mark.parametrize("talk", ["voice", "text"])
def test_no_card_is_long_enough_to_change_the_layout(server, device, talk):
    cards = [card for module in built_in().modules for card in (*module.human, *module.patient, *module.violent)]
    rules = [rule.text for card in cards for rule in getattr(card, "drives", [])]
    rules += [card.restriction.text for card in cards if isinstance(card, Patient)]
    humans = [card for card in cards if isinstance(card, Human)]
    with Site(server.url) as site:
        phone, play_until = seated(site, device, talk, "human")
        for step, slot, texts in [
            ("maze", ".ic-clause", rules + [card.text for card in humans]),
            ("interview", ".ic-pad > :last-child", rules + [text for card in humans for text in card.tallies]),
        ]:
            play_until(step)
            phone.page.locator(slot).first.wait_for()
            phone.page.evaluate("document.fonts.ready")
            assert phone.page.locator(slot).first.evaluate(TOO_LONG, [*texts, "Far too long. " * 20]) == [
                "Far too long. " * 20
            ]
