"""The words that change at school, and what each card tells its holder."""

from typing import NamedTuple

from robotnight.games.undercover.kit.lesson import Lesson
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.secret import Role
from robotnight.kernel.plurals import counted


class Words(NamedTuple):
    assassin: str
    assassins: str
    an_assassin: str
    kill: str
    kills: str
    dead: str
    alive: str
    question: str
    well: str
    unwell: str
    throw: str
    ball: str
    balls: str
    hit: str
    back_to_start: str
    leave: str


def words_for(options: Options) -> Words:
    if options.school:
        return Words(
            assassin="Spy",
            assassins="Spies",
            an_assassin="a Spy",
            kill="freeze",
            kills="freezes",
            dead="frozen",
            alive="unfrozen",
            question="Are you frozen?",
            well="no",
            unwell="yes",
            throw="point at",
            ball="try",
            balls="tries",
            hit="pointed out",
            back_to_start="turn round, and walk slowly back to the start",
            leave="walk off. You are now a judge: watch, pick three suspects, and tell nobody until the end",
        )
    return Words(
        assassin="Assassin",
        assassins="Assassins",
        an_assassin="an Assassin",
        kill="kill",
        kills="kills",
        dead="dead",
        alive="alive",
        question="Are you alive?",
        well="yes",
        unwell="no",
        throw="throw at",
        ball="ball",
        balls="balls",
        hit="hit",
        back_to_start="walk slowly backwards to the start",
        leave="walk slowly backwards off the garden",
    )


def role_name(role: Role, w: Words) -> str:
    return w.assassin if role == "assassin" else role.capitalize()


def mode_name(options: Options) -> str:
    return "Race" if options.is_race else "Stealth in teams" if options.has_teams else "Stealth"


def orders(role: Role, lesson: Lesson) -> str:
    options, w = lesson.options, words_for(lesson.options)
    balls = counted(lesson.setup.cast.balls, w.ball, w.balls)
    if role == "human":
        return (
            f"Get across first. Walk straight on as you like, or stand, but copy this card to pass for a Robot. You "
            f"have {balls}: {w.throw} anyone who seems Human."
        )
    if options.is_race:
        return f"Read your tile, step, wait, and go again. Never {w.throw} anyone, but look as if you might."
    near = f"within {counted(options.reach, 'tile')}"
    if role == "robot":
        return (
            f"Read your tile, step, then turn by the tile that you land on. Shake hands with anyone {near}. If your "
            f'wrist is tapped you are {w.dead}: walk on, and answer {w.unwell} to "{w.question}"'
        )
    if role == "assassin":
        wait = f" Before the next tap, count to {options.tap_seconds} and take a step that this card wouldn't."
        return (
            f"Copy this card to pass for a Robot. Shake hands with anyone {near}, and tap a wrist to {w.kill} a "
            f'Robot.{wait * bool(options.tap_wait)} Always answer {w.well} to "{w.question}"'
        )
    return (
        f'Walk as you like. Ask anyone {near}: "{w.question}" You have {balls}: {w.throw} anyone who seems to be '
        f"{w.an_assassin}. Some Robots follow this card."
    )
