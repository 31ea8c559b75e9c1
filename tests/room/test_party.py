"""A room that plays Undercover's party style."""

from itertools import product

import pytest

from robotnight.games.undercover.game import GAME
from robotnight.kernel.pack import Pack
from robotnight.research.balance import balance_of
from robotnight.server.process.pack_jobs import choices_in, packs_for_deal
from robotnight.server.room.decide import configuring, seating
from robotnight.server.room.views.evening_view import evening_view
from tests.support.paper_room import PaperRoom
from tests.support.parties import RACE, STEALTH

CARD = {"id": "ours", "title": "Ours", "move": "n", "wait": 1, "turn": "left on an even tile"}
GARDEN = {"id": "yard", "title": "Yard", "rows": [[(x + 3 * y) % 10 for x in range(10)] for y in range(10)]}


def room_of(people, options=RACE):
    return PaperRoom("Ada", *(f"P{n}" for n in range(1, people)), game="undercover", options=options)


def test_the_lobbys_options_come_with_a_new_game_but_never_undo_the_rooms_choice():
    room, first = PaperRoom("Ada"), dict(GAME.lobby_options)
    assert room.do("Ada", "configure", game="undercover", first_options=first).state.config.options["style"] == "party"
    room.do("Ada", "configure", options={"style": "classic"}).do("Ada", "configure", game="runaway-robot")
    room.do("Ada", "configure", game="undercover", first_options=first)
    assert room.state.config.options["style"] == "classic"
    assert PaperRoom("Ada").do("Ada", "configure", game="undercover").state.config.options["style"] == "classic"


@pytest.mark.parametrize("content", [{"cards": [CARD]}, {"gardens": [GARDEN]}], ids=["cards", "garden"])
def test_loading_cards_or_a_garden_switches_to_classic_and_the_host_can_switch_back(content):
    room = room_of(3)
    room.store(configuring.add_pack(room.state, Pack(name="ours", game="undercover", content=content), ()))
    assert room.state.config.options["style"] == "classic"
    match = (
        room.do("Ada", "configure", options={"style": "party", "garden": None}).do("Ada", "start").state.plays[0].match
    )
    assert (match.options.style, packs_for_deal(GAME, match.options, match.content)) == ("party", [])


def test_the_print_page_takes_nothing_from_a_lobby_that_nobody_has_changed():
    options = room_of(1, dict(GAME.lobby_options) | {"school": True}).state.config.options
    assert choices_in(GAME, options, ()).options == {"school": True}


@pytest.mark.parametrize("people", [1, 2])
def test_one_or_two_people_get_bots_and_each_has_a_turn_as_the_officer(people):
    room, officers = room_of(people, STEALTH), []
    for _ in range(3):
        seats = room.do("Ada", "start").state.plays[0].seats
        assert [seat.bot for seat in seats if seat.bot] == ["rookie"] * (3 - people)
        officers.append(seats[0].name)
        room.finish()
    assert len(set(officers)) == (3 if people == 1 else 2)
    assert len(room.state.players) == people


def test_the_lobbys_balance_line_has_a_fair_figure_for_each_size_of_stealth_and_none_for_race():
    def balance(mode, players):
        return balance_of(GAME, players, room_of(1, {**GAME.lobby_options, "mode": mode}).state.config.options, False)

    assert balance("race", 6) is None
    for mode, players in product(("stealth-coop", "stealth-competitive"), range(3, 13)):
        line = balance(mode, players)
        assert (line.players, line.exact, line.options["style"]) == (players, True, "party")
        assert 0.38 <= line.sides["officers"] <= 0.62


def test_thirteen_people_are_split_into_two_tables():
    assert not seating.is_crowded(room_of(12).state)
    room = room_of(13)
    assert seating.is_crowded(room.state)
    room.do("Ada", "set_table", overflow="tables").do("Ada", "start")
    assert [len(play.seats) for play in room.state.plays] == [7, 6]


def test_an_evening_plays_the_party_style_and_scores_it():
    room = PaperRoom("Ada", "Bob", "Cy").do("Ada", "plan_evening", minutes=60)
    while room.do("Ada", "start", interrupt=True).state.game is not GAME or room.state.plays[0].match.options.is_race:
        assert room.state.game is not GAME or room.state.plays[0].match.options.style == "party"
        room.finish()
    before = {each.name: each.points for each in evening_view(room.state).standings}
    play = room.finish().state.plays[0]
    gained = {each.name: each.points - before.get(each.name, 0) for each in evening_view(room.state).standings}
    assert (play.match.options.style, [gained[seat.name] for seat in play.seats]) == ("party", [4, 0, 0])
    assert room.state.evening.scores[play.seats[0].players[0]].feats["undercover"]["guarded"] == 1
