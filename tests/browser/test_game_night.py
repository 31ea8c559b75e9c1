"""Whole games, by tapping, at phone size."""

import re

from playwright.sync_api import expect

import robotnight
from tests.browser.runaway import aim, cell, guess, moves, place, play_lesson
from tests.browser.screen import TV

DEAL = {"runaway": 7, "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13]], "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17, 19]]}
THREE = {
    "runaway": 7,
    "rows": [[1, 9, 15, 18], [2, 6, 13], [3, 11, 19]],
    "hands": [[4, 5, 8], [10, 12, 14], [16, 17, 20]],
}


def test_two_people_and_a_bot_finish_a_game_through_a_reload_and_a_killed_server(device, server, new_room):
    code = new_room(deal=THREE)
    ada = device().join(code, "Ada")
    ben = device(color_scheme="dark").open()
    ben.submit("Got a room code?", f" {code[:2]} {code[2:]}".lower())
    ben.give_name("Ben")
    ada.tap("Add a bot")
    ben.sees("Waiting for Ada to start")
    ada.check(), ben.check()
    ada.tap("Start the game")
    ben.sees("Ada’s turn")
    ben.sees("on your honour")
    place(ada), place(ben)
    ada.sees("Your turn")
    ada.check(), ben.check()

    ben.tap(cell(ben, 7))
    ben.page.get_by_label("Your notes").fill("Ada holds a big one")
    ben.say("brb")
    expect(ada.button("Chat, 1 unread")).to_be_visible()
    ben.page.reload()
    expect(cell(ben, 7)).to_contain_text("crossed out")
    expect(ben.page.get_by_label("Your notes")).to_have_value("Ada holds a big one")
    expect(cell(ada, 7)).not_to_contain_text("crossed out")
    ben.does_not_see("on your honour")
    place(ada)

    ben.sees("Your turn")
    aim(ben)
    before = moves(ben).all_inner_texts()
    server.kill()
    ben.sees("Reconnecting")
    ben.tap("Ask")  # Made while the server is down, and delivered when it is back.
    server.start()
    ada.sees("Your turn")
    assert moves(ben).all_inner_texts()[-len(before) :] == before
    expect(moves(ben).filter(has_text="Your Helper")).to_have_count(2)
    expect(cell(ben, 7)).to_contain_text("crossed out")

    place(ada), place(ben)
    guess(ada, 7)
    ada.sees("You guessed 7")
    ben.does_not_see("guessed 7")
    guess(ben, 7)
    for screen in (ada, ben):
        screen.sees("Caught!")
        screen.sees("The Runaway was robot 7")
        expect(screen.page.get_by_role("row", name="Ben 1 1")).to_be_visible()
        screen.check()

    ada.tap("Rematch")
    ben.sees("No moves yet")
    expect(ben.page.get_by_label("Your notes")).to_have_value("")


def test_play_now_teaches_a_newcomer_in_one_tap_and_then_gives_the_easiest_game(device):
    phone = device().open()
    phone.check()
    phone.tap_on_tile("Play now")
    play_lesson(phone, phone.check)
    phone.sees("Caught!")

    phone.open().tap_on_tile("Play now")
    phone.sees("Pick a Helper to ask a question")
    phone.sees("those that the clues rule out are faded")
    expect(phone.button(re.compile("^Helper"))).to_have_count(5)


def test_the_lobby_offers_master_and_says_how_hard_the_options_are(device, new_room):
    ada = device().join(new_room(), "Ada")
    ada.tap("Add a master bot")
    ada.sees("Seat 2 · master bot")
    ada.sees(re.compile("^Easy$"))
    ada.choose("Expert", "Mode")
    ada.sees(re.compile("^Hard$"))
    ada.does_not_see("Good bots")
    ada.tap(ada.page.get_by_text("See how bots fare"))
    ada.sees(re.compile(r"Good bots catch the Runaway in 6\d% of games"))


