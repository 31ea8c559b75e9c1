"""Playing Inhuman Conditions over sockets."""

from robotnight.games.inhuman_conditions.rules.actions import AskMaze
from robotnight.games.inhuman_conditions.rules.scenarios.intake import answer_to
from tests.support.wire import wait_for

GAME = "inhuman-conditions"
TYPED = {"talk": "text", "quick_start": True}
INTERVIEW_SECONDS = 300


def act(client, kind, **fields):
    return client.do("act", action={"type": kind, **fields})


def listed(client, kind):
    return [action for action in client.sync().state["legal"] if action["type"] == kind]


def said(client):
    return [line["text"] for line in client.sync().view["lines"]]


def seated(*people):
    """Those who have a seat, in the order of their seats."""
    return sorted((each for each in people if each.sync().state["seats"]), key=lambda each: each.state["seat"])


def wake(client):
    """Has the room do what is due by now. Any command does that, even one that is refused."""
    client.refused("pause", match=-1)
    return client.sync()


def next_move(client):
    """The first listed action that takes the game on, if the game waits for this seat."""
    if client.sync().state["seat"] not in client.state["to_act"]:
        return None
    aside = {"tap", "undo", "seal", "stop", "swap", "react", "add_time"} | ({"say"} if client.view["clock"] else set())
    return next((action for action in client.state["legal"] if action["type"] not in aside), None)


def reach(step, *people):
    """Plays until a step. No time passes for it, and a bot's seat is waited for."""

    def there():
        while movers := [each for each in people if next_move(each) and each.view["step"] != step]:
            for client in movers:
                if (action := next_move(client)) and client.view["step"] != step:
                    client.ask("act", action=action)  # A bot may have moved meanwhile.
        return all(client.sync().view["step"] == step for client in people)

    wait_for(there)


def solve_maze(investigator, suspect):
    """At the first try."""
    reach("maze", investigator, suspect)
    question, (key,) = investigator.view["stage"]["question"], investigator.view["keys"].values()
    act(suspect, "letters", letters=answer_to(AskMaze(question["asks"], question["letter"], question["until"]), key))


def stamp_robot(*people):
    """Ends the interview as soon as it has begun."""
    investigator, suspect = seated(*people)
    reach("interview", investigator, suspect)
    act(investigator, "stamp", verdict="robot")
    return [client.sync() for client in people]


def complete_two_drives(suspect):
    for index, pad in enumerate(suspect.sync().view["own"]["pads"][:2]):
        for _ in range(pad["goal"] - pad["count"]):
            act(suspect, "tap", pad=index)
