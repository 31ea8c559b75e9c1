"""Pages that the browser is translating."""

import re

from playwright.sync_api import expect

from tests.browser.runaway import place

TRANSLATE = """() => {
    function translate() {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter(({ parentElement: parent }) => parent.translate && !parent.closest("font"))) {
            const [outer, inner] = [document.createElement("font"), document.createElement("font")];
            outer.appendChild(inner).append(text.data);
            text.replaceWith(outer);
        }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
"""Swaps each text node for two `font` elements, now and whenever one appears, as Chrome does. The words stay."""
TRANSLATED = "() => [...document.querySelectorAll('font > font')].map((each) => each.textContent).join('|')"


def test_a_translated_phone_keeps_up_and_leaves_names_and_codes_alone(pair):
    ada, ben = pair
    ben.page.evaluate(TRANSLATE)
    status = ben.page.locator(".rr-status strong")
    place(ada)
    expect(status).to_have_text("Your turn")
    expect(status.locator("font > font")).to_have_text("Your turn")
    place(ben)
    expect(status).to_have_text("Ada’s turn")
    ada.say("Hello there")
    ben.tap(re.compile("^Chat"))
    ben.sees("Hello there")

    translated = ben.page.evaluate(TRANSLATED)
    assert "’s turn" in translated
    assert "Hello there" in translated
    assert not re.search(f"Ada|Ben|{ben.code}", translated)


def test_text_that_stands_beside_elements_keeps_up_too(device, new_room):
    ada = device().join(new_room(game="sneak-in-the-grass", options={"level": "long-grass"}), "Ada")
    ada.tap("Start the game")
    ada.tap("Speed up")
    plan = ada.page.locator(".sg-verdict .slots")
    expect(plan).to_have_text("If you wait")
    ada.page.evaluate(TRANSLATE)
    ada.tap("Hide")
    expect(plan).to_have_text("Hide")
    ada.tap("Confirm")
    expect(ada.page.locator(".sg-heading span")).to_have_text("Round 2 · Fetch the warhead")
    expect(plan).to_have_text("If you wait")
