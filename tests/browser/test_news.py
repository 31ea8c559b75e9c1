"""What a phone is told, what it counts as unread, and how it stays awake."""

import re

from playwright.sync_api import expect

SAFARIS_WAKE_LOCK = """
    window.locks = [];
    window.tapped = false;
    addEventListener("pointerup", () => (window.tapped = true), true);
    navigator.wakeLock = {
        async request() {
            if (!window.tapped) throw new DOMException("Permission was denied", "NotAllowedError");
            window.locks.push(Object.assign(new EventTarget(), { release() {} }));
            return window.locks.at(-1);
        },
    };
"""


def test_chat_stays_read_after_a_reload_and_nobody_is_told_of_their_own_arrival(pair):
    ada, ben = pair
    ada.say("first")
    ben.tap("Chat, 1 unread")
    ben.sees("Ada joined")
    ben.does_not_see("Ben joined")
    ben.close_sheet()
    ada.say("second")
    expect(ben.button("Chat, 1 unread")).to_be_visible()
    ben.page.reload()
    expect(ben.button("Chat, 1 unread")).to_be_visible()


def test_a_wake_lock_that_is_refused_or_lost_is_asked_for_at_the_next_tap(device, new_room):
    ada = device()
    ada.page.add_init_script(SAFARIS_WAKE_LOCK)
    ada.join(new_room(), "Ada")
    assert ada.page.evaluate("locks.length") == 0
    ada.tap(re.compile("^Chat"))
    ada.close_sheet()
    assert ada.page.evaluate("locks.length") == 1
    ada.page.evaluate("locks[0].dispatchEvent(new Event('release'))")
    ada.tap("Menu")
    assert ada.page.evaluate("locks.length") == 2
