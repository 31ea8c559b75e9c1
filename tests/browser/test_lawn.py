"""Sneak in the Grass on phones: to a win, to a loss, and for two."""

import re

from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, TV

GAME = "sneak-in-the-grass"
SENTRY = {"at": [4, 2], "facing": "east", "pattern": 6}
CORRIDOR = {
    "board": ["....#", "#####", "....."],
    "warhead": [2, 0],
    "players": [{"at": [0, 0], "facing": "east"}],
    "robots": [SENTRY],
}


def start(screen, code, name="Ada"):
    screen.join(code, name).tap("Start the game")
    screen.tap("Speed up")
    return screen


def turn(screen, *moves):
    for move in moves:
        screen.tap(move)
    screen.tap("Confirm")
    expect(screen.button("Confirm")).to_have_count(0)


def touch_tile(screen, x, y, columns, rows=3):
    board = screen.page.get_by_role("img", name="The board")
    box = board.bounding_box()
    board.tap(position={"x": (x + 0.5) * box["width"] / columns, "y": (y + 0.5) * box["height"] / rows})


def test_a_newcomer_is_coached_to_a_win_and_on_to_the_first_level(device):
    ada = device().open()
    ada.tap_on_tile("Play now", "Sneak in the Grass")
    ada.tap("Speed up")
    ada.sees("Safe this round")
    touch_tile(ada, 3, 1, columns=7, rows=4)
    ada.sees("The warhead.")
    for tip, *moves in [
        ("press Step twice", "Step", "Step"),
        ("Walls block sight", "Right", "Step"),
        ("a die decides if it sees you", "Step", "Step"),
        ("press Hide", "Hide"),
        ("Touch the warhead’s tile", "Right", "Step"),
        ("Now home", "Step", "Right"),
    ]:
        ada.sees(tip)
        turn(ada, *moves)
    ada.sees("Touch your flag")
    touch_tile(ada, 0, 2, columns=7, rows=4)
    ada.sees("Press Walk,")
    ada.tap("Walk")
    ada.sees("The warhead is home!")
    ada.tap("Level 1")
    ada.sees("Behind its back")
    ada.check()


def test_a_risk_is_shown_before_it_is_taken_and_the_loser_can_dare_a_friend(device, new_room):
    hunter = {"at": [4, 0], "facing": "west", "pattern": 1}
    deal = CORRIDOR | {"board": [".....", "#####", "....."], "warhead": [4, 2], "robots": [hunter], "dice": [1] * 9}
    ada = start(device(), new_room(game=GAME, deal=deal))
    ada.sees("72% chance to be seen")  # 1 - 5/6 * 4/6 * 3/6, at four tiles, three and two.
    touch_tile(ada, 4, 0, columns=5)
    ada.sees("Mower 1: It drives straight on, and turns right when blocked.")
    ada.check()
    turn(ada, "Step", "Step")
    ada.sees("Spotted! You have one move left.")
    ada.sees("Mower 1 spots Ada! Ada rolled 1, and needed 3.")
    expect(ada.button("Take back")).to_be_disabled()
    ada.tap("Step")
    ada.sees("Certain death")
    ada.tap("Confirm")
    ada.sees("Mown down")
    ada.tap(ada.page.get_by_text("Send this board to a friend"))
    ada.check()

    link = ada.page.locator(".share-deal .url").text_content()
    ben = device()
    ben.page.goto(link[:-9])
    ben.sees("This link has been cut short")
    ben.page.goto(link)
    ben.tap("Play this board")
    ben.sees("72% chance to be seen")


