import pytest
from PIL import ImageChops, ImageStat

from robotnight.printing.order import Order
from robotnight.printing.press import pictures, print_kit
from tests.printing.paper import GAMES, INHUMAN, RUNAWAY, SNEAK, UNDERCOVER, Area, Kit, squeezed, usual

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
HIDDEN = {RUNAWAY: ["Tiles"], UNDERCOVER: ["Cards"], INHUMAN: ["Inducers", "Prompts", "Penalties", "Backgrounds"]}
CUT = HIDDEN | {RUNAWAY: ["Tiles", "Player boards"], SNEAK: ["Counters"]}
CUT[INHUMAN] = [*HIDDEN[INHUMAN], "Forms", "Stamp tokens"]


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("game", GAMES)
class TestEveryKit:
    def test_it_has_the_papers_size_and_opens_with_one_page_of_rules(self, game, paper):
        kit = usual(game, paper)
        assert {(round(page.width, 1), round(page.height, 1)) for page in kit.pages} == {SIZES[paper]}
        assert [page.number for page in kit.of("Rules")] == [1]
        assert kit.printed.parts[0].pages == 1
        assert len(kit.pages) == kit.printed.pages == sum(part.pages for part in kit.printed.parts)
        assert kit.printed.warnings == []

    def test_its_words_keep_inside_a_printers_margins(self, game, paper):
        kit = usual(game, paper)
        for page in (kit.pages[at] for at in kit.printed.samples.values()):
            assert all(Area(0, 0, page.width, page.height).holds(letter.area, 6) for letter in page.letters)

    def test_each_cut_is_marked_at_both_ends_outside_the_cards(self, game, paper):
        for caption in CUT[game]:
            page = usual(game, paper).of(caption)[0]
            xs = {x for piece in page.pieces for x in (piece.left, piece.right)}
            ys = {y for piece in page.pieces for y in (piece.top, piece.bottom)}
            assert len(page.cut_marks) == 2 * (len(xs) + len(ys)) > 0
            ends = [end for mark in page.cut_marks for end in mark]
            assert not any(piece.has(end) for piece in page.pieces for end in ends)
            assert all(Area(6, 6, page.width - 6, page.height - 6).has(end) for end in ends)

    def test_faces_are_on_odd_pages_with_their_backs_next(self, game, paper):
        kit = usual(game, paper)
        for caption in CUT[game]:
            for page in kit.of(caption):
                assert page.number % 2 == 1
                assert kit.pages[page.number].caption in (f"{caption}: backs", None)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(("game", "caption"), [(RUNAWAY, "Tiles"), (UNDERCOVER, "Cards")])
def test_all_backs_are_alike_and_lie_exactly_behind_their_faces(game, caption, paper):
    backs = list(usual(game, paper).backs(caption))
    assert len(backs) >= 20
    assert len(set(backs)) == 1


@pytest.mark.parametrize("caption", ["Inducers", "Prompts", "Penalties", "Backgrounds"])
def test_each_back_on_letter_names_its_own_face(caption):
    kit = usual(INHUMAN, "letter")
    for card, (_, words) in zip(kit.cards(caption), kit.backs(caption), strict=True):
        assert words.startswith("INVESTIGATOR" if caption == "Prompts" else card.text[:7])


@pytest.mark.parametrize("paper", SIZES)
def test_a_mowers_back_is_its_own_wreck(paper):
    kit = usual(SNEAK, paper)
    (page,) = kit.of("Counters")
    pairs = [(card.text, kit.pages[page.number].card(page.behind(card.area)).text) for card in page.cards]
    assert [face for face, back in pairs if back == f"Wreck{face}"] == list("ABCDEFGHJKLM")
    assert [face for face, back in pairs if back == f"Dead{face}"] == list("1234")


@pytest.mark.parametrize("game", [RUNAWAY, UNDERCOVER, SNEAK])
def test_one_sided_has_no_backs_and_no_blank_pages(game):
    assert all(page.caption and "backs" not in page.caption for page in Kit(game, two_sided=False).pages)


def inks(pages):
    """Black and coloured, for a printer that makes all greys from black."""
    black = coloured = 0
    for page in pages:
        red, green, blue = page.pdf.render(scale=1.5).to_pil().split()[:3]
        lightest = ImageStat.Stat(ImageChops.lighter(ImageChops.lighter(red, green), blue)).mean[0]
        black += 255 - lightest
        coloured += sum(lightest - ImageStat.Stat(band).mean[0] for band in (red, green, blue))
    return black, coloured


@pytest.mark.parametrize("game", GAMES)
def test_ink_saving_keeps_every_word_and_uses_far_less_ink(game):
    colour, saving = usual(game, "letter"), usual(game, "letter", ink_saving=True)
    assert sorted(squeezed(saving.text())) == sorted(squeezed(colour.text()))
    sheet = colour.printed.samples[CUT[game][0]]
    (black, coloured), before = inks(saving.pages[sheet : sheet + 2]), inks(colour.pages[sheet : sheet + 2])
    assert coloured == 0
    assert black < 0.5 * sum(before)


@pytest.mark.parametrize("game", GAMES)
def test_the_same_order_gives_the_same_bytes(game):
    assert print_kit(game, Order()).pdf == usual(game).printed.pdf


def test_parts_can_be_chosen_and_the_rest_are_still_listed():
    printed = print_kit(RUNAWAY, Order(parts=["charts", "rules"]))
    assert [(part.id, part.pages) for part in printed.parts] == [
        ("rules", 1),
        ("charts", 1),
        ("tiles", 0),
        ("boards", 0),
        ("puzzles", 0),
    ]


def test_pages_can_be_had_as_pictures():
    assert [each[8:12] for each in pictures(usual(RUNAWAY).printed.pdf, [0, 2], 200)] == [b"WEBP"] * 2


@pytest.mark.parametrize(("order", "message"), [(Order(paper="a3"), "order.paper"), (Order(parts=[]), "order.parts")])
def test_an_order_made_in_python_is_checked_too(order, message):
    with pytest.raises(ValueError, match=message):
        print_kit(RUNAWAY, order)
