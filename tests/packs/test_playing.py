"""How a pack joins a game, and that it can then be played."""

import pytest

import robotnight
from robotnight import Match
from robotnight.kernel.pack import content_with, options_with
from robotnight.kernel.parsing import parse_options
from robotnight.kernel.registry import find_game
from robotnight.lab.playout import play_out
from tests.support.packs import FACES, INHUMAN, SAMPLES, SNEAK, UNDERCOVER, delimited, pack, rows_of, sample


def set_up(packs, seed=1, **options):
    game = find_game(packs[0].game)
    chosen = parse_options(options_with(game, packs, options, packs), game.types.options)
    return Match(game.id, game.seats(chosen)[0], seed, chosen, packs=packs)


def played(match):
    play_out(match, [robotnight.bot(match.game.id, "sharp", seat) for seat in range(match.players)])
    assert match.outcome is not None
    return match


def bare_modules(*titles):
    """With no examples and no words to go by."""
    header, *rows = (row[:6] for row in rows_of(sample(INHUMAN, "module.csv")))
    modules = [[kind, title, *rest] for title in titles for kind, module, *rest in rows if module]
    lists = [[kind, "", "", f"{kind} number {n}"] for kind in ("penalty", "background") for n in range(20)]
    return delimited([header, *modules, *lists])


def test_a_partial_pack_adds_to_one_deck_and_leaves_the_rest():
    game = find_game(INHUMAN)
    ours, mixed = game.content(), content_with(game, [pack(INHUMAN, "penalty\nHum.")])
    assert [card.text for card in mixed.penalties] == [*(card.text for card in ours.penalties), "Hum."]
    assert (mixed.modules, mixed.backgrounds, mixed.sealed_file) == (ours.modules, ours.backgrounds, ours.sealed_file)


def test_a_pack_replaces_only_our_cards_of_its_own_kind():
    game = find_game(INHUMAN)
    packs = [pack(INHUMAN, "penalty\nHum."), pack(INHUMAN, "penalty\nA.\nB.\nC.", "b", replace=True)]
    mixed = content_with(game, packs)
    assert [card.text for card in mixed.penalties] == ["Hum.", "A.", "B.", "C."]
    assert mixed.modules == game.content().modules


def test_a_helper_takes_the_place_of_ours_with_its_number():
    game = find_game(FACES)
    mixed = content_with(game, [pack(FACES, sample(FACES, "faces.csv"))])
    changed = [face.helper for face, ours in zip(mixed.faces, game.content().faces, strict=True) if face != ours]
    assert {7, 12, 20} <= set(changed) <= {1, 7, 12, 20}


def test_a_module_with_the_name_of_one_of_ours_takes_its_place():
    ours = find_game(INHUMAN).content().modules
    mine = pack(INHUMAN, bare_modules(ours[0].title.upper()))
    match = played(set_up([mine], talk="text", modules=[ours[0].id]))
    assert [module.id for module in match.content.modules] == [module.id for module in ours]
    assert match.content.modules[0].pitch == "Pets, pests and other lodgers."


@pytest.mark.parametrize("scenario", ["interview", "calibration-night", "great-debate", "two-roombas"])
def test_bots_finish_with_cards_that_have_no_examples(scenario):
    played(set_up([pack(INHUMAN, bare_modules(*"ABCD"), replace=True)], scenario=scenario, talk="text"))


@pytest.mark.parametrize(
    ("game", "file", "options"),
    [
        (FACES, "faces.csv", {}),
        (INHUMAN, "module.xlsx", {"talk": "text"}),
        (SNEAK, "levels.json", {"max_rounds": 10}),
        (UNDERCOVER, "garden.csv", {}),
        (UNDERCOVER, "cards.csv", {"place": "ground"}),
    ],
)
def test_a_record_keeps_its_pack_and_replays_without_the_file(game, file, options, tmp_path):
    path = tmp_path / file
    path.write_bytes((SAMPLES / game / file).read_bytes())
    match = played(set_up([robotnight.load_pack(game, path)], **options))
    path.unlink()
    again = Match.replay(match.record())
    assert again.content == match.content != find_game(game).content()
    assert (again.outcome, again.view(0)) == (match.outcome, match.view(0))


def test_options_show_off_what_was_added():
    assert set_up([pack(SNEAK, sample(SNEAK, "levels.csv"))]).view(0) != Match(SNEAK, 1, 1).view(0)
    assert set_up([pack(UNDERCOVER, sample(UNDERCOVER, "garden.csv"), "yard.csv")]).options.garden == "yard"
    options = set_up([pack(UNDERCOVER, "move,wait,turn\nn,1,never\n2,1,never", replace=True)]).options
    assert options.cards == 2


def test_a_garden_that_is_read_whole_brings_in_the_cards_that_suit_it():
    cards = "move,wait,turn,level\n" + "n,1,never,easy\n" * 4 + "n mod 5,1,never,tricky\n" * 4
    first = pack(UNDERCOVER, cards, "cards", replace=True)
    garden = pack(UNDERCOVER, "whole numbers\n" + "500,501,502\n503,504,505\n" * 5, beside=[first])
    assert options_with(find_game(UNDERCOVER), [first, garden], {}, [garden])["card_level"] == "mixed"


def test_a_bad_file_or_a_pack_for_another_game_is_a_value_error(tmp_path):
    (tmp_path / "garden.csv").write_text("1,2\n3,7a\n")
    with pytest.raises(ValueError, match=r'garden\.csv, row 2, column B: "7a"'):
        robotnight.load_pack(UNDERCOVER, tmp_path / "garden.csv")
    with pytest.raises(ValueError, match="is for inhuman-conditions, not runaway-robot"):
        Match(FACES, 2, packs=[pack(INHUMAN, "penalty\nHum.")])


@pytest.mark.parametrize("text", ["w" * 398, "Say {this}, or {} or {0."], ids=["longest", "braces"])
@pytest.mark.parametrize("suspect", ["sharp", "random"])
def test_bots_can_quote_any_penalty(text, suspect):
    cards = delimited([("penalty", "words"), *((f"{n} {text}", "teapot") for n in range(3))])
    for seed in range(3):
        match = set_up([pack(INHUMAN, cards, replace=True)], seed, talk="text")
        play_out(match, [robotnight.bot(INHUMAN, name, seed) for name in ("sharp", suspect)])
        assert match.outcome is not None
