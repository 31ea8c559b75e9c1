"""What a seat may choose in the party style."""

from functools import lru_cache

from robotnight.games.undercover.rules.actions import Action, Away, Follow, Ready
from robotnight.games.undercover.rules.errors import Errors
from robotnight.games.undercover.rules.party import practice, race
from robotnight.games.undercover.rules.party.actions import Aim, PartyAction, Question, Shine, Walk
from robotnight.games.undercover.rules.party.errors import PartyErrors
from robotnight.games.undercover.rules.party.state import Party
from robotnight.games.undercover.rules.party.tiles import STEPS, straight_from
from robotnight.kernel.grid import Spot

INPUTS_A_SECOND = 15
"""Each input is stored, so a held key must not fill the log."""

AnyAction = Action | PartyAction


def to_act(party: Party) -> list[int]:
    if party.phase == "briefing":
        return [seat for seat, player in enumerate(party.players) if not player.ready]
    return [party.deal.learner] if party.waits and party.deal.learner is not None else []


def legal(party: Party, seat: int) -> list[AnyAction]:
    player, mind, beat = party.players[seat], party.minds[seat], party.beat
    listed: list[AnyAction] = []
    if party.phase == "briefing" and not player.ready:
        listed.append(Ready())
    if _inputs(party, seat) >= INPUTS_A_SECOND:
        return listed
    if party.phase == "briefing":
        return [*listed, *practice.choices(player.role)]
    if party.phase != "playing":
        return listed
    targets = () if player.role == "assassin" else _targets(party, seat)
    if player.role == "officer":
        listed += _for_each(Shine, beat, targets)
        listed += _for_each(Question, beat, targets) if beat >= player.asks_from else ()
    elif (own := party.piece_of[seat]) is not None:
        listed += [Follow(), *[Walk(beat, to) for to in _moves(party, own)]]
    if player.balls and not mind.following:
        listed += _for_each(Aim, beat, targets)
    return listed if mind.aim is None else [*listed, Aim(beat, None)]


@lru_cache(maxsize=4096)
def _for_each(kind: type[Shine | Question | Aim], beat: int, pieces: tuple[int, ...]) -> tuple[PartyAction, ...]:
    """A room lists these after every input and tick, and compares them with the last. The same objects are quicker."""
    return tuple(kind(beat, piece) for piece in pieces)


def apply(before: Party, seat: int, action: AnyAction) -> Party:
    party = before.copy()
    match action:
        case Ready():
            if party.players[seat].ready:
                raise PartyErrors.ready_already()
            party.announce(seat, ready=True)
            return party
        case Away():
            party.announce(seat, ready=True)
            party.think(seat, following=party.players[seat].role != "officer")
        case Follow() | Walk() | Aim() | Shine() | Question():
            if (given := _inputs(party, seat)) >= INPUTS_A_SECOND:
                raise Errors.too_fast(most=INPUTS_A_SECOND)
            party.think(seat, inputs=(party.tick, given + 1))
            _choose(party, seat, action)
        case _:
            raise PartyErrors.classic_only()
    if party.waits and seat == party.deal.learner and not (party.is_race and isinstance(action, Aim)):
        party.waits = False
    return party


def _choose(party: Party, seat: int, action: Follow | PartyAction) -> None:
    if isinstance(action, Follow):
        _own_piece(party, seat)
        if party.phase != "playing":
            raise PartyErrors.too_early()
        party.think(seat, following=True, move=None, aim=None)
    elif action.beat < party.beat:
        raise PartyErrors.too_late()
    elif action.beat > party.beat or party.phase == "scores":
        raise PartyErrors.too_early()
    elif party.phase == "briefing":
        _practise(party, seat, action)
    elif isinstance(action, Walk):
        _walk(party, seat, action.to)
    elif isinstance(action, Aim):
        _aim(party, seat, action.piece)
    else:
        _shine(party, seat, action.piece, asks=isinstance(action, Question))


def _practise(party: Party, seat: int, action: PartyAction) -> None:
    if action not in practice.choices(party.players[seat].role):
        raise PartyErrors.not_the_practice()
    party.think(seat, following=False, **({"move": action.to} if isinstance(action, Walk) else {"aim": action.piece}))


def _walk(party: Party, seat: int, to: Spot) -> None:
    if to not in _moves(party, own := _own_piece(party, seat)):
        if not party.is_race:
            raise PartyErrors.not_a_stealth_move()
        x, lane = party.pieces[own].at
        raise PartyErrors.false_finish() if to[1] == lane and to[0] - x in STEPS else PartyErrors.not_a_race_move()
    party.think(seat, move=to, following=False)


def _aim(party: Party, seat: int, piece: int | None) -> None:
    if party.players[seat].role == "assassin":
        raise PartyErrors.assassins_cannot_aim()
    if piece is not None:
        if not party.players[seat].balls:
            raise PartyErrors.no_ball()
        if party.minds[seat].following:
            raise PartyErrors.following()
        if piece not in _targets(party, seat):
            raise PartyErrors.no_footprints() if party.is_race else PartyErrors.not_on_the_field()
    party.think(seat, aim=piece)


def _shine(party: Party, seat: int, piece: int, asks: bool) -> None:
    if party.players[seat].role != "officer":
        raise PartyErrors.officers_only()
    if piece not in _targets(party, seat):
        raise PartyErrors.not_on_the_field()
    if asks and party.beat < party.players[seat].asks_from:
        raise PartyErrors.question_too_soon()
    party.think(seat, shine=piece, asks=asks)


def _own_piece(party: Party, seat: int) -> int:
    if (own := party.piece_of[seat]) is None:
        raise PartyErrors.officers_stay() if party.players[seat].role == "officer" else PartyErrors.on_the_bench()
    return own


def _moves(party: Party, piece: int) -> list[Spot]:
    at = party.pieces[piece].at
    return [at, *(race.moves_from(party.tiles, at) if party.is_race else straight_from(at))]


def _targets(party: Party, seat: int) -> tuple[int, ...]:
    if party.is_race:
        return tuple([each.id for each in party.pieces if each.prints and each.id != party.piece_of[seat]])
    return tuple([each.id for each in party.pieces if each.did != "benched"])


def _inputs(party: Party, seat: int) -> int:
    tick, count = party.minds[seat].inputs
    return count if tick == party.tick else 0
