"""The Print page, packs in the lobby, and the editors."""

import base64
import json
import re

import pypdfium2
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP

SNEAK = "sneak-in-the-grass"
TIP = "A tip for whoever plays it"
DEAL = {
    "board": ["...#", "...."],
    "warhead": [2, 0],
    "players": [{"at": [0, 0], "facing": "east"}],
    "robots": [{"at": [3, 1], "facing": "south", "pattern": 6}],
}
SHED = {"name": "Shed", "content": {"levels": [{"title": "Shed", "trick": "Mind the rake.", "deal": DEAL}]}}


def tile(screen, column, row):
    return screen.button(re.compile(f"^Column {column}, row {row}:"))


def drawings(screen):
    return screen.page.get_by_role("group", name="Your drawings").locator("label")


def link_on(screen):
    return "#" + screen.page.locator(".url").text_content().partition("#")[2]


def link_to(shared):
    """Writes a link as version 0.1.0 did."""
    return "#deal=" + base64.urlsafe_b64encode(json.dumps(shared).encode()).decode().rstrip("=")


def text_of(kit):
    return "".join(page.get_textpage().get_text_range() for page in kit)


def saved_pdf(screen):
    button = screen.button(re.compile("^Save the PDF"))
    expect(button).to_be_enabled()
    with screen.page.expect_download() as download:
        screen.tap(button)
    return pypdfium2.PdfDocument(download.value.path().read_bytes())


def test_a_host_mends_a_spreadsheet_loads_it_and_prints_it(device, new_room):
    ada = device().join(new_room(game="undercover"), "Ada")
    ada.tap("Load your own cards")
    ada.page.get_by_label("Or paste").fill("name\tmove\twait\tturn\n<b>Ёж</b>\tn −\t2\tnever")
    ada.tap("Load pasted text")
    ada.sees("row 2, column B")
    ada.check()
    mended = "Name;Move;Wait;Turn\r\n<b>Ёж</b>;n − 2;2,0;left on 7\r\n".encode("utf-16")
    ada.page.get_by_label("Choose a file").set_input_files(
        {"name": "ours.csv", "mimeType": "text/csv", "buffer": mended}
    )
    ada.sees("1 Robot card, with ours.")

    ada.tap("Print")
    ada.choose("Letter", "Paper")
    ada.choose("Stealth", "Game")
    expect(ada.page.get_by_role("button", name=re.compile("^Cards, page"))).to_be_visible()
    kit = saved_pdf(ada)
    ada.check()
    ada.tap(ada.page.get_by_role("button", name=re.compile("^Rules, page")))
    assert ada.page.get_by_role("img", name="Rules, page").bounding_box()["width"] >= 600
    ada.close_sheet()
    text = text_of(kit)
    assert ([round(side) for side in kit[0].get_size()], "Officer" in text, "<b>Ёж</b>" in text) == (
        [612, 792],
        True,
        True,
    )
    ada.tap(re.compile("^Back to room"))
    ada.tap(re.compile("^Remove .*ours.csv"))
    ada.does_not_see("ours.csv")


def test_a_level_is_drawn_tried_and_sent_to_a_friend(device):
    ada = device().open()
    ada.tap_on_tile("Draw a level", "Sneak in the Grass")
    for column, row in ((7, 2), (6, 3), (7, 4)):
        ada.tap(tile(ada, column, row))
    ada.sees(re.compile("warhead can.t be reached"))
    ada.check()
    ada.tap("Undo")
    ada.sees("Ready to play.")
    ada.page.get_by_label("Name").fill("Über <i>alles</i>")
    ada.tap("Test play")
    ada.sees("Über <i>alles</i>")
    ada.tap("Back to the editor")
    expect(tile(ada, 6, 3)).to_have_accessible_name("Column 6, row 3: a wall")

    ben = device().open(link_on(ada))
    ben.sees("Über <i>alles</i>")
    ben.tap("Open in the editor")
    expect(tile(ben, 6, 3)).to_have_accessible_name("Column 6, row 3: a wall")
    expect(drawings(ben)).to_have_text(["Über <i>alles</i>"])


