"""Whole interviews in Chromium, at phone size."""

import re
import struct

from playwright.sync_api import expect

from tests.browser import inhuman
from tests.browser.inhuman import GAME, after, at_step, pick, tap_pad, type_line
from tests.browser.screen import PHONE, TV


def seconds_left(screen):
    minutes, seconds = screen.page.locator(".ic-clock").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


def test_two_phones_play_an_interview_by_voice_while_a_third_guesses(device, new_room):
    code = new_room(game=GAME, options={"skip_ahead": True}, deal={"inducer": "patient"})
    ada, ben, cy = (device().join(code, name) for name in ("Ada", "Ben", "Cy"))
    tv = device(TV).open(f"r/{code}/table")
    ada.sees("Cory O’Brien and Tommy Maranges")
    ada.check()
    tv.check()
    ada.tap("Start the game")

    at_step(ada, "The Penalty")
    ada.check()
    discarded = pick(ada, "Discard")
    pick(ben, "Discard")
    ben.tap("Swap the Penalty")
    pick(ben, "Swap", discarded)
    tv.sees(discarded)
    ada.check()
    inhuman.calibrate_by_voice(ada)
    at_step(ben, "The topic")
    ben.check()
    pick(ben, "Choose", "Lost Property")
    ada.sees("Answer key")
    ada.check()
    _, answer = inhuman.ask_the_maze(ada)
    ben.sees("You are a Patient Robot.")
    ben.check()
    tv.check()
    ben.tap(answer)
    ben.sees("Choose who you are")
    ben.check()
    background = pick(ben, "Choose")
    ben.page.get_by_label("Any name you like").fill("<b>Unit</b> 7")
    ben.check()
    ben.tap("Sign the form")

    first, second = (ada.page.locator(".ic-prompt h3").nth(n) for n in (0, 1))
    follow_up = second.text_content()
    ada.tap(ada.page.get_by_role("button", name="Move down").first)
    expect(first).to_have_text(follow_up)
    ada.check()
    ada.tap("Start the clock")
    at_step(ben, "Questioning")
    cy.choose("Robot", "Your secret guess")
    ada.page.get_by_label("Notes").fill("Blinks in pairs.")
    ada.tap("Stamp HUMAN")
    ada.sees("only after the five minutes")

    ben.tap(inhuman.pad(ben, 2))
    ben.sees("only after you have broken your rule")
    expect(ben.page.locator(".toast.error")).to_have_count(0)
    tap_pad(ben, 0, "×1")
    tap_pad(ben, 0, "×2")
    ben.tap("Undo")
    ben.sees("You owe the Penalty once")
    for screen in (ada, ben, cy, tv):
        screen.check()
    ben.tap("My card")
    ben.tap(ben.page.get_by_text("What “mention” means here"))
    ben.sees("a noun or a pronoun")
    ben.check()

    card = inhuman.pad(ben, 0).inner_text()
    ada.tap("Skip 45 s")
    ada.tap("Menu")
    ada.tap("Pause the game")
    ben.page.reload()
    ben.sees("The game is paused.")
    assert inhuman.pad(ben, 0).inner_text() == card
    assert seconds_left(ben) == seconds_left(ada) <= 255
    ada.tap("Resume")

    inhuman.skip_to(ada, "Time is up")
    ada.tap("I have asked the Final Question")
    expect(ben.button("Give up and confess")).to_be_visible()
    ben.check()
    tap_pad(ben, 2, "×1")
    ben.tap("That is my answer")
    at_step(ada, "The verdict")
    ada.tap("Stamp HUMAN")

    ada.sees("Cy guessed Robot.")
    for written in ("Blinks in pairs.", "<b>Unit</b> 7", background[:12]):
        expect(ada.page.locator(".ic-form")).to_contain_text(written)
        tv.sees(written)
    tv.sees("Cy guessed right.")
    for screen in (ada, tv):
        screen.sees("A Robot walks free")
        screen.check()
    ada.sees("Ben broke the rule")
    expect(ada.page.get_by_role("row", name="Cy").get_by_role("cell")).to_have_text(["0", "0", "1"])
    with ada.page.expect_download() as download:
        ada.tap("Save the form as a picture")
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">I", picture[16:20]) == (1080,)

    ada.tap("Replay")
    ada.choose("Ben", "Through the eyes of")
    ada.page.get_by_role("slider").fill("15")
    ada.sees("You are a Patient Robot.")
    ada.check()
    ada.close_sheet()
    ada.tap("Rematch")
    at_step(ada, "The Penalty")
    expect(cy.page.locator(".ic-step h2")).to_contain_text("Suspect")


def test_a_wrongful_stamp_takes_an_apology_and_costs_the_next_background(device, new_room):
    options = {"quick_start": True, "continuous_catalyzation": True, "perma_penalty": True, "skip_ahead": True}
    code = new_room(game=GAME, options=options, deal={"inducer": "human"})
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    ada.tap("Start the game")
    inhuman.calibrate_by_voice(ada)
    key, answer = inhuman.ask_the_maze(ada)
    ben.tap(answer)
    pick(ben, "Choose")
    inhuman.sign_and_start(ada, ben)
    ben.sees("Leave your Background out")
    ben.tap("Give a letter")
    ben.check()
    ben.tap(after(key, answer, 2))
    ada.tap("Call a strike")
    ben.sees("strike")
    ada.check()
    ben.check()
    ada.tap("Stamp ROBOT")
    ada.tap("Stamp it")
    ada.sees("That was a person")
    ada.page.get_by_label("Write an apology").fill("Dear family, he blinked oddly. 🙏")
    expect(ben.page.locator(".ic-form")).to_contain_text("he blinked oddly")
    ada.check()

    ada.tap("Rematch")
    inhuman.calibrate_by_voice(ben)
    ada.tap(inhuman.ask_the_maze(ben)[1])
    ada.sees("With the Mark of Shame, you can’t choose")


