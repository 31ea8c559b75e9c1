"""Undercover's arena over the wire. With the `wall` fixture, it ticks only when a test says so."""

from tests.support.interviews import wake
from tests.support.threaded import sql

GAME = "undercover"
RACE = {"mode": "race", "robots": 8}
STEALTH = {"mode": "stealth-coop", "robots": 9, "minutes": 1, "tap_seconds": 10, "spree_seconds": 5}
COUNTDOWN = 30


def arena(site, *names, options=RACE, deal=None, bots=(), start=True):
    """People whose sockets have asked for ticks. The first is the host."""
    code = site.room(GAME, options=options, deal=deal)
    people = [site.connect(code, site.token(code, name), ticks=True) for name in names]
    for bot in bots:
        people[0].do("add_bot", bot=bot)
    if start:
        people[0].do("start")
    return [client.sync() for client in people]


def act(client, kind, **fields):
    return client.do("act", action={"type": kind, **fields})


def wait(wall, ticks, *clients):
    """Lets that many ticks pass in one go, and has each client read what came of it."""
    wall.seconds += ticks * 0.100001  # A shade over, or rounding could leave the clock short of a tick.
    for client in clients:
        wake(client)


def own(client):
    return client.view["pieces"][client.view["you"]]


def entries(folder):
    return [body for (body,) in sql(folder, "SELECT body FROM entries ORDER BY number")]
