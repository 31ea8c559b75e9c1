"""Nothing that a stand-in does to the host is final."""

import random
import time

import pytest

from tests.support.wire import play_out


@pytest.fixture
def site(serve):
    return serve(host_grace_seconds=0)


def asleep(host, stand_in):
    host.close()
    return stand_in.until(lambda: stand_in.room["host"] == stand_in.id)


def test_a_room_for_children_waits_longer_for_its_teacher(serve):
    site = serve(host_grace_seconds=0.05)
    teacher, child = site.party("Teacher", "Bob")
    teacher.do("set_class", children=True)
    left_at = time.monotonic()
    asleep(teacher, child)
    assert time.monotonic() - left_at >= 20 * 0.05


def let_in_as_host(site, ada, bob):
    """Bob opens a second tab under the host's name, and says that it is her."""
    tab = site.join(ada.code, "Ada")
    bob.do("reunite", player=ada.id, newcomer=tab.id)
    return tab.sync()


def test_a_stand_in_cannot_remove_the_host_or_their_guest_take_the_room_or_delete_it(site):
    ada, bob, cy = site.party("Ada", "Bob", "Cy")
    guest = ada.do("add_guest", name="Gus").player("Gus")["id"]
    assert (ada.room["stand_in"], [each["name"] for each in ada.room["players"] if each["shielded"]]) == (False, [])
    cy.close()
    asleep(ada, bob).until(lambda: not bob.player("Cy")["connected"])
    assert bob.room["stand_in"]
    assert [each["name"] for each in bob.room["players"] if each["shielded"]] == ["Ada", "Gus"]
    for kind, fields in [
        ("remove", {"player": ada.id}),
        ("remove", {"player": guest}),
        ("rename", {"player": ada.id, "name": "Loser"}),
        ("make_host", {"player": bob.id}),
        ("reunite", {"player": cy.id, "newcomer": ada.id}),
        ("delete_room", {}),
    ]:
        assert bob.refused(kind, **fields) == "not_host"
    assert bob.do("remove", player=cy.id).names == ["Ada", "Bob", "Gus"]


def test_a_device_that_a_stand_in_let_in_as_the_host_runs_the_room_but_cannot_keep_it(site, serve):
    ada, bob = site.playing("Ada", "Bob")
    ada.do("note", key="3", value="no")
    tab = let_in_as_host(site, ada, asleep(ada, bob))
    assert (tab.id, tab.room["host"], tab.state["seat"], tab.state["notes"]) == (ada.id, ada.id, 0, {"3": "no"})
    assert tab.do("pause").room["stand_in"]
    for kind, fields in [("delete_room", {}), ("make_host", {"player": bob.id}), ("remove", {"player": ada.id})]:
        assert tab.refused(kind, **fields) == "not_host"
    tab.do("hand_seat", seat=0, player=bob.id).do("watch", player=ada.id, watching=True).do("lock")

    site = serve(host_grace_seconds=0)
    tab, back = site.again(tab), site.again(ada)
    assert (back.id, back.room["host"], back.room["stand_in"], back.state["seat"]) == (ada.id, ada.id, False, 0)
    assert not back.player("Ada")["watching"]
    assert (tab.sync().id, tab.state["seat"]) == (back.player("Ada 2")["id"], None)
    assert tab.refused("pause") == "not_host"
    assert back.ask("delete_room")["type"] == "ack"


def test_a_stand_ins_lock_keeps_out_everyone_but_the_host_on_a_new_device(site):
    def knock(name):
        return site.http.post(f"/api/rooms/{ada.code}/join", json={"name": name}).json().get("code")

    ada, bob = site.party("Ada", "Bob")
    asleep(ada.do("lock"), bob)
    assert (knock("Ada"), site.http.get(f"/api/rooms/{ada.code}").json()["admits_host"]) == ("room_locked", False)
    bob.do("lock")
    assert site.http.get(f"/api/rooms/{ada.code}").json()["admits_host"]
    assert [knock(name) for name in ("Cy", "Bob", "ada")] == ["room_locked", "room_locked", None]


def test_the_hosts_own_device_outlasts_any_number_of_others(site):
    ada, bob = site.party("Ada", "Bob")
    first = let_in_as_host(site, ada, asleep(ada, bob))
    second = let_in_as_host(site, ada, asleep(first, bob))
    second.do("separate", player=ada.id)
    first = site.again(first)
    assert (first.id, first.refused("delete_room")) == (ada.id, "not_host")
    assert site.again(ada).room["stand_in"] is False
    assert first.next("error")["code"] == "removed"


def test_a_stand_in_cannot_undo_the_hosts_own_move_to_a_new_device(site):
    ada, bob = site.party("Ada", "Bob")
    bob.close()
    new = site.join(ada.code, "Bob")
    ada.until(lambda: not ada.player("Bob")["connected"]).do("reunite", player=bob.id, newcomer=new.id)
    ada.do("make_host", player=bob.id)
    assert asleep(new, ada).refused("separate", player=bob.id) == "not_host"
    assert ada.player("Bob")["joined_as"] is None


@pytest.mark.parametrize("rematch", [False, True])
def test_the_host_comes_back_to_the_seat_that_a_stand_in_handed_on(site, rematch):
    ada, bob = site.playing("Ada", "Bob")
    asleep(ada, bob).do("hand_seat", seat=0, bot="random")
    if rematch:
        play_out(bob)
        bob.do("start")
    back = site.again(ada)
    assert (back.state["seat"], back.room["seats"][0]["bot"]) == (0, None)


def test_the_host_is_sat_out_by_a_stand_in_only_until_they_are_back(site):
    ada, bob = site.party("Ada", "Bob")
    assert asleep(ada, bob).do("watch", player=ada.id, watching=True).seat_names == ["Bob"]
    assert site.again(ada).seat_names == ["Ada", "Bob"]


def test_what_the_host_chose_for_themselves_outlasts_a_reload(site):
    ada, bob = site.playing("Ada", "Bob")
    ada.do("pause").do("hand_seat", seat=0, bot="random").do("watch", player=ada.id, watching=True)
    asleep(ada, bob)
    back = site.again(ada)
    assert (back.state["seat"], back.player("Ada")["sat_out"]) == (None, "chose")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_stand_in_and_their_tabs_send_the_host_gets_the_room_back(site, seed):
    chance = random.Random(seed)
    ada, bob = site.playing("Ada", "Bob")
    tabs = [asleep(ada, bob), site.join(ada.code, "Ada"), site.join(ada.code, "Ada")]
    ids = [ada.id, ada.id, *(tab.id for tab in tabs)]
    for _ in range(60):
        player, newcomer = chance.choice(ids), chance.choice(ids)
        kind, fields = chance.choice(
            [
                ("reunite", {"player": ada.id, "newcomer": newcomer}),
                ("reunite", {"player": player, "newcomer": newcomer}),
                ("separate", {"player": player}),
                ("make_host", {"player": player}),
                ("remove", {"player": ada.id}),
                ("watch", {"player": player, "watching": True}),
                ("hand_seat", {"seat": 0, "player": player}),
                ("delete_room", {}),
            ]
        )
        assert chance.choice(tabs).ask(kind, **fields).get("code") != "server_error"
    back = site.again(ada)
    assert (back.id, back.room["host"], back.room["stand_in"], back.state["seats"]) == (ada.id, ada.id, False, [0])
    assert not back.player("Ada")["watching"]