def test_two_players_share_one_phone_and_win_together(device, new_room):
    deal = CORRIDOR | {"players": [*CORRIDOR["players"], {"at": [3, 0], "facing": "west"}]}
    code = new_room(game=GAME, deal=deal)
    phone, table = device().join(code, "Ada"), device(TV).open(f"r/{code}/table")
    phone.tap("Share this device")
    phone.submit("Their name", "Ben")
    phone.tap("Start the game")
    phone.tap("Speed up")
    phone.sees("Ada’s turn")
    touch_tile(phone, 2, 0, columns=5)
    phone.tap("Confirm")
    table.sees("Ada has the warhead")
    phone.sees("Ben’s turn")
    phone.tap("Take back")
    table.sees("Fetch the warhead")
    table.sees("Ada takes 2 moves back")
    expect(table.page.get_by_text(re.compile("takes .* back"))).to_have_count(1)
    table.check()
    turn(phone, "Wait")
    phone.sees("Ben’s turn")
    turn(phone, "Step", "Left")
    phone.sees("Ada’s turn")
    turn(phone, "Hide")
    phone.sees("Ben’s turn")
    expect(phone.button("Climb")).to_be_enabled()
    turn(phone, "Left", "Step")
    for screen in (phone, table):
        screen.sees("The warhead is home!")
        screen.sees("Everybody wins")


def test_a_partner_plays_by_keyboard_and_takes_a_hint(device, new_room):
    behind = {"at": [3, 2], "facing": "east"}
    code = new_room(game=GAME, deal=CORRIDOR | {"players": [*CORRIDOR["players"], behind], "dice": [6]})
    ada, ben = device().join(code, "Ada"), device(DESKTOP).join(code, "Ben")
    ada.tap("Start the game")
    ada.tap("Hint")
    ada.tap("Confirm")
    expect(ben.button("Attack")).to_be_enabled()
    ben.page.keyboard.press("a")
    ben.sees(re.compile("50% chance to wreck it.* 50% to win"))
    ben.tap("Details")
    ben.sees(re.compile("Ben: on open ground at column 4, row 3, facing east"))
    ben.check()
    ben.close_sheet()
    ben.page.keyboard.press("c")
    for screen in (ada, ben):
        screen.sees("Every mower is a wreck!")


def test_a_level_from_the_map_is_won_with_a_hint_that_a_reload_does_not_forget(device):
    ada = device().open(f"solo/{GAME}")
    ada.check()
    ada.tap("Level 3: Count to four, no stars")
    ada.tap("Play")
    ada.tap("Speed up")
    turn(ada, "Wait")
    ada.tap("Restart")
    ada.sees("Round 1")
    turn(ada, "Hint")
    ada.page.reload()
    for moves in ("Step", "Step"), ("Step", "Step"), ("Left", "Left"), ("Step", "Step"), ("Step", "Step"):
        turn(ada, *moves)
    ada.sees("Won with hints")
    ada.tap("Map of levels")
    expect(ada.button("Level 3: Count to four, 3 stars, with hints")).to_be_visible()
    expect(ada.button("Continue: level 4")).to_be_visible()


def test_a_far_tile_is_walked_to_by_touch_or_by_key_and_the_walk_stops_before_a_risk(device, new_room):
    sentry = {"at": [4, 2], "facing": "south", "pattern": 6}
    deal = CORRIDOR | {"board": ["." * 7, "####.##", "####.##"], "warhead": [6, 0], "robots": [sentry], "dice": [6] * 9}
    ada = start(device(), new_room(game=GAME, deal=deal))
    ada.sees("Safe this round")
    touch_tile(ada, 6, 0, columns=7)
    ada.sees("3 rounds to get there")
    ada.tap("Walk")
    ada.sees("Stopped, because this round has a risk.")
    ada.sees("Round 2")
    ada.tap("Walk on")
    ada.sees("Take it to your flag")
    expect(ada.button("Wait")).to_be_enabled()
    for key, text in ("g", "At column 1, row 1"), ("Enter", "4 rounds to get there, unseen all the way."):
        ada.page.keyboard.press(key)
        ada.sees(text)
    ada.page.keyboard.press("Enter")
    ada.sees("The warhead is home!")
