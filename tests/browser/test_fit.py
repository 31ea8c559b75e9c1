"""What must be whole on a screen of a given size."""

from playwright.sync_api import expect

HIDDEN_PIXELS = "(each) => [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight]"


def test_you_is_not_cut_short_in_a_row_of_three_players(device, new_room):
    ada = device().join(new_room(), "Ada")
    ada.page.set_viewport_size({"width": 390, "height": 844})
    for _ in range(2):
        ada.tap("Add a bot")
    ada.tap("Start the game")
    you = ada.page.locator(".rr-owner bdi").first
    expect(you).to_have_text("You")
    assert you.evaluate(HIDDEN_PIXELS)[0] == 0


def test_pieces_are_placed_without_css_pixels_which_a_zoomed_safari_scales_twice(device, new_room):
    deal = {
        "board": ["....."] * 5,
        "warhead": [4, 0],
        "players": [{"at": [1, 3], "facing": "east"}],
        "robots": [{"at": [4, 4], "facing": "east", "pattern": 6}],
    }
    ada = device().join(new_room(game="sneak-in-the-grass", deal=deal), "Ada")
    ada.tap("Start the game")
    board, body = ada.page.get_by_role("img", name="The board"), ada.page.locator(".sg-pieces .sg-body")
    expect(body).to_be_visible()
    whole, piece = board.bounding_box(), body.bounding_box()
    assert [int(5 * (piece[at] - whole[at]) / whole[side]) for at, side in (("x", "width"), ("y", "height"))] == [1, 3]
    expect(board.locator("[style*=px]")).to_have_count(0)


def test_the_largest_level_is_whole_on_a_small_tv(device, new_room):
    deal = {
        "board": ["." * 20] * 20,
        "warhead": [19, 19],
        "players": [{"at": [0, 0], "facing": "east"}],
        "robots": [{"at": [10, 10], "facing": "east", "pattern": 6}],
    }
    code = new_room(game="sneak-in-the-grass", deal=deal)
    table = device({"viewport": {"width": 1280, "height": 720}}).open(f"r/{code}/table")
    device().join(code, "Ada").tap("Start the game")
    expect(table.page.get_by_role("img", name="The board")).to_be_in_viewport(ratio=0.99)
