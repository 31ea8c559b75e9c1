import pytest

from benchmarks import kits
from robotnight.games.runaway_robot.content.wording import answer_in_words
from robotnight.games.runaway_robot.rules.faces import Content
from robotnight.kernel.parsing import parse
from tests.printing.paper import INHUMAN, RUNAWAY, SNEAK, UNDERCOVER, Area, Kit, squeezed

ALPHABETS = {
    "words": "etaoinshrdlu   ",
    "one word of the widest letters": "WMЖШЩ",
    "accents, Greek and Cyrillic": "ÅéñçßőłŽệΩλάςΐЖдёїЩ    ",
}


class Recorder(list):
    def __init__(self, alphabet):
        self._write = kits.writer(alphabet)

    def __call__(self, length):
        self.append(self._write(length))
        return self[-1]


@pytest.fixture(params=ALPHABETS.values(), ids=ALPHABETS)
def texts(request):
    return Recorder(request.param)


def check_nothing_is_cut(kit, captions, texts):
    cards = [card for caption in captions for card in kit.cards(caption)]
    for card in cards:
        assert all(card.area.holds(letter.area, 1) for letter in card.letters)
    for page in {card.page for card in cards}:
        loose = len(page.letters) - sum(len(card.letters) for card in page.cards)
        assert loose == sum(letter.area.top > page.height - 10 for letter in page.letters)
    faces = [card.text for card in cards]
    assert [text for text in map(squeezed, texts) if not any(text in face for face in faces)] == []
    assert not any("lacks" in warning for warning in kit.printed.warnings)


def check_pages_hold(pages, texts):
    for page in pages:
        assert all(Area(0, 0, page.width, page.height).holds(letter.area, 6) for letter in page.letters)
    assert all(any(squeezed(text) in squeezed(page.text) for page in pages) for text in texts)


def test_the_longest_interview_cards_are_whole(texts):
    parts = ["inducers", "prompts", "penalties", "backgrounds"]
    kit = Kit(INHUMAN, kits.longest_interviews(texts, 1, 3, 3), replace=True, parts=parts, paper="letter")
    check_nothing_is_cut(kit, [part.capitalize() for part in parts], texts)
    check_pages_hold(
        [kit.of("Inducers: backs")[0]],
        [text for text in texts if squeezed(text) in kit.cards("Prompts")[1].text and len(text) == 60],
    )
    assert "below 5.5 points" in kit.printed.warnings[0]


@pytest.mark.parametrize("whole", [False, True])
def test_the_longest_robot_cards_and_garden_title_are_whole(texts, whole):
    cards, garden = kits.longest_robot_cards(texts, 7), kits.square_garden(texts, 8, range(100), whole)
    kit = Kit(UNDERCOVER, cards, garden, players=10, options={"mode": "stealth-competitive"})
    check_nothing_is_cut(kit, ["Cards", "Spare cards"], [*texts[:-1], cards["cards"][0]["move"].replace("n", "tile")])
    check_pages_hold(kit.of("Map") + kit.of("Practice"), [texts[-1], *texts[:6]])


def test_the_longest_level_title_and_trick_are_whole(texts):
    check_pages_hold(Kit(SNEAK, kits.largest_levels(texts, 1), replace=True, parts=["levels"]).of("Levels"), texts)


def test_the_wordiest_answers_are_whole():
    answers = [answer_in_words(each) for each in parse(kits.wordiest_faces(), Content, "").faces[0].answers]
    kit = Kit(RUNAWAY, kits.wordiest_faces(), parts=["charts", "tiles"])
    check_nothing_is_cut(kit, ["Tiles"], answers)
    check_pages_hold(kit.of("Deal charts"), answers)


def background(text):
    return Kit(INHUMAN, {"backgrounds": [{"text": text}]}, parts=["backgrounds"], two_sided=False)


def test_a_long_word_is_set_smaller_rather_than_broken():
    assert "Donaudampfschifffahrtskapitän" in background("Donaudampfschifffahrtskapitän a. D.").text()
    assert "PERMA-PENALTY" in Kit(INHUMAN, parts=["penalties"]).text("Penalties: backs")


def test_markup_stays_text():
    text = "<b>R&amp;D</b> <font size=99> (a\\) %s"
    assert text in background(text).text()


def test_quotes_are_curled():
    page = background("""The "cat's" ('old') pal""").pages[-1]
    assert "The“cat’s”(‘old’)pal" in "".join(letter.text for letter in page.letters)


def test_an_accent_typed_apart_joins_its_letter():
    assert "Café owner" in background("Cafe\u0301 owner").text()


def test_a_character_that_the_font_lacks_gives_a_warning_and_a_box():
    kit = background("Keeper of 猫")
    assert kit.printed.warnings == [
        'The font lacks U+732B (cjk unified ideograph-732b), so "Keeper of 猫" has □ in its place.'
    ]
    assert "Keeper of □" in kit.text()


def test_warnings_past_ten_are_only_counted():
    assert background("".join(chr(0x4E00 + at) for at in range(13))).printed.warnings[10:] == ["And 3 more like that."]
