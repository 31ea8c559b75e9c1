"""One device in a real browser, used as a person would use it."""

import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
HOST_NAME = "party.test"
"""Resolves to loopback in the browser, which treats it as any plain-HTTP address on a LAN."""

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TV = {"viewport": {"width": 1920, "height": 1080}}

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, textarea, summary")]
    .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => `${e.ariaLabel ?? e.textContent}: ${e.offsetWidth} by ${e.offsetHeight}`)"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".scroller, .sheet-body, .dock")]
    .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.className || e.tagName)"""
SETTLED = """() => {
    const page = document.documentElement.classList;
    if (!document.querySelector("[aria-busy=true]")) page.remove("settling");
    return !page.contains("settling");
}"""
"""A page ignores taps for a moment after each. A test never taps twice by accident, so it waits only for the answer."""

FEWER_FRAMES = """{
    const request = requestAnimationFrame;
    let drawing = false;
    window.requestAnimationFrame = (draw) => {
        const frame = (time) => {
            drawing = true;
            try { draw(time) } finally { drawing = false }
        };
        return drawing ? -setTimeout(() => frame(performance.now()), 125) : request(frame);
    };
    const cancel = cancelAnimationFrame;
    window.cancelAnimationFrame = (id) => (id < 0 ? clearTimeout(-id) : cancel(id));
    addEventListener("animationstart", ({ target }) => target.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime === Infinity).forEach((each) => each.pause()));
}"""
"""Slows drawing loops to 8 frames a second, and pauses endless animations. Without a GPU they take most of the CPU."""

COARSE_SOUND = """window.AudioContext &&= class extends AudioContext {
    constructor() { super({ sampleRate: 8000, latencyHint: 0.5 }) }
}"""
"""Every sound is still played, at a sixth of the CPU."""

SKIP_ENDINGS = """new MutationObserver(() => {
    const skip = document.querySelector(".reveal-skip button:not([data-pressed])");
    if (skip) { skip.dataset.pressed = ""; skip.click() }
}).observe(document, {childList: true, subtree: true})"""
"""The host skips each ending as soon as it begins."""


class Screen:
    def __init__(self, page, base, touch):
        self.page, self.base, self.touch = page, base, touch
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))

    def open(self, path=""):
        self.page.goto(f"{self.base}/{path}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap_on_tile(self, name, game="The Runaway Robot"):
        self.tap(self.page.get_by_role("article", name=game).get_by_role("button", name=name))

    def tap(self, target):
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        self.page.wait_for_function(SETTLED)
        (target.tap if self.touch else target.click)()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(text).locator("visible=true")).to_have_count(0)

    def choose(self, label, group):
        choice = self.page.get_by_role("group", name=group).get_by_role("radio", name=label, exact=True)
        self.tap(choice)
        expect(choice).to_be_checked()

    def submit(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")

    def close_sheet(self):
        self.tap(self.button("Close").last)

    @property
    def code(self):
        return re.search(r"/r/(\w+)", self.page.url)[1]

    @property
    def token(self):
        return self.page.evaluate("(key) => localStorage.getItem(key)", f"robotnight:token:{self.code}")

    def host(self, name):
        self.open().tap_on_tile("Host")
        return self.give_name(name)

    def join(self, code, name):
        return self.open(f"r/{code}").give_name(name)

    def give_name(self, name):
        self.submit("Your name", name)
        expect(self.button("Menu")).to_be_visible()
        return self

    def say(self, text):
        self.tap(re.compile("^Chat"))
        self.submit("Message", text)
        expect(self.page.get_by_label("Message")).to_have_value("")
        self.close_sheet()

    def check(self):
        """Holds this screen to the floor that every screen must reach."""
        self.page.evaluate("""() => document.getAnimations()
            .filter((each) => each.effect.getComputedTiming().endTime < Infinity).forEach((each) => each.finish())""")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text() + ";0")
        found = self.page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        serious = [rule for rule in found if rule["impact"] in ("serious", "critical")]
        faults = [(node["html"], node["failureSummary"]) for rule in serious for node in rule["nodes"]]
        faults += self.page.evaluate(SMALL_TARGETS) + self.page.evaluate(TOO_WIDE)
        assert not faults, faults


@contextmanager
def devices(browser, server):
    """Gives a function that makes devices, each with storage of its own. A script error on any of them is a failure."""
    screens = []

    def new_device(kind=PHONE, base=None, every_frame=False, endings=False, **settings):
        page = browser.new_context(**kind, **settings).new_page()
        if not every_frame:
            page.add_init_script(FEWER_FRAMES)
            page.add_init_script(COARSE_SOUND)
            page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 100})
        if not endings:
            page.add_init_script(SKIP_ENDINGS)
        screens.append(Screen(page, base or f"http://{HOST_NAME}:{server.port}", kind.get("has_touch", False)))
        return screens[-1]

    yield new_device
    for screen in screens:
        screen.page.context.close()
    assert [error for screen in screens for error in screen.errors] == []
