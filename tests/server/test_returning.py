"""Coming back on a new device, and playing a deal again."""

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
