"""A room that is set up for children."""

from robotnight.server.room.decide.friendly_names import is_friendly
from tests.support.paper_room import PaperRoom


def names(room):
    return [(each.name, each.real_name) for each in room.state.players.values()]


def test_one_switch_closes_the_chat_gives_friendly_names_and_leaves_the_interviews():
    room = PaperRoom("Ms Gray", "Ada", game="inhuman-conditions").do("Ms Gray", "set_class", children=True)
    teacher, (child, real_name) = names(room)
    assert (teacher, is_friendly(child), real_name) == (("Ms Gray", None), True, "Ada")
    assert room.state.game.for_children
    assert room.refused(child, "chat", text="Hi") == "chat_off"
    assert room.refused("Ms Gray", "configure", game="inhuman-conditions") == "not_for_children"
    assert room.refused(child, "set_class", children=False) == "not_own_host"


def test_each_part_can_be_changed():
    room = PaperRoom("Ms Gray").do("Ms Gray", "set_class", children=True, chat_off=False)
    room.do("Ms Gray", "chat", text="Hello").do("Ms Gray", "configure", game="undercover")
    assert room.state.config.options["school"]
    assert not room.do("Ms Gray", "set_class", school_wording=False).state.config.options["school"]
    room.do("Ms Gray", "set_class", school_wording=True).do("Ms Gray", "configure", options={"school": False})
    assert (room.state.config.options["school"], room.state.guards.school_wording) == (False, False)
    room.do("Ms Gray", "set_class", childrens_games_only=False).do("Ms Gray", "configure", game="inhuman-conditions")
    assert room.state.guards.picked_names


def test_a_typed_name_is_replaced_or_refused_unless_the_host_types_it():
    room = PaperRoom("Ms Gray").do("Ms Gray", "set_class", children=True)
    room.join("Rude word")
    child = names(room)[1][0]
    room.do(child, "add_guest", name="Ruder word")
    assert [(is_friendly(name), real) for name, real in names(room)[1:]] == [(True, "Rude word"), (True, "Ruder word")]
    assert room.refused(child, "rename", player=room.id(child), name="Rude word") == "pick_a_name"
    room.do("Ms Gray", "rename", player=room.id(child), name="Ada")
    assert names(room.do("Ms Gray", "note_name", player=room.id("Ada"), name="Ada King"))[1] == ("Ada", "Ada King")


def test_a_switch_during_a_match_leaves_it_alone_and_bears_on_the_next():
    room = PaperRoom("Ms Gray", "Ada", game="undercover").do("Ms Gray", "start")
    assert room.do("Ms Gray", "set_class", children=True).state.live
    assert room.do("Ms Gray", "start", interrupt=True).state.plays[0].match.options.school


def test_real_names_are_forgotten_when_the_host_who_noted_them_leaves():
    room = PaperRoom("Ms Gray", "Ada", "Bob")
    room.do("Ms Gray", "note_name", player=room.id("Bob"), name="Robert")
    assert names(room.do("Ms Gray", "remove", player=room.id("Ms Gray"))) == [("Ada", None), ("Bob", None)]


def test_a_table_that_plays_again_gets_the_school_wording_that_was_set_meanwhile():
    room = PaperRoom("Ms Gray", "Ada", game="undercover", options={"mode": "race"})
    room.do("Ms Gray", "set_table", overflow="tables").do("Ms Gray", "start").do("Ms Gray", "set_class", children=True)
    assert room.finish().do("Ms Gray", "play_again").state.plays[0].match.options.school


def test_a_child_who_stands_in_for_the_host_cannot_turn_the_school_wording_off():
    room = PaperRoom("Ms Gray", "Ada", game="undercover").do("Ms Gray", "set_class", school_wording=True)
    room.away = {"Ms Gray"}
    assert room.refused("Ada", "configure", options={"school": False}) == "not_own_host"
    assert room.do("Ada", "configure", options={"mode": "stealth-coop"}).state.config.options["school"]


def test_a_picked_name_that_another_child_took_first_is_no_real_name():
    room = PaperRoom("Ms Gray").do("Ms Gray", "set_class", children=True)
    room.join("Brave Otter")
    room.join("Brave Otter")
    assert [(is_friendly(name), real_name) for name, real_name in names(room)[1:]] == [(True, None)] * 2