def test_a_garden_is_typed_and_used_in_the_room_that_it_was_opened_from(device, new_room):
    ada = device(DESKTOP).join(new_room(game="undercover"), "Ada")
    ada.tap("Draw a garden")
    tile(ada, 1, 1).focus()
    tile(ada, 1, 1).dispatch_event("keydown", {"key": "è", "code": "Digit7"})  # As on a French keyboard.
    ada.page.keyboard.type(".")
    ada.tap(tile(ada, 1, 2))
    ada.sees("This tile is cut off.")
    expect(ada.button("Test play")).to_be_disabled()
    expect(ada.page.locator(".faulty")).to_have_accessible_name("Column 1, row 1: 7")
    ada.check()
    ada.tap("Undo")
    ada.tap(re.compile("^Use it in room"))
    expect(ada.page.get_by_role("radio", name="My garden")).to_be_checked()


def test_the_print_page_keeps_the_lobby_s_options_and_its_own_through_a_pack_and_a_reload(device, new_room):
    ada = device(DESKTOP).join(new_room(game="undercover", options={"mode": "stealth-coop", "school": True}), "Ada")
    ada.tap("Print")
    ada.choose("One side", "Sides")
    ada.page.get_by_text("What to print").click()
    ada.page.get_by_role("checkbox", name="Register").uncheck()
    ada.tap("Load your own cards")
    ada.page.get_by_label("Or paste").fill("name\tmove\twait\tturn\nHedgehog\tn - 2\t2\tleft on 7")
    ada.tap("Load pasted text")
    ada.sees("1 Robot card, with ours.")
    ada.page.reload()
    expect(ada.page.get_by_role("radio", name="One side")).to_be_checked()
    expect(ada.button(re.compile(r"^Save the PDF, \d+"))).to_be_visible()

    ada.page.get_by_label("Players", exact=True).select_text()
    ada.page.keyboard.type("17")
    text = text_of(saved_pdf(ada))
    assert [each in text for each in ("Stealth for 17", "Spies", "Hedgehog", "Register")] == [True, True, True, False]

    ada.tap(re.compile("^Back to room"))
    ada.choose("Race", "Game")
    ada.tap("Print")
    expect(ada.page.get_by_label("Players", exact=True)).to_have_value("17")
    expect(ada.page.get_by_role("radio", name="Race")).to_be_checked()
    ada.sees("1 Robot card, with ours.")


def test_a_friend_s_level_joins_the_drawing_that_a_browser_already_had(device):
    ada = device(DESKTOP).open()
    mine = {"title": "Mine", "trick": "", "deal": DEAL | {"board": ["....", ".#.."]}}
    # Version 0.1.0 kept one drawing, under this key.
    ada.page.evaluate(
        "([key, value]) => { localStorage[key] = value }", [f"robotnight:drawing:{SNEAK}", json.dumps(mine)]
    )
    sent = link_to({"game": SNEAK, "pack": SHED | {"replace": True}, "title": "Shed", "bots": [], "seats": 1})
    for _ in range(2):
        ada.open(sent).tap("Open in the editor")
        expect(drawings(ada)).to_have_text(["Mine", "Shed"])
    ada.tap("Test play")
    ada.tap("Back to the editor")
    expect(ada.page.get_by_label("Name")).to_have_value("Shed")
    ada.tap(tile(ada, 1, 2))
    ada.page.reload()
    expect(tile(ada, 1, 2)).to_have_accessible_name("Column 1, row 2: a wall")
    ada.choose("Mine", "Your drawings")
    expect(tile(ada, 1, 2)).to_have_accessible_name("Column 1, row 2: open ground")
    expect(tile(ada, 2, 2)).to_have_accessible_name("Column 2, row 2: a wall")

    ada.tap("Make a copy")
    expect(drawings(ada)).to_have_text(["Mine", "Shed", "Mine (2)"])
    ada.choose("Mine", "Your drawings")
    ada.tap("Delete")
    ada.check()
    ada.tap(ada.page.get_by_role("alert").get_by_role("button").last)
    ada.page.reload()
    expect(drawings(ada)).to_have_text(["Shed", "Mine"])