def test_sealed_files_asks_first_asks_again_and_stops_in_one_tap(device, new_room):
    code = new_room(game=GAME, options={"talk": "text", "sealed_files": True, "quick_start": True})
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    ada.tap("Start the game")
    ada.sees("you play as yourself")
    ada.check()
    for screen in (ada, ben):
        screen.tap("I agree to play as myself")
    type_line(ben, "A private matter")
    ada.sees("A private matter")
    ben.tap("This topic is sealed")
    expect(ada.page.get_by_role("alert")).to_contain_text("Move on to something else.")
    ada.check()

    cy = device().join(code, "Cy")
    for screen in (ada, ben):
        screen.tap("I agree to play as myself")
    at_step(cy, "Penalty practice")
    cy.does_not_see("A private matter")
    ada.tap("Menu")
    ada.tap(ada.button("Hand over…").first)
    ada.tap("Cy")
    cy.tap("I agree to play as myself")
    ben.tap("I agree to play as myself")
    cy.sees("Did that perform the Penalty?")
    cy.does_not_see("A private matter")
    ada.close_sheet()
    ben.tap("Stop the game")
    ada.sees("The game was stopped")
    ada.does_not_see("Tonight’s tally")


def test_a_newcomer_is_led_through_both_chairs_against_the_bot(device):
    phone = device().open()
    phone.tap_on_tile("Play now", "Inhuman Conditions")
    phone.sees("must find out if your Suspect is a Robot")
    for done in range(3):
        expect(phone.page.get_by_role("img", name=f"Performed {done} of 3 times")).to_be_visible()
        expect(phone.button("That counts")).to_be_visible()
        if done == 2:
            phone.check()
        phone.tap("That counts")
    inhuman.ask_the_maze(phone)
    expect(phone.button("Start the clock")).to_be_visible()
    phone.check()
    phone.tap("Start the clock")
    questions = phone.page.locator(".ic-deck .ic-question")
    for asked in range(1, 8):
        phone.tap(questions.first)
        expect(phone.page.locator(".ic-line:not(.mine)")).to_have_count(1 + asked)
        if asked == 2:
            phone.check()
            phone.tap("Clues")
            phone.sees("You may not mention a number")
            phone.check()
            phone.close_sheet()
    inhuman.skip_to(phone, "Time is up")
    type_line(phone, "Do you dream of toast?")
    at_step(phone, "The verdict")
    phone.check()
    phone.tap("Stamp ROBOT")
    phone.sees("Robot caught")
    phone.check()

    phone.tap("Now try the other chair")
    phone.sees("Now you are the Suspect.")
    type_line(phone, "Sorry, door. Is this the right room?")
    for done in (1, 2):
        expect(phone.page.get_by_role("img", name=f"Performed {done} of 3 times")).to_be_visible()
        phone.tap("Say the example")
    phone.sees("You are a Violent Robot.")
    phone.check()
    key = re.findall(r"\b[A-F]\b", phone.page.locator(".ic-task .ic-standing").inner_text())
    question = phone.page.locator(".ic-task h3").inner_text()
    letter = re.search(r"\b[A-F]\b", question)[0]
    for steps in [-1] if "before" in question else [1, 2] if "two" in question else [1]:
        phone.tap(after(key, letter, steps))
    pick(phone, "Choose")
    phone.submit("One detail about that", "It runs in the family.")
    phone.tap("I am ready")
    at_step(phone, "Questioning")
    type_line(phone, "I burnt it. Sorry, oven.")
    phone.sees("Tap this?")
    phone.check()
    phone.page.set_viewport_size({"width": 360, "height": 380})  # As with the keyboard up.
    for shown in (".ic-line:last-child", ".ic-pad", ".ic-composer input"):
        expect(phone.page.locator(shown).last).to_be_in_viewport(ratio=0.95)
    phone.check()
    phone.page.set_viewport_size(PHONE["viewport"])
    phone.tap("Kill now")
    phone.sees("Finish two of your three tasks first")
    for index, goal in ((0, 3), (2, 2)):
        for done in range(1, goal + 1):
            tap_pad(phone, index, f"{done}/{goal}")
    phone.tap("Skip 45 s")
    phone.sees("tap Kill now")
    phone.tap("Kill now")
    phone.sees("The Investigator is dead")
    phone.tap("Stamp all over the form")
    expect(phone.page.locator(".ic-form .ic-slam")).to_have_count(4)
    phone.check()
    phone.tap("Take your first case")
    phone.tap("Start the clock")
    at_step(phone, "Questioning")
    phone.tap("Menu")
    phone.tap("Stop this game")
    phone.tap("Yes")
    phone.sees("Topics: 1 chosen")
