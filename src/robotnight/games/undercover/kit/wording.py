"""The words that change at school, and what each card tells its holder."""

from typing import NamedTuple

from robotnight.games.undercover.kit.lesson import Lesson
from robotnight.games.undercover.options import Options
from robotnight.games.undercover.secret import Role


class Words(NamedTuple):
    assassin: str
    assassins: str
    an_assassin: str
    kill: str
    kills: str
    dead: str
    alive: str
    question: str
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
            alive="working",
            question="Are you working?",
            throw="point at",
            ball="accusation",
            balls="accusations",
            hit="pointed at",
            back_to_start="turn round, and walk slowly back to the start",
            leave="walk off, and become a judge",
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
        throw="throw a ball at",
        ball="ball",
        balls="balls",
        hit="hit",
        back_to_start="walk slowly backwards to the start",
        leave="walk slowly backwards off the garden",
    )


def role_name(role: Role, w: Words) -> str:
    return w.assassin if role == "assassin" else role.capitalize()


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def orders(role: Role, lesson: Lesson) -> str:
    options, w = lesson.options, words_for(lesson.options)
    balls = counted(lesson.setup.cast.balls, w.ball, w.balls)
    if role == "human":
        return (
            f"Get across first. Walk straight on as you like, or stand, but copy this table to pass for a Robot. You "
            f"have {balls}: {w.throw} anyone who seems Human."
        )
    if options.is_race:
        return f"Read your tile, step, wait, and go again. Never {w.throw} anyone, but look as if you might."
    if role == "robot":
        return (
            "Read your tile, step, then turn by the tile that you land on. Shake hands with anyone near. A tap on "
            "your "
            f'wrist means that you are {w.dead}: walk on, and say no to "{w.question}"'
        )
    if role == "assassin":
        wait = (
            f" Then count {options.tap_seconds}, and take a step that this table wouldn't, before the next."
            if options.tap_wait
            else ""
        )
        tap = f"Tap a wrist in a handshake to {w.kill} a Robot."
        return f"Copy this table to pass for a Robot. {tap}{wait} Say yes to any Officer."
    return (
        f'Start on the edge, and walk as you like. Ask anyone near: "{w.question}" You have {balls}: {w.throw} anyone '
        f"who seems to be {w.an_assassin}. Here is one of the tables in play."
    )