def test_a_stroke_a_name_a_tip_and_a_size_are_each_undone_alone(device):
    ada = device(DESKTOP).open(f"edit/{SNEAK}")
    name, tip, across = (ada.page.get_by_label(each, exact=True) for each in ("Name", TIP, "Tiles across"))
    ada.tap(tile(ada, 7, 1))
    for field, keys in ((name, "Shed"), (tip, "Run."), (across, "20")):
        field.select_text()
        ada.page.keyboard.type(keys)
    expect(tile(ada, 20, 1)).to_be_attached()
    expect(tile(ada, 7, 1)).to_have_accessible_name("Column 7, row 1: a wall")
    for left in (["Shed", "Run.", "7"], ["Shed", "", "7"], ["My level", "", "7"]):
        ada.tap("Undo")
        assert [each.input_value() for each in (name, tip, across)] == left
        expect(tile(ada, 7, 1)).to_have_accessible_name("Column 7, row 1: a wall")


def test_a_level_from_a_pack_is_sent_to_a_friend_with_its_name_and_its_tip(device, new_room):
    ada = device().join(new_room(game=SNEAK, packs=[SHED]), "Ada")
    ada.tap("Start the game")
    ada.sees("Mind the rake.")
    ada.tap("Menu")
    ada.tap(ada.page.get_by_text("Send this board to a friend"))
    ben = device().open("#" + ada.page.locator(".share-deal .url").text_content().partition("#")[2])
    ben.sees("Shed")
    ben.tap("Play this board")
    ben.sees("Mind the rake.")


def test_a_link_that_names_a_level_but_holds_only_its_board_is_played(device):
    options = {"robots": 4, "attack_roll": 3, "max_rounds": None, "level": "shed", "take_back": False}
    ben = device().open(link_to({"game": SNEAK, "options": options, "deal": DEAL, "seats": 1}))
    with ben.page.expect_response("**/api/rooms") as made:
        ben.tap("Play this board")
    assert (made.value.ok, made.value.request.post_data_json["options"]["attack_roll"]) == (True, 3)
    ben.sees("Your turn")


def test_the_editor_and_the_print_page_recover_from_a_network_cut(device):
    ada = device().open(f"edit/{SNEAK}")
    ada.sees("Ready to play.")
    ada.page.context.set_offline(True)
    ada.tap(tile(ada, 7, 1))
    ada.sees("can’t be reached")
    ada.page.context.set_offline(False)
    ada.sees("Ready to play.")
    expect(ada.button("Test play")).to_be_enabled()

    ada.tap("Print it")
    expect(ada.button(re.compile(r"^Save the PDF, \d+"))).to_be_visible()
    ada.page.context.set_offline(True)
    ada.choose("Letter", "Paper")
    ada.choose("Ink-saving", "Ink")
    ada.sees("can’t be reached")
    ada.page.context.set_offline(False)
    assert round(saved_pdf(ada)[0].get_width()) == 612


def test_a_form_sends_what_its_field_holds_though_the_page_has_not_been_drawn_since(device, new_room):
    ada = device().open(f"r/{new_room()}")
    with ada.page.expect_request("**/join") as sent:
        ada.page.get_by_label("Your name").evaluate("""(field) => {
            field.value = "Ada";
            field.dispatchEvent(new Event("input", { bubbles: true }));
            field.form.requestSubmit();
        }""")
    assert sent.value.post_data_json["name"] == "Ada"
