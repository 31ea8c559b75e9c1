"""Coming back on a new device, and playing a deal again."""

import pytest

from tests.support.wire import play_out


def gone(client, witness, name):
    client.close()
    witness.until(lambda: not witness.player(name)["connected"])


def test_a_player_on_a_new_device_is_reunited_with_their_seat_and_the_old_token_is_dead(site):
    ada, ben = site.playing("Ada", "Ben")
    ben.do("note", key="7", value="x")
    gone(ben, ada, "Ben")
    new = site.join(ada.code, "Ben")
    assert new.refused("reunite", player=ben.id, newcomer=new.id) == "not_host"
    assert new.view["hand"] == []

    ada.do("reunite", player=ben.id, newcomer=new.id)
    assert (new.sync().id, new.view, new.state["notes"]) == (ben.id, ben.view, {"7": "x"})
    assert (ada.names, ada.notice) == (["Ada", "Ben"], ("reunited", "Ben", ""))
    assert site.socket(ada.code).refused("hello", token=ben.token) == "unknown_token"
    assert site.again(new).state["seat"] == 1


def test_nobody_can_be_given_the_place_of_someone_who_is_here_or_give_up_a_seat_for_it(site):
    ada, ben, cy = site.playing("Ada", "Ben", "Cy")
    new = site.join(ada.code, "Ben")
    assert ada.refused("reunite", player=ben.id, newcomer=new.id) == "not_away"
    gone(ben, ada, "Ben")
    assert ada.refused("reunite", player=ben.id, newcomer=cy.id) == "game_in_progress"
    assert ada.refused("reunite", player=ben.id, newcomer=ben.id) == "not_away"


def test_a_host_who_lost_their_device_is_host_again_on_the_new_one(serve):
    site = serve(host_grace_seconds=0)
    (ada,) = site.party("Ada")
    new = site.join(ada.code, "Ada")
    gone(ada, new, "Ada")
    new.do("reunite", player=ada.id, newcomer=new.id)
    assert (new.names, new.id, new.room["host"]) == (["Ada"], ada.id, ada.id)


def test_the_same_deal_is_played_from_the_same_seats_though_someone_has_come(site):
    (ada,) = site.party("Ada")
    ada.do("add_bot", bot="random").do("start")
    site.join(ada.code, "Eve")
    play_out(ada)
    assert ada.do("start", same_deal=True).seat_names == ["Ada", "Bolt"]


def asked_about(client):
    return {each["name"]: each["might_be"] for each in client.sync().room["players"] if each["might_be"]}


def standing(site, client):
    headers = {"Authorization": f"Bearer {client.token}"}
    return site.http.get(f"/api/rooms/{client.code}", headers=headers).json()["standing"]


def test_the_host_is_asked_only_about_someone_who_took_the_name_of_one_who_was_away(site):
    ada, ben, other = site.party("Ada", "Ben", "Ben")
    gone(other, ada, "Ben 2")
    site.join(ada.code, "Cy")
    assert asked_about(ada) == {}
    site.join(ada.code, "ben")
    assert asked_about(ada) == {"ben 3": [other.id]}
    gone(ben, ada, "Ben")
    assert asked_about(ada) == {"ben 3": [other.id]}


@pytest.mark.parametrize("how", ["the host says no", "the newcomer says no", "both are here for a moment"])
def test_two_people_who_have_been_told_apart_are_never_asked_about_again(serve, how):
    site = serve()
    ada, ben, cy = site.party("Ada", "Ben", "Cy")
    gone(ben, ada, "Ben")
    new = site.join(ada.code, "Ben")
    assert cy.refused("tell_apart", player=ben.id, newcomer=new.id) == "not_host"
    if how == "both are here for a moment":
        site.again(ben)
    else:
        (ada if how == "the host says no" else new).do("tell_apart", player=ben.id, newcomer=new.id)
    site = serve()
    site.again(new)
    assert asked_about(site.again(ada)) == {}


def test_a_wrong_yes_is_undone_and_both_people_have_what_they_had(serve):
    site = serve()
    ada, ben, other = site.party("Ada", "Ben", "Ben")
    other.do("add_guest", name="Gus")
    play_out(ada.do("start"), ben, other)
    gone(ben, ada, "Ben")
    ids = other.id, ada.player("Gus")["id"]
    ada.do("reunite", player=ben.id, newcomer=other.id).do("lobby")
    assert (ada.names, ada.player("Ben")["joined_as"], standing(site, ben)) == (["Ada", "Ben"], "Ben 2", "replaced")
    site.join(ada.code, "Gus")

    site = serve()
    ada, other = site.again(ada), site.again(other)
    ada.do("separate", player=ben.id)
    assert (ada.notice, standing(site, ben)) == (("separated", "Ben", "Ben 2"), "inside")
    assert (other.sync().id, other.player("Gus 2")["id"]) == ids
    assert [other.player(name)["played"] for name in ("Ben", "Ben 2", "Gus 2")] == [1, 1, 1]
    assert (asked_about(ada), site.again(ben).id) == ({}, ben.id)
    assert ada.refused("separate", player=ben.id) == "not_reunited"


