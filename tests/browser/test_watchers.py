"""Someone without a seat guesses on a phone, while the players play over the wire."""

import re

import pytest

from tests.support.deals import FOR_TWO, guess, place, place_every_helper
from tests.support.lawns import action, deal
from tests.support.wire import Site


@pytest.fixture
def site(server):
    with Site(server.url) as site:
        yield site


def test_a_watcher_guesses_the_runaway_and_guesses_again_when_that_robot_turns_up(device, site):
    ada, bob = site.playing("Ada", "Bob", deal=FOR_TWO)
    wyn = device().join(ada.code, "Wyn")
    wyn.tap("Guess")
    wyn.tap(re.compile("^20,"))
    wyn.sees("You say 20 ran away")
    ada.do("act", action=place(20, 0, 0))
    wyn.sees("Robot 20 has turned up")
    wyn.tap(re.compile("^7,"))
    wyn.sees("You say 7 ran away")
    place_every_helper(ada, bob)
    for player in (ada, bob):
        player.do("act", action=guess(9))
    wyn.sees("Wyn guessed 7. Right: 1 point!")
    wyn.check()


def test_an_early_call_is_locked_in_and_a_latecomer_names_the_last_round(device, site):
    (ada,) = site.playing("Ada", game="sneak-in-the-grass", deal=deal("P> W"))
    wyn = device().join(ada.code, "Wyn")
    wyn.choose("The mowers win", "Will they get home?")
    watcher = site.connect(ada.code, wyn.token)
    watcher.until(lambda: watcher.state["prediction"])
    ada.do("act", action=action("step"))
    wyn.sees("Your guess is locked in")
    site.join(ada.code, "Zed").do("predict", choice="round-3")
    for word in ("left", "left", "wait", "step"):
        ada.do("act", action=action(word))
    wyn.sees("Wyn said the mowers would win. Wrong.")
    wyn.sees("Zed said it would end in round 3. Right: 1 point!")


def test_a_watcher_bets_on_a_piece_in_the_arena(device, site):
    options = {"mode": "stealth-coop", "minutes": 0, "officers": 1}
    ada, *_ = site.playing("Ada", "Bob", "Cy", game="undercover", options=options, deal={"people": [0, 1, 2]})
    wyn = device().join(ada.code, "Wyn")
    wyn.sees("Who is an Assassin?")
    wyn.tap("Inspect the next piece")
    wyn.tap("Bet")
    wyn.sees("You bet that Dot is an Assassin")
    for piece in (1, 2):
        throw = {"type": "throw", "piece": piece}
        ada.sync().until(lambda throw=throw: throw in ada.state["legal"]).do("act", action=throw)
    wyn.sees("Wyn bet on Dot. Right: 1 point!")
