"""A phone or a TV in any engine, used as a person would use it."""

import json
import time

from tests.browser.screen import FEWER_FRAMES, SETTLED, TOO_WIDE

PHONE, TV = (360, 640), (1920, 1080)
PATIENCE = 180
"""Seconds. Only a failing test waits this long."""

PLAIN = r"""(text) => text.replace(/[\u2063\u2068\u2069]/g, "").replace(/\s+/g, " ").trim()"""
SEES = f"(pattern) => new RegExp(pattern, 'i').test(({PLAIN})(document.body.innerText))"
AIM = f"""(pattern, selector) => {{
    if (!({SETTLED})()) return null;
    for (const target of document.querySelectorAll(selector)) {{
        const name = ({PLAIN})(target.getAttribute("aria-label") || target.textContent);
        if (target.disabled || !new RegExp(`^(${{pattern}})$`).test(name)) continue;
        target.scrollIntoView({{ block: "nearest" }});
        const box = target.getBoundingClientRect();
        const middle = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
        if (!target.contains(document.elementFromPoint(...middle))) continue;
        window.landed = false;
        target.addEventListener("click", () => (window.landed = true), {{ once: true }});
        return middle;
    }}
}}"""
"""Returns the middle of the first target of that name that a finger could reach."""

NOTE_BEATS = """() => {
    window.beats = [];
    new MutationObserver(() => {
        const says = document.querySelector(".reveal-words p")?.textContent;
        if (says && !beats.includes(says)) beats.push(says);
    }).observe(document.body, { subtree: true, childList: true });
}"""
"""The page keeps the beats of an ending itself, since a busy machine may not look in time."""

NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(`${event.message} (${event.filename}:${event.lineno})`));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason} ${reason?.stack}`));
    addEventListener("securitypolicyviolation", (event) => errors.push(`Refused by ${event.violatedDirective}.`));
}"""


class Viewer:
    def __init__(self, window, port, pictures=None):
        """`pictures` is the start of each picture's path. Without it, none is taken."""
        self.window, self.base, self.pictures = window, f"http://{window.host}:{port}", pictures
        self.taken = 0

    def call(self, function, *arguments):
        return self.window.run(f"return ({function})(...{json.dumps(arguments)})")

    def wait_for(self, condition, what):
        give_up = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.errors() == []
            assert time.monotonic() < give_up, f"No {what} in: {self.window.run('return document.body.innerText')}"
            time.sleep(0.2)
        return result

    def open(self, path=""):
        self.window.visit(f"{self.base}/{path}")
        self.window.run(FEWER_FRAMES)
        self.call(NOTE_BEATS)
        self.call(NOTE_ERRORS)
        return self

    def errors(self):
        return self.window.errors() + self.window.run("return errors")

    def shows(self, pattern):
        return self.call(SEES, pattern)

    def has(self, selector):
        return self.call("(selector) => !!document.querySelector(selector)", selector)

    def sees(self, pattern):
        self.wait_for(lambda: self.shows(pattern), pattern)

    def try_tap(self, name, selector="button"):
        """Tells whether a real click reached its target, which may have moved or gone meanwhile."""
        if middle := self.call(AIM, name, selector):
            self.window.click(*middle)
        return bool(middle) and self.window.run("return landed")

    def tap(self, name=".*", selector="button"):
        self.wait_for(lambda: self.try_tap(name, selector), f"{selector} called {name}")

    def fill(self, selector, text):
        self.tap(selector=selector)
        self.window.type(text)

    def check(self, scene):
        """Takes a picture, and holds the screen to what every screen must reach."""
        if self.pictures:
            self.taken += 1
            time.sleep(0.7)  # For things to slide into place.
            self.window.save_picture(f"{self.pictures}-{self.taken:02}-{scene}.png")
        assert self.call(TOO_WIDE) == []
        assert self.errors() == []