def test_the_review_and_the_replay_open_up_a_finished_game_and_offer_its_deal_again(device, new_room):
    ada = device().join(new_room(options={"mode": "simple"}, deal=DEAL), "Ada")
    ada.tap("Play with a bot")
    ada.tap("Start the game")
    for _ in range(5):
        place(ada)
    guess(ada, 2 if cell(ada, 2).is_enabled() else 6)
    ada.sees("It got away!")
    ada.tap("Review and replay")
    ada.sees("Ada 10%")
    ada.sees(re.compile(r"Better for the team: Helper \d+ on .*, as the master bot would"))
    ada.check()
    link = ada.page.locator(".copy-link .url").text_content()

    friend = device()
    friend.page.goto(link)
    expect(friend.button("Play this deal")).to_be_in_viewport()
    assert not re.search(r"Runaway was|got away|Helper|%|\b7\b", friend.page.locator("main").text_content())
    expect(friend.page.get_by_role("radio")).to_have_count(0)
    friend.check()
    friend.tap("Show the result and replay")
    friend.sees("The Runaway was robot 7")
    expect(friend.page.locator(".rr-scene .rr-back")).to_have_count(9)
    friend.choose("Bolt", "Through the eyes of")
    friend.sees("Bolt’s 1st robot: 2, yellow triangle")
    friend.tap("Step forward")
    expect(friend.page.locator(".rr-scene .rr-status")).to_contain_text("Ada’s Helper 4")
    friend.check()
    with friend.page.expect_download() as saved:
        friend.tap(friend.page.get_by_role("link", name="Save the record"))
    assert robotnight.Match.replay(saved.value.path().read_bytes()).outcome.reason == "escaped"

    friend.tap("Play this deal")
    friend.give_name("Cy").sees("This deal is for exactly 2 players")
    friend.tap(friend.page.get_by_role("radio", name="Expert"))
    friend.sees("doesn't fit the chosen deal")
    expect(friend.page.get_by_role("radio", name="Simple")).to_be_checked()
    ada.close_sheet()
    ada.tap("Same deal")
    ada.sees("No moves yet")
    ada.sees("Your 5th robot: 18, yellow square, face down")


def test_a_casual_declaration_flips_a_robot_and_a_wrong_one_loses(device, new_room):
    code = new_room(options={"mode": "casual"}, deal=DEAL)
    ada, ben = device().join(code, "Ada"), device().join(code, "Ben")
    ada.tap("Start the game")
    for robot, number in (("Ada’s 3rd robot", 9), ("Ada’s 1st robot", 3)):
        ben.tap(re.compile(f"^{robot}"))
        ben.tap("Declare its number")
        ben.tap(ben.page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{number}, ")))
        ben.check()
        ben.tap(f"Declare {number}")
        ada.sees(f"to be {number}: {'right' if number == 9 else 'wrong'}")
    ada.sees("It got away!")
    ada.sees("Left in Ben’s hand")


def test_a_tv_hosts_without_a_seat_and_shows_public_facts_only(device):
    tv = device(TV).open()
    tv.tap_on_tile("Host")
    tv.tap("Use this screen as the TV")
    tv.sees("The first phone to join is the host")
    tv.check()
    ada = device().join(tv.code, "Ada")
    tv.sees("Ada is the host")

    ada.tap("Show everyone how to play")
    tv.sees("One robot ran away")
    ada.tap("Next")
    tv.sees("Everyone hides a row")
    tv.check(), ada.check()
    ada.close_sheet()
    tv.does_not_see("Everyone hides a row")

    ada.tap("Play with a bot")
    ada.tap("Start the game")
    tv.sees("Ada’s turn")
    tv.sees(tv.code)
    expect(tv.page.locator(".rr-back")).to_have_count(10)
    expect(tv.page.locator(".rr-front")).to_have_count(0)
    place(ada)
    ada.sees("Your turn")
    tv.sees("Bolt’s Helper")
    tv.check()
