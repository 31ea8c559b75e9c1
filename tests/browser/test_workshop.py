"""The Print page, packs in the lobby, and the editors."""

import re

import pypdfium2
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP


def tile(screen, column, row):
    return screen.button(re.compile(f"^Column {column}, row {row}:"))


def saved_pdf(screen):
    button = screen.button(re.compile("^Save the PDF"))
    expect(button).to_be_enabled()
    with screen.page.expect_download() as download:
        screen.tap(button)
    return pypdfium2.PdfDocument(download.value.path().read_bytes())


def test_a_host_mends_a_spreadsheet_loads_it_and_prints_it(device, new_room):
    ada = device().join(new_room(game="undercover"), "Ada")
    ada.tap("Load a pack")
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
    text = "".join(page.get_textpage().get_text_range() for page in kit)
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

    ben = device().open("#" + ada.page.locator(".url").text_content().partition("#")[2])
    ben.sees("Über <i>alles</i>")
    ben.tap("Open in the editor")
    expect(tile(ben, 6, 3)).to_have_accessible_name("Column 6, row 3: a wall")
    ben.tap("Undo")
    expect(tile(ben, 6, 3)).to_have_accessible_name("Column 6, row 3: open ground")


def test_a_garden_is_typed_and_used_in_the_room_that_it_was_opened_from(device, new_room):
    ada = device(DESKTOP).join(new_room(game="undercover"), "Ada")
    ada.tap("Draw a garden")
    tile(ada, 1, 1).focus()
    ada.page.keyboard.type("7.")
    ada.tap(tile(ada, 1, 2))
    ada.sees("This tile is cut off.")
    expect(ada.button("Test play")).to_be_disabled()
    expect(ada.page.locator(".faulty")).to_have_accessible_name("Column 1, row 1: 7")
    ada.check()
    ada.tap("Undo")
    ada.tap(re.compile("^Use it in room"))
    expect(ada.page.get_by_role("radio", name="My garden")).to_be_checked()
