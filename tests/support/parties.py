"""Undercover's party style, played beat by beat."""

from robotnight import Match
from robotnight.games.undercover.rules.party.tiles import straight_from, true_move

RACE = {"style": "party", "mode": "race"}
STEALTH = {"style": "party", "mode": "stealth-coop"}
TEAMS = {"style": "party", "mode": "stealth-competitive"}


def party(options, players=3, seed=0, **deal):
    """A match whose first beat is being chosen."""
    match = Match("undercover", players, seed, options, deal)
    for seat in range(players):
        match.act(seat, {"type": "ready"})
    match.advance(1000)
    return match


def choose(match, seat, kind, **fields):
    match.act(seat, {"type": kind, "beat": match.view(None).beat, **fields})


def beat(match, count=1):
    for _ in range(count):
        match.advance(match.view(None).falls - match.now)
    return match.view(None)


def own(match, seat):
    view = match.view(seat)
    return view.pieces[view.you]


def true_to(match, seat):
    return true_move(match.view(None).tiles, own(match, seat).at)


def lies(match, seat):
    walks = [each.to for each in match.legal(seat) if hasattr(each, "to")]
    return [to for to in walks[1:] if to != true_to(match, seat)]


def after(match, seat, kind, **fields):
    """A copy, one beat on from that choice."""
    twin = match.copy()
    choose(twin, seat, kind, **fields)
    beat(twin)
    return twin


def until_a_kill(match, seat):
    """Tries the Assassin's false moves on copies, beat after beat, and gives the first match in which one killed."""
    while True:
        before = len(match.view(seat).me.taps)
        for to in straight_from(own(match, seat).at):
            twin = after(match, seat, "walk", to=to)
            if any(tap.killed for tap in twin.view(seat).me.taps[before:]):
                return twin
        beat(match)
