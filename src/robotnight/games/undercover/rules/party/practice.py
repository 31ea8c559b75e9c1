"""The practice move of the briefing, on a small field of its own. It can be tried any number of times."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from robotnight.games.undercover.rules.party import race
from robotnight.games.undercover.rules.party.actions import Aim, Walk
from robotnight.games.undercover.rules.party.counts import LOOKS
from robotnight.games.undercover.rules.party.public import Footprints, PartyPiece, PartyRole
from robotnight.games.undercover.rules.party.state import Mind
from robotnight.games.undercover.rules.party.tiles import Tile, Tiles, straight_from
from robotnight.kernel.grid import ARROWS, Spot, steps_between

Verdict = Literal["true", "false", "tap", "catch", "miss"]


class Practice(Struct, frozen=True):
    task: Literal["walk", "tap", "spot"]
    tiles: Tiles
    pieces: tuple[PartyPiece, ...]
    """These show the last try. Each try starts from where they `were`."""
    you: int | None
    verdict: Verdict | None
    passed: bool


def _drawn(*rows: str) -> Tiles:
    facings = {arrow: facing for facing, arrow in ARROWS.items()}
    return tuple(tuple(Tile(len(arrows), facings[arrows[0]]) for arrows in row.split()) for row in rows)


_LANE = _drawn(">> > >>> > >>")
_YARD = _drawn(
    ">>  vv   <   vv",
    "^   >    v   <<",
    ">>> ^^   <<  ^ ",
)
_RACER, _ASSASSIN, _VICTIM = (0, 0), (0, 1), (3, 1)
_SUSPECTS = (Footprints((0, 0), (2, 0)), Footprints((0, 2), (1, 2)))


def choices(role: PartyRole) -> list[Walk | Aim]:
    if role == "officer":
        return [Aim(0, piece) for piece in range(len(_SUSPECTS))]
    moves = race.moves_from(_LANE, _RACER) if role == "human" else straight_from(_ASSASSIN, len(_YARD[0]), len(_YARD))
    return [Walk(0, to) for to in moves]


def practice(role: PartyRole, look: int, mind: Mind) -> Practice:
    if role == "officer":
        return _spotting(mind.aim)
    if role == "human":
        own, verdict = _walked(_LANE, look, _RACER, mind.move)
        return Practice("walk", _LANE, (own,), 0, verdict, verdict == "true")
    own, verdict = _walked(_YARD, look, _ASSASSIN, mind.move)
    victim = PartyPiece(1, (look + 1) % LOOKS, _VICTIM, _VICTIM)
    if verdict == "false" and steps_between(own.at, victim.at) <= 1:
        own, victim, verdict = replace(own, shaking=1), replace(victim, shaking=0), "tap"
    return Practice("tap", _YARD, (own, victim), 0, verdict, verdict == "tap")


def _walked(tiles: Tiles, look: int, start: Spot, to: Spot | None) -> tuple[PartyPiece, Verdict | None]:
    if to is None:
        return PartyPiece(0, look, start, start), None
    prints = Footprints(start, to)
    return PartyPiece(0, look, to, start, "walked", prints=(prints,)), "false" if prints.is_false(tiles) else "true"


def _spotting(aim: int | None) -> Practice:
    pieces = tuple(PartyPiece(n, n, each.end, each.start, "walked", prints=(each,)) for n, each in enumerate(_SUSPECTS))
    verdict: Verdict | None = None if aim is None else "catch" if _SUSPECTS[aim].is_false(_YARD) else "miss"
    return Practice("spot", _YARD, pieces, None, verdict, verdict == "catch")
