"""Cards that are loaded beside ours turn up in a room's games."""

import pytest

import robotnight
from robotnight import Match
from robotnight.kernel.pack import content_with, options_with
from robotnight.kernel.parsing import parse_options
from robotnight.kernel.registry import find_game
from robotnight.kernel.room_policy import SeatHolder
from tests.support.packs import INHUMAN, UNDERCOVER, pack, sample

SEEDS = range(8)
OTTER = "name,move,wait,turn,level\nOtter,n - 3,2,left above 6,easy\n"


def as_in_a_room(mine, seed, bots, **chosen):
    """`bots` has a bot's name or None for each seat."""
    game = find_game(mine.game)
    options = parse_options(options_with(game, [mine], chosen, [mine]), game.types.options)
    options = game.room_policy(options).options_for(
        options, content_with(game, [mine]), [SeatHolder(bot, frozenset()) for bot in bots]
    )
    return Match(game.id, len(bots), seed, options, packs=[mine])


def dealt(match):
    return {card.title for card in match.view(None).board.cards}


@pytest.mark.parametrize("mode", ["race", "stealth-coop"])
def test_loaded_robot_cards_are_in_every_game_and_ours_fill_the_places_left(mode):
    mine = pack(UNDERCOVER, OTTER + "Top,1,9,left on odd; otherwise left,tricky")
    for seed in SEEDS:
        cards = dealt(as_in_a_room(mine, seed, [None] * 3, mode=mode))
        assert len(cards) == 4
        assert cards > {"Otter", "Top"}


@pytest.mark.parametrize("mode", ["race", "stealth-coop"])
def test_more_loaded_cards_than_places_take_turns(mode):
    mine = pack(UNDERCOVER, "move,wait,turn\n" + "n mod 4 + 2,2,left on 7\n" * 6)
    games = [dealt(as_in_a_room(mine, seed, [None] * 3, mode=mode)) for seed in SEEDS]
    assert set.union(*games) == {f"Card {number}" for number in range(1, 7)}


def test_a_match_that_names_no_card_first_deals_as_the_release_did():
    mine = pack(UNDERCOVER, OTTER)
    assert [seed for seed in range(30) if "Otter" in dealt(Match(UNDERCOVER, 3, seed, packs=[mine]))] == [6, 12, 13, 23]


def test_a_record_replays_with_the_cards_that_came_first():
    match = as_in_a_room(pack(UNDERCOVER, OTTER), 1, [None] * 3)
    assert Match.replay(match.record()).view(0) == match.view(0)


def play_until(match, step):
    bots = [robotnight.bot(INHUMAN, "sharp", seat) for seat in range(match.players)]
    while match.view(None).step != step:
        for seat in match.to_act()[:1]:
            if action := bots[seat].choose(match.view(seat), match.legal(seat)):
                match.act(seat, action)
        match.advance(1000)
    return match


def test_loaded_penalties_are_drafted_beside_ours():
    mine = pack(INHUMAN, "Penalty\nHum.\nWink.\nNod.")
    for seed in SEEDS:
        drafted = [action.penalty for action in as_in_a_room(mine, seed, [None] * 2).legal(0)]
        assert [each.startswith(("hum-", "wink-", "nod-")) for each in drafted] == [True, False, True]


def test_bots_do_not_discard_the_one_loaded_penalty():
    mine = pack(INHUMAN, "Penalty\nHum.")
    for seed in SEEDS:
        assert play_until(as_in_a_room(mine, seed, ["sharp"] * 2), "calibration").view(None).penalty.text == "Hum."


def test_a_loaded_background_is_offered():
    mine = pack(INHUMAN, "Background\nLighthouse cat")
    for seed in SEEDS:
        match = as_in_a_room(mine, seed, [None] * 3, scenario="calibration-night")
        while match.view(None).step != "background":
            seat = match.to_act()[0]
            match.act(seat, match.legal(seat)[0])
        assert "lighthouse-cat" in [action.background for seat in range(3) for action in match.legal(seat)]


@pytest.mark.parametrize(
    ("bots", "played"), [([None, None], True), (["sharp", None], True), ([None, "sharp"], False)], ids=str
)
def test_a_quick_start_deals_a_loaded_module_unless_a_bot_would_have_to_answer(bots, played):
    mine = pack(INHUMAN, sample(INHUMAN, "module.csv"))
    for seed in SEEDS:
        match = play_until(as_in_a_room(mine, seed, bots, talk="text", quick_start=True), "maze")
        assert (list(match.view(None).people[1].modules) == [mine.content["modules"][0]["id"]]) == played
