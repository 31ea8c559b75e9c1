"""Undercover in a room: what the wire gives away, people who drop out, and an evening's roles."""

import re
from contextlib import suppress

import pytest

from robotnight import Match
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.timing import LONGEST_GAME
from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.decide.configuring import configuration
from tests.support.arenas import COUNTDOWN, GAME, RACE, STEALTH, act, arena, entries, wait

LONG_RACE = {"garden": [[y % 10] * 10 for y in range(60)]}
CROWDED = {
    "garden": [[(3 * x + y) % 10 for x in range(6)] for y in range(6)],
    "starts": [{"at": [piece % 4, piece // 4], "facing": "south"} for piece in range(12)],
}


@pytest.fixture(autouse=True)
def _same_chance(monkeypatch):
    monkeypatch.setattr("robotnight.kernel.match.seed_bytes", lambda seed: bytes(16))


class Table:
    """Ada, Bob and a spectator watch Cy, who plays this piece."""

    def __init__(self, site, options, piece):
        self.ada, self.bob, self.cy = arena(site, "Ada", "Bob", "Cy", options=options, deal={"people": [0, 1, piece]})
        self.viewers = [self.ada, self.bob, site.connect(self.ada.code, ticks=True), site.connect(self.ada.code)]

    def transcript(self):
        text = "\n".join(text for viewer in self.viewers for text in viewer.sync().texts)
        for index, random_id in enumerate([self.ada.id, self.bob.id, self.cy.id, self.ada.code]):
            text = text.replace(f'"{random_id}"', f"<id {index}>")
        return re.sub(r'"id":"[0-9a-f]{16}"', "<frame id>", text).split("\n")


@pytest.mark.parametrize("options", [RACE, STEALTH], ids=["race", "stealth"])
def test_others_get_the_same_bytes_whether_a_piece_is_a_robot_or_a_person_who_follows(site, wall, options):
    quiet, pressing, straying = tables = [Table(site, options, piece) for piece in (4, 7, 4)]
    act(straying.cy, "stand")
    for _ in range(16):
        wait(wall, 5, *(table.ada for table in tables))
        act(pressing.cy, "follow")
    assert (seen := quiet.transcript()) == pressing.transcript()
    assert seen != straying.transcript()
    assert all(quiet.ada.view["pieces"][piece]["moves"] for piece in (4, 7))


def test_following_steering_and_tapping_send_nobody_else_a_frame(site, wall):
    ada, bob, cy = arena(site, "Ada", "Bob", "Cy", options=STEALTH, deal=CROWDED | {"people": [0, 2, 3]})
    others = [ada, cy, site.connect(ada.code, ticks=True), site.connect(ada.code)]
    wait(wall, COUNTDOWN, bob, *others)
    for kind, fields in [("tap", {}), ("go", {"to": [5, 5]}), ("stand", {}), ("step", {"facing": "south"})]:
        before = bob.view
        assert act(bob, kind, **fields).view != before
    assert act(bob, "follow").view["me"]["following"]
    assert [client.news() for client in others] == [[]] * len(others)
    assert [site.again(each).view for each in (ada, others[-1])] == [ada.view, others[-1].view]
    wait(wall, 1, cy)
    assert cy.view["me"]["felt"] == [{"tick": COUNTDOWN, "piece": 2}]


def walks(wall, watcher, piece):
    before = watcher.view["pieces"][piece]["at"]
    wait(wall, 80, watcher)
    return watcher.view["pieces"][piece]["at"] != before


def drop_out(leaver, watcher):
    leaver.close()
    watcher.until(lambda: not watcher.room["seats"][leaver.state["seat"]]["connected"])
    watcher.do("note", key="queued", value="behind the absence")


def test_someone_who_drops_out_walks_by_their_card_until_they_steer_again(site, wall):
    ada, bob = arena(site, "Ada", "Bob", deal=LONG_RACE)
    piece = act(bob, "stand").view["you"]
    for _ in range(2):
        assert not walks(wall, ada, piece)
        drop_out(bob, ada)
        assert walks(wall, ada, piece)
        bob = site.again(bob)
        assert bob.view["me"]["following"]
        act(bob, "stand")
        wait(wall, 5, ada)


def test_someone_absent_at_the_start_of_each_match_walks_by_their_card(site, wall):
    ada, bob = arena(site, "Ada", "Bob", options=RACE | {"keep_following": False}, deal={"people": [0, 1]})
    drop_out(bob, ada)
    ada.do("lobby").do("configure", deal={"people": [0, 1]}).do("start").do("note", key="ready", value="yes")
    assert walks(wall, ada, 1)
    assert not walks(wall, ada, 0)


def test_someone_who_is_not_back_after_a_restart_walks_once_the_host_plays_on(serve, wall):
    ada, bob = arena(serve(), "Ada", "Bob")
    piece = act(bob, "stand").view["you"]
    ada.do("pause")  # Or he would be seen to drop out as the server stops.
    ada = serve().again(ada)
    assert not walks(wall, ada, piece)
    ada.do("pause", paused=False).do("note", key="ready", value="yes")
    assert walks(wall, ada, piece)


def test_a_seat_goes_to_a_bot_and_comes_back(site, wall):
    ada, bob = arena(site, "Ada", "Bob", deal=LONG_RACE)
    piece = act(bob, "stand").view["you"]
    ada.do("hand_seat", seat=1, bot="sharp")
    for _ in range(20):
        wait(wall, 5, ada, bob)
    assert (bob.view["you"], bob.refused("act", action={"type": "stand"})) == (None, "no_seat")
    assert ada.view["pieces"][piece]["since"] > 0
    ada.do("hand_seat", seat=1)
    wait(wall, 1, bob)
    assert bob.view["you"] == piece
    assert not act(bob, "stand").view["me"]["following"]
    wait(wall, 5, ada)
    assert not walks(wall, ada, piece)


def test_everyone_is_an_officer_once_in_three_matches(site, wall):
    people = arena(site, *"ABCDEF", options=STEALTH | {"officers": 2})
    officers = []
    for _ in range(3):
        officers += [each.id for each in people if each.sync().view["me"]["role"] == "officer"]
        wait(wall, 700, people[0])
        people[0].do("start")
    assert officers == [each.id for each in people]


@pytest.mark.parametrize("mode", ["race", "stealth-coop"])
def test_everyone_in_a_class_has_a_special_role_within_four_rounds(site, wall, mode):
    options = {"mode": mode, "place": "ground", "school": True, "minutes": 1}
    pupils = site.party(*"ABCDEFGHIJK", game=GAME, options=options)
    special = set()
    for _ in range(4):
        teacher = pupils[0].do("start")
        special |= {pupil.id for pupil in pupils if pupil.sync().view["me"]["role"] != "robot"}
        while not teacher.state["outcome"]:
            for seat in teacher.state["to_act"]:
                act(pupils[seat], "ready")
            wait(wall, 2 * LONGEST_GAME, teacher)
    assert special == {pupil.id for pupil in pupils}
    assert not re.search(r'had-a-role|"owed_a_role":\[\d', "".join(teacher.texts)), "In the last round, that is who."


@pytest.mark.parametrize("place", ["arena", "ground"])
@pytest.mark.parametrize("mode", ["race", "stealth-competitive"])
@pytest.mark.parametrize(
    "deal", [{"people": [0, 1, 9]}, {"holds": [0] * 12}, {"people": [3, 14, 5, 6]}, {"learner": 28}]
)
def test_the_seats_that_a_deal_fits_are_those_at_which_it_can_be_set_up(place, mode, deal):
    options, deal = {"mode": mode, "place": place}, deal | {"cards": ["moss"], "garden": [[7] * 4] * 4}

    def fits(players):
        with suppress(ValueError):
            return Match(GAME, players, 0, options, deal)

    expected = tuple(filter(fits, Options(**options).seats))
    if expected:
        assert configuration(GAME, options, deal).deal_seats == expected
    else:
        with pytest.raises(Refusal, match=r"deal\."):
            configuration(GAME, options, deal)


def test_a_host_with_no_seat_starts_and_corrects_and_an_undone_report_sends_nobody_a_frame(serve, wall):
    options = {"mode": "stealth-coop", "place": "ground", "corrections": True, "minutes": 1}
    teacher, *pupils = serve().party(*"TABCDEFGHIJ", game=GAME, options=options, deal={"people": [0, 1, 2]})
    teacher.do("watch", player=teacher.id, watching=True).do("start")
    assert pupils[0].ask("referee", action={"type": "call-start"})["code"] == "not_host"
    assert pupils[0].ask("act", action={"type": "call-start"})["key"] == "referee_only"
    assert teacher.ask("referee", action={"type": "ready"})["key"] == "not_the_hosts"
    teacher.do("referee", action={"type": "call-start"})
    wait(wall, 50, teacher)
    others = [teacher.sync(), pupils[0].sync(), pupils[1].sync()]
    frames = [len(each.got("state")) for each in others]
    act(pupils[9], "asked")
    act(pupils[9], "undo")
    for pupil in pupils[3:7]:
        act(pupil, "shook", piece=1, tapped=True)
    wait(wall, 100, teacher)
    assert [len(each.sync().got("state")) for each in others] == frames

    wait(wall, 500, teacher)
    assert (teacher.room["phase"], teacher.player("A")["played"]) == ("playing", 0)
    teacher.do("referee", action={"type": "correct", "piece": 3, "fact": "not-tapped"})
    teacher.do("referee", action={"type": "confirm"}).sync()
    assert (teacher.state["outcome"]["side"], [teacher.player(name)["won"] for name in "ABC"]) == (
        "officers",
        [1, 0, 0],
    )


def test_a_match_that_cannot_be_set_up_is_refused_and_stores_nothing(serve, tmp_path, monkeypatch):
    def refuse(*_):
        raise ValueError("options.cards: too many.")

    ada, _ = arena(serve(), "Ada", "Bob", start=False)
    before = entries(tmp_path)
    monkeypatch.setattr("robotnight.games.undercover.rules.rulebook.deal_out", refuse)
    answer = ada.ask("start")
    assert (answer["code"], answer["message"]) == ("bad_option", "options.cards: too many.")
    assert (ada.sync().room["phase"], entries(tmp_path)) == ("lobby", before)
