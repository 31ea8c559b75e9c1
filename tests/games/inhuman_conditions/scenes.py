"""Scenes to test in, and short ways to get to them."""

import random

import pytest

import robotnight
from robotnight import IllegalAction, Match
from robotnight.games.inhuman_conditions.rules.actions import Action, FinalQuestion, Finish, Letters, Stop, Tap
from robotnight.kernel.conformance import seen_by
from tests.support.matches import played

GAME = "inhuman-conditions"
INVESTIGATOR, SUSPECT = 0, 1
KINDS = ("human", "patient", "violent")
MINUTE = 60_000
SMALLEST = {"interview": 2, "calibration-night": 3, "great-debate": 4, "two-roombas": 6}

VIOLATION, PENALTY = Tap(0), Tap(2)
"""For a hand of one card."""


def new(scenario="interview", players=None, seed=0, deal=None, **options):
    return Match(GAME, players or SMALLEST[scenario], seed, {"scenario": scenario, **options}, deal)


def step(match):
    return match.view(None).step


def stage(match, seat=None):
    return match.view(seat).stage


def viewers(match):
    return [None, *range(match.players)]


def by(match, seat, *moves):
    for move in moves:
        match.act(seat, move)
    return match


def after(match, milliseconds):
    match.advance(milliseconds)
    return match


def run_out(match):
    return after(match, match.view(None).clock.ends - match.now)


def refusal(match, seat, action):
    """Why it is refused. It must change nothing."""
    before = seen_by(match, seat)
    with pytest.raises(IllegalAction) as refused:
        match.act(seat, action)
    assert seen_by(match, seat) == before
    return str(refused.value)


def result(match):
    return match.outcome.winners, match.outcome.reason


def letter_after(match, letter, steps=1):
    """By the key of seat 0, who asks the questions."""
    (key,) = match.view(0).keys.values()
    return key[(key.index(letter) + steps) % len(key)]


def right_letters(match):
    sheet = stage(match)
    if not hasattr(sheet, "question"):
        return Letters(letter_after(match, sheet.letters[-1]))
    steps = {"after": [1], "before": [-1], "between": [1, 2]}[sheet.question.asks]
    return Letters("".join(letter_after(match, sheet.question.letter, each) for each in steps))


def move_on(match):
    """The first choice of whoever is waited for, the right answer to a maze, and clocks run out in silence."""
    if match.view(None).clock and step(match) != "consent":
        return run_out(match)
    if step(match) == "maze" and match.options.scenario != "two-roombas":
        return played(match, right_letters(match))
    return played(match, next(each for each in match.legal(match.to_act()[0]) if not isinstance(each, Tap)))


def up_to(match, wanted):
    while step(match) != wanted:
        assert match.outcome is None, f"It ended without reaching {wanted}."
        move_on(match)
    return match


def interview(kind="human", at="interview", seed=0, **options):
    """In the Kitchen, where each of a Violent Robot's own drives takes three taps."""
    return up_to(new(seed=seed, deal={"inducer": kind}, **{"modules": ["kitchen"], **options}), at)


def obsessed(match, seat=SUSPECT):
    """Completes the first drive and the third."""
    return by(match, seat, *[Tap(0)] * match.view(seat).own.pads[0].goal, PENALTY, PENALTY)


def answered(match):
    """From the time being up to the verdict, by voice."""
    return played(up_to(match, "final_question"), FinalQuestion(), Finish())


def kinds_held(match, seat):
    return [type(held.card).__name__.lower() for held in match.view(seat).own.cards]


def listed(match) -> list[tuple[int, Action]]:
    return [(seat, each) for seat in range(match.players) for each in match.legal(seat) if not isinstance(each, Stop)]


def positions(match, seed):
    """The match after each move of random play in which clocks get to run."""
    dice = random.Random(seed)
    while match.outcome is None:
        yield match
        moves = listed(match)
        if match.deadline() is not None and (not moves or dice.random() < 0.3):
            match.advance(dice.randrange(match.view(None).clock.length // 2 if match.view(None).clock else 9000))
            continue
        seat, action = dice.choice(moves)
        if type(action).__name__ != "Stamp" or step(match) == "verdict":
            match.act(seat, action)
        else:
            match.advance(10_000)
    yield match


def bots(match, name, seed=0):
    return [robotnight.bot(GAME, name, seed * 100 + seat) for seat in range(match.players)]