def test_undoing_a_wrong_yes_finds_the_real_player_who_has_joined_again_meanwhile(site):
    ada, ben = site.playing("Ada", "Ben")
    gone(ben, ada, "Ben")
    stranger = site.join(ada.code, "Ben")
    ada.do("reunite", player=ben.id, newcomer=stranger.id)
    token = site.http.post(f"/api/rooms/{ada.code}/join", json={"name": "Ben", "token": ben.token}).json()["token"]
    real = site.connect(ada.code, token)
    assert ada.do("separate", player=ben.id).names == ["Ada", "Ben", "Ben 2"]
    assert (real.sync().id, real.view, stranger.sync().state["seat"]) == (ben.id, ben.view, None)


def test_a_host_who_wrongly_said_that_they_were_someone_else_is_the_host_again(site):
    ada, ben = site.party("Ada", "Ben")
    gone(ben, ada, "Ben")
    own_id = ada.id
    assert ada.do("reunite", player=ben.id, newcomer=own_id).id == ben.id
    assert (ada.do("separate", player=ben.id).id, ada.room["host"]) == (own_id, own_id)


@pytest.mark.parametrize("minder", ["bot", "person"])
def test_yes_its_them_returns_a_seat_that_is_being_minded(site, minder):
    ada, ben = site.playing("Ada", "Ben")
    gone(ben, ada, "Ben")
    ada.do("hand_seat", seat=1, **{"bot": "sharp"} if minder == "bot" else {"player": ada.id})
    new = site.join(ada.code, "Ben")
    ada.do("reunite", player=ben.id, newcomer=new.id)
    assert (new.sync().state["seats"], ada.state["seats"], ada.room["seats"][1]["bot"]) == ([1], [0], None)


@pytest.mark.parametrize("device", ["own", "new"])
def test_someone_whose_seat_was_handed_on_plays_again_once_they_are_back(site, device):
    ada, ben = site.playing("Ada", "Ben")
    gone(ben, ada, "Ben")
    spare = site.join(ada.code, "Spare")
    play_out(ada.do("hand_seat", seat=1, player=spare.id), spare)
    assert (ada.do("start").seat_names, ada.player("Ben")["sat_out"]) == (["Ada", "Spare"], "away")
    if device == "own":
        site.again(ben)
    else:
        ada.do("reunite", player=ben.id, newcomer=site.join(ada.code, "Ben").id)
    assert ada.do("lobby").do("start").seat_names == ["Ada", "Ben", "Spare"]


def test_a_player_takes_back_their_own_seat_and_no_other(site):
    ada, ben, cy = site.playing("Ada", "Ben", "Cy")
    ada.do("pause").do("hand_seat", seat=1, bot="sharp").do("hand_seat", seat=2, bot="sharp")
    assert (ben.do("reclaim").state["seats"], cy.sync().state["seats"]) == ([1], [])
    assert ben.refused("reclaim") == "no_seat"


def test_nobody_takes_back_a_seat_on_a_device_that_may_hold_only_one_and_has_another(site):
    ada, ben = site.playing("Ada", "Ben", game="inhuman-conditions")
    ada.do("pause").do("hand_seat", seat=0, bot="sharp").do("hand_seat", seat=1, player=ada.id)
    assert ada.refused("reclaim") == "no_seat"
    assert (ben.do("reclaim").state["seats"], ada.do("reclaim").state["seats"]) == ([1], [0])


def test_whoever_sits_out_is_told_why(site):
    ada, ben, cy = site.party("Ada", "Ben", "Cy")
    ben.do("watch", player=ben.id, watching=True)
    ada.do("watch", player=cy.id, watching=True)
    assert [each["sat_out"] for each in ada.room["players"]] == [None, "chose", "host"]


def test_a_removed_browser_stays_out_until_the_host_relents(serve):
    site = serve()
    ada, ben, cy = site.party("Ada", "Ben", "Cy")
    cy.ask("remove", player=cy.id)
    ada.do("remove", player=ben.id).do("add_bot").do("start").do("lobby")
    site = serve()
    ada = site.again(ada)

    def knock(client):
        return site.http.post(f"/api/rooms/{ada.code}/join", json={"name": "Not Ben", "token": client.token})

    assert (ada.room["removed"], standing(site, ben)) == ([{"id": ben.id, "name": "Ben"}], "removed")
    assert (knock(ben).status_code, knock(ben).json()["code"]) == (403, "removed")
    assert knock(cy).is_success, "Someone who left by themselves may come back."
    assert ada.do("let_back", player=ben.id).room["removed"] == []
    assert (standing(site, ben), knock(ben).is_success) == ("unknown", True)
    assert ada.refused("let_back", player=ben.id) == "unknown_player"


def test_someone_who_dropped_off_can_be_sat_out_until_they_are_back(site):
    ada, bob = site.party("Ada", "Bob")
    bob.close()
    ada.until(lambda: not ada.player("Bob")["connected"]).do("watch", player=bob.id, watching=True, until_back=True)
    assert ada.seat_names == ["Ada"]
    assert site.again(bob).sync().seat_names == ["Ada", "Bob"]
