"""The table of commands, and what each decides."""

from typing import get_args

import pytest

from robotnight.server.limits import RoomLimits
from robotnight.server.protocol import commands
from robotnight.server.room.decide import table
from robotnight.server.room.model import events
from tests.support.deals import FOR_TWO, place
from tests.support.paper_room import PaperRoom


def test_the_table_has_every_command_and_no_other():
    assert set(table.COMMANDS) == set(get_args(commands.Command))


@pytest.mark.parametrize(
    ("kind", "fields", "from_a_player", "from_a_stand_in"),
    [
        ("chat", {"text": "Hi"}, None, None),
        ("add_guest", {"name": "Gus"}, None, None),
        ("rename", {"player": "Di", "name": "Dee"}, "not_yours", None),
        ("watch", {"player": "Di", "watching": True}, "not_yours", None),
        ("remove", {"player": "Di"}, "not_yours", None),
        ("remove", {"player": "Ada"}, "not_yours", "not_own_host"),
        ("tell_apart", {"player": "Cy", "newcomer": "Di"}, "not_yours", None),
        ("reunite", {"player": "Ada", "newcomer": "Di"}, "not_host", None),
        ("add_bot", {}, "not_host", None),
        ("move", {"player": "Di", "to": 0}, "not_host", None),
        ("lock", {}, "not_host", None),
        ("set_table", {"turn_seconds": 30}, "not_host", None),
        ("set_address", {"url": None}, "not_host", None),
        ("configure", {"game": "undercover"}, "not_host", None),
        ("start", {}, "not_host", None),
        ("lobby", {}, "not_host", None),
        ("lesson", {"slide": 0}, "not_host", None),
        ("make_host", {"player": "Di"}, "not_own_host", "not_own_host"),
        ("delete_room", {}, "not_own_host", "not_own_host"),
    ],
)
def test_who_may_send_what(kind, fields, from_a_player, from_a_stand_in):
    room = PaperRoom("Ada", "Bob", "Cy", "Di")
    room.away.add("Ada")
    fields = {key: room.id(value) if key in ("player", "newcomer") else value for key, value in fields.items()}
    for sender, refusal in (("Cy", from_a_player), ("Bob", from_a_stand_in)):
        if refusal:
            assert room.refused(sender, kind, **fields) == refusal
        else:
            room.decide(sender, kind, **fields)


def test_an_illegal_action_is_refused_in_deciding():
    room = PaperRoom("Ada", "Bob", deal=FOR_TWO).do("Ada", "start")
    assert room.refused("Bob", "act", action=place(12, 0, 0)).startswith("runaway-robot.")
    (acted,) = room.decide("Ada", "act", action=place(4, 1, 0))
    assert (type(acted), acted.seat, room.state.plays[0].match.view(0).log) == (events.Acted, 0, [])


def test_a_command_for_an_earlier_match_is_refused():
    room = PaperRoom("Ada", "Bob").do("Ada", "start").do("Ada", "lobby").do("Ada", "start")
    assert room.refused("Ada", "pause", match=1) == "old_match"
    assert room.decide("Ada", "pause", match=2) == [events.Paused(True)]


def test_a_seat_with_all_the_notes_it_can_keep_can_still_change_them():
    room = PaperRoom("Ada", "Bob", limits=RoomLimits(notes_a_seat=2)).do("Ada", "start")
    room.do("Ada", "note", key="1", value="no").do("Ada", "note", key="2", value="no")
    assert room.refused("Ada", "note", key="3", value="no") == "too_many_notes"
    room.do("Ada", "note", key="1", value="yes").do("Ada", "note", key="2", value=None)
    assert room.do("Ada", "note", key="3", value="no").state.plays[0].notes == {0: {"1": "yes", "3": "no"}}


def test_a_preset_replaces_the_bots_and_gives_the_person_its_seat():
    room = PaperRoom("Ada", game="inhuman-conditions").do("Ada", "add_bot", bot="random")
    name, preset = next((name, each) for name, each in room.state.game.presets.items() if each.seat)
    play = room.do("Ada", "start", preset=name).state.plays[0]
    assert (play.occupants.seats_of, [*play.occupants.bots.values()]) == (
        {room.id("Ada"): [preset.seat]},
        [*preset.bots],
    )
