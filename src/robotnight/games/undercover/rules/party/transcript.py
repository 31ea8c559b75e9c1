"""A choice of the party style in one line, with what its chooser couldn't see."""

from robotnight.games.undercover.rules.actions import Away, Ready
from robotnight.games.undercover.rules.party.actions import Aim, Question, Shine, Walk
from robotnight.games.undercover.rules.party.play import AnyAction
from robotnight.games.undercover.rules.party.state import Party
from robotnight.games.undercover.rules.party.tiles import true_move
from robotnight.kernel.grid import Spot, steps_between


def describe(party: Party, seat: int, action: AnyAction) -> str:
    if isinstance(action, Away):
        return "drops out"
    if party.phase == "briefing":
        return "is ready" if isinstance(action, Ready) else "tries the practice move"
    dash = f"dash {len(party.fields)}, " if party.is_race else ""
    return f"{dash}beat {party.played + 1}: {_choice(party, seat, action)}"


def _choice(party: Party, seat: int, action: AnyAction) -> str:
    match action:
        case Walk(_, to):
            return _walk(party, party.pieces[party.piece_of[seat] or 0].at, to)
        case Aim(_, piece):
            return "takes the throw back" if piece is None else f"aims at {_named(party, piece)}"
        case Shine(_, piece):
            return f"shines on {_named(party, piece)}"
        case Question(_, piece):
            return f"questions {_named(party, piece)}"
        case _:
            return "turns Follow on"


def _walk(party: Party, start: Spot, to: Spot) -> str:
    if to == start:
        return "stands"
    kind = "true" if to == true_move(party.tiles, start) else "false"
    return f"walks {steps_between(start, to)} to {to[0]},{to[1]}, a {kind} move"


def _named(party: Party, piece: int) -> str:
    who = "a dead Robot" if piece in party.dead else "a Robot" if party.seat_of(piece) is None else "a person"
    return f"piece {piece}, {who}"
