"""Every byte that the others are sent, in interviews that differ only in the Suspect's card and private taps."""

import re

import pytest

from tests.support.interviews import GAME, INTERVIEW_SECONDS, TYPED, act, complete_two_drives, listed, reach, wake

VIEWERS = ("investigator", "watcher", "spectator", "browser")
PENALTY_PAD = 2


def keeps_still(suspect):
    pass


def fidgets(suspect):
    act(act(act(suspect, "tap", pad=0), "tap", pad=3), "undo")


def slips(suspect):
    act(suspect, "tap", pad=0)


def pays(suspect):
    act(suspect, "tap", pad=PENALTY_PAD)


SUSPECTS = [
    ("human", keeps_still, keeps_still),
    ("human", fidgets, fidgets),
    ("patient", slips, pays),
    ("patient", keeps_still, slips),
    ("violent", complete_two_drives, keeps_still),
    ("violent", keeps_still, complete_two_drives),
]
"""A card, what its holder does while the clock runs, and what they do in the final answer."""


@pytest.fixture(autouse=True)
def _same_chance(monkeypatch):
    monkeypatch.setattr("robotnight.kernel.match.seed_bytes", lambda seed: bytes(16))


class Interview:
    def __init__(self, site, options, card, early, late):
        self.early, self.late = early, late
        people = site.playing("Ada", "Bob", "Cy", game=GAME, options=TYPED | options, deal={"inducer": card})
        self.ids = [*(client.id for client in people), people[0].code]
        self.sockets = {name: [] for name in (*VIEWERS, "suspect")}
        spectator, browser = site.connect(people[0].code), site.again(people[0], patches=True)
        self.sit(people[0], people[2], spectator, browser, people[1])
        reach("interview", self.investigator, self.suspect)

    def sit(self, *clients):
        for (name, sockets), client in zip(self.sockets.items(), clients, strict=True):
            sockets.append(client)
            setattr(self, name, client)

    def come_back(self, site):
        self.sit(*(site.again(sockets[-1], patches=name == "browser") for name, sockets in self.sockets.items()))

    def mark_the_moment(self):
        """Each viewer's pong has the game time, and comes after every frame so far."""
        wake(self.suspect)
        for name in VIEWERS:
            self.sockets[name][-1].sync()

    def talk(self):
        act(self.investigator, "say", text="Go on.")
        act(self.suspect, "say", text="As I was saying.")
        self.watcher.do("predict", choice="robot")

    def pry(self):
        for action in ({"type": "kill"}, {"type": "tap", "pad": 9}, {"type": "stamp", "verdict": "human"}):
            for name in VIEWERS:
                self.sockets[name][-1].refused("act", action=action)
                self.sockets[name][-1].refused("preview", action=action, seat=1)
        self.investigator.ask("preview", action={"type": "stamp", "verdict": "robot"})

    def transcript(self, name):
        text = "\n".join(text for client in self.sockets[name] for text in client.texts)
        for index, random_id in enumerate(self.ids):
            text = text.replace(f'"{random_id}"', f"<id {index}>")
        return re.sub(r'"id":"[0-9a-f]{16}"', "<frame id>", text).split("\n")


def side_by_side(serve, wall, suspects, options=None, restarting=False):
    """Plays each up to the end of its final answer, in one server and by one clock."""
    site = serve()
    interviews = [Interview(site, options or {}, *suspect) for suspect in suspects]

    def all_do(step, after=0):
        wall.seconds += after
        for interview in interviews:
            interview.mark_the_moment()
            step(interview)
            interview.mark_the_moment()

    def restart():
        if restarting:
            site = serve()
            for interview in interviews:
                interview.come_back(site)
        all_do(Interview.talk, after=0.25)

    def tapping(which, after):
        # A checkpoint is logged first, so that only a tap can log the next moment.
        all_do(lambda each: None, after=after)
        all_do(lambda each: getattr(each, which)(each.suspect), after=1)
        restart()
        for seconds in (6, 3, 2.5, 2):
            all_do(Interview.pry, after=seconds)
        restart()

    all_do(Interview.talk, after=1)
    tapping("early", after=5)
    all_do(lambda each: act(each.investigator, "final_question", text="Well?"), after=INTERVIEW_SECONDS)
    tapping("late", after=20)
    return interviews


@pytest.mark.parametrize(
    ("options", "restarting"),
    [({}, False), ({}, True), ({"sealed_files": True, "continuous_catalyzation": True, "perma_penalty": True}, True)],
    ids=["plain", "restarted", "advanced"],
)
def test_the_others_get_the_same_bytes_at_the_same_moments_whatever_the_suspect_holds_and_taps(
    serve, wall, options, restarting
):
    first, *others = interviews = side_by_side(serve, wall, SUSPECTS, options, restarting)
    for other in others:
        for name in VIEWERS:
            assert other.transcript(name) == first.transcript(name)
    assert [bool(listed(each.suspect, "kill")) for each in interviews] == [card == "violent" for card, *_ in SUSPECTS]
    assert len({"".join(each.transcript("suspect")) for each in interviews}) == len(SUSPECTS)
    assert first.spectator.view["step"] == "final_answer"


def test_a_frame_that_merely_arrives_would_be_noticed(serve, wall, repeating):
    still, fidgety = side_by_side(serve, wall, SUSPECTS[:2])
    assert all(still.transcript(name) != fidgety.transcript(name) for name in VIEWERS)


def test_a_watchers_guess_sends_nothing_to_anyone_else(site):
    ada, bob, cy, di = site.playing("Ada", "Bob", "Cy", "Di", game=GAME)
    table = site.connect(ada.code)
    reach("interview", ada, bob)
    others = [client.sync() for client in (ada, bob, di, table)]
    assert cy.do("predict", choice="robot").state["prediction"] == "robot"
    assert [client.news() for client in others] == [[]] * 4
    assert site.again(di).player("Cy")["prediction"] is None


def test_one_room_of_roombas_gets_no_frame_when_the_other_talks(site):
    people = site.playing(*"ABCDEFG", game=GAME, options={"scenario": "two-roombas", "talk": "text"})
    table = site.connect(people[0].code)
    reach("round", *people)
    rooms = table.sync().view["stage"]["rooms"]
    inside, outside = ([each for each, room in zip(people, rooms, strict=True) if room == name] for name in "ab")
    for speaker in inside:
        act(speaker, "say", text="Between ourselves")
        assert speaker.ask("act", action={"type": "say", "text": "Psst", "channel": "b"})["message"] == (
            "Nothing may pass to the other room."
        )
        assert speaker.refused("chat", text="Psst") == "chat_closed"
    act(inside[0], "say", text="Between ourselves", channel="a-aside")
    assert [client.news() for client in (*outside, table)] == [[]] * (len(outside) + 1)
    assert [line["text"] for line in inside[-1].sync().view["lines"]] == ["Between ourselves"] * len(inside)
    assert table.room["chat_closed"]
    assert people[0].do("lobby").do("chat", text="Well!").room["chat_closed"] is None
