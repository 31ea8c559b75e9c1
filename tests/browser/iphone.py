"""An iPhone's notch, home bar and keyboard, imitated in Chromium."""

IPHONE = """window.visualViewport = Object.assign(new EventTarget(), {offsetTop: 0, scale: 1});
    window.cover = (height, offsetTop) => Object.assign(visualViewport, {height, offsetTop})
        .dispatchEvent(new Event("resize"))"""
"""As on iOS, the keyboard leaves the page its size, and shows only a lower part of it."""

# Each has its size, what is lost at each edge, and how much is in sight above the keyboard.
UPRIGHT = {"width": 375, "height": 812}, {"top": 50, "right": 0, "bottom": 34, "left": 0}, 420
ON_ITS_SIDE = {"width": 812, "height": 375}, {"top": 0, "right": 50, "bottom": 21, "left": 50}, 160

_FAULTS = """async ([edge, aboveKeyboard]) => {
    const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const shown = (selector) => [...layer.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility() && each.offsetWidth > 1 && !each.closest(".unseen"));
    const name = (each) => (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent).slice(0, 40);
    const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await drawn();
    for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    const faults = [];
    for (const each of shown("button, a, input, textarea, summary, h1, h2")) {
        each.scrollIntoView({block: "center", inline: "center"});
        const {top, right, bottom, left, height} = each.getBoundingClientRect();
        const room = [left - edge.left, innerWidth - edge.right - right];
        if (height < innerHeight / 2) room.push(top - edge.top, innerHeight - edge.bottom - bottom);
        if (Math.min(...room) < -1) faults.push(`under an edge: ${name(each)} ${room.map(Math.round)}`);
    }
    for (const each of shown("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])")) {
        if (parseFloat(getComputedStyle(each).fontSize) < 16) faults.push(`an iPhone would zoom in: ${name(each)}`);
        if (!each.closest(".room, .sheet")) continue; // An iPhone scrolls an ordinary page by itself.
        each.scrollIntoView({block: "end"});
        each.focus();
        cover(aboveKeyboard, innerHeight - aboveKeyboard);
        await drawn();
        const {top, left, width} = each.getBoundingClientRect();
        const inSight = top + 20 > innerHeight - aboveKeyboard && document.elementFromPoint(left + width / 2, top + 20);
        if (inSight !== each) faults.push(`hidden by the keyboard: ${name(each)}`);
        each.blur();
        cover(undefined, 0);
        await drawn();
    }
    return faults;
}"""


class IPhone:
    def __init__(self, screen):
        self.page = screen.page
        self.page.add_init_script(IPHONE)
        self._devtools = self.page.context.new_cdp_session(self.page)

    def faults_when_held(self, way):
        """Gives what can't be brought clear of the edges, and the fields that can't be seen while they are typed in."""
        size, insets, above_keyboard = way
        self.page.set_viewport_size(size)
        self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        return self.page.evaluate(_FAULTS, [insets, above_keyboard])
