"""What a seat sees in the party style, and a redraw of all that it doesn't."""

from msgspec import Struct

from robotnight.games.undercover.rules.options import Deal
from robotnight.games.undercover.rules.party import timing, walking
from robotnight.games.undercover.rules.party.practice import Practice, practice
from robotnight.games.undercover.rules.party.public import (
    Benched,
    Dash,
    PartyBoard,
    PartyEvent,
    PartyPiece,
    PartyPlayer,
    PartyRole,
    Phase,
    Torch,
)
from robotnight.games.undercover.rules.party.reveal import PartyReveal
from robotnight.games.undercover.rules.party.state import Mind, Party, SecretTap
from robotnight.games.undercover.rules.party.tiles import Tile, Tiles, true_move
from robotnight.kernel.chance import Chance, seed_bytes
from robotnight.kernel.grid import Spot


class PartyMe(Struct, frozen=True):
    seat: int
    role: PartyRole
    mates: tuple[int, ...]
    """With the option `know_team`, these are the pieces of its team."""
    tile: Tile | None
    """Its piece hides this tile."""
    following: bool
    move: Spot | None
    lying: bool
    """This says whether the move that it has chosen is false."""
    exposed: bool
    """This says whether a lie of its own can be read from the field."""
    lied: bool
    """This says whether its last move was false."""
    aim: int | None
    shine: int | None
    asks: bool
    taps_from: int
    """This is the first beat on which its handshake can be a tap."""
    taps: tuple[SecretTap, ...]
    practice: Practice | None


class PartyView(Struct, frozen=True, tag="party", tag_field="place"):
    board: PartyBoard
    phase: Phase
    beat: int
    """This is the beat that is being chosen."""
    played: int
    """This counts the beats of this dash or round."""
    began: int
    """At this game time the last beat fell, or the phase began."""
    closes: int
    """A choice that is made by this time, as a phone shows it, arrives before the beat."""
    falls: int
    """At this time the beat falls, or the phase ends."""
    waits: bool
    """The beat won't fall until the learner has chosen."""
    dash: int
    tiles: Tiles
    pieces: tuple[PartyPiece, ...]
    torches: tuple[Torch, ...]
    bench: tuple[Benched, ...]
    players: tuple[PartyPlayer, ...]
    log: tuple[PartyEvent, ...]
    dashes: tuple[Dash, ...]
    you: int | None
    me: PartyMe | None
    reveal: PartyReveal | None


def view(party: Party, seat: int | None) -> PartyView:
    return PartyView(
        board=party.board,
        phase=party.phase,
        beat=party.beat,
        played=party.played,
        began=party.began * timing.TICK_MS,
        closes=party.falls * timing.TICK_MS - timing.GRACE_MS,
        falls=party.falls * timing.TICK_MS,
        waits=party.waits,
        dash=len(party.fields) - 1,
        tiles=party.tiles,
        pieces=party.pieces,
        torches=party.torches,
        bench=party.bench,
        players=party.players,
        log=party.log,
        dashes=party.dashes,
        you=None if seat is None else party.piece_of[seat],
        me=None if seat is None else _me(party, seat),
        reveal=party.reveal,
    )


def _me(party: Party, seat: int) -> PartyMe:
    role, mind, tiles, practising = party.players[seat].role, party.minds[seat], party.tiles, party.phase == "briefing"
    own = None if (piece := party.piece_of[seat]) is None else party.pieces[piece]
    standing = own if own and own.at[0] < len(tiles[0]) else None
    move = None if practising else mind.move
    return PartyMe(
        seat=seat,
        role=role,
        mates=_mates(party, seat),
        tile=tiles[standing.at[1]][standing.at[0]] if standing else None,
        following=mind.following,
        move=move,
        lying=bool(standing and move and move not in (standing.at, true_move(tiles, standing.at))),
        exposed=bool(own and any(each.is_false(tiles) for each in own.prints)),
        lied=bool(own and walking.lied(own, party)),
        aim=None if practising else mind.aim,
        shine=mind.shine,
        asks=mind.asks,
        taps_from=mind.taps_from,
        taps=mind.taps,
        practice=practice(role, own.look if own else 0, mind) if practising else None,
    )


def _mates(party: Party, seat: int) -> tuple[int, ...]:
    own = party.players[seat]
    if not party.board.options.know_team or own.role != "assassin":
        return ()
    team = (party.piece_of[each] for each, other in enumerate(party.players) if each != seat and other.team == own.team)
    return tuple(piece for piece in team if piece is not None)


def redraw(before: Party, seat: int | None, chance: Chance) -> Party:
    if before.outcome:
        return before
    party = before.copy()
    known: set[int | None] = {each.id for each in party.pieces if each.seat is not None or each.did == "benched"}
    known |= set() if seat is None else {party.piece_of[seat], *_mates(party, seat)}
    hidden = chance.shuffled(each.id for each in party.pieces if each.id not in known)
    party.piece_of = tuple(each if each is None or each in known else hidden.pop() for each in party.piece_of)
    broken = {each.piece for each in party.bench if each.why != "caught"}
    party.dead = frozenset(
        broken if party.is_race else {*broken, *(each for each in hidden[1:] if not chance.below(4))}
    )
    party.minds = tuple(
        mind if each == seat else Mind(following=party.piece_of[each] is not None and not chance.below(2))
        for each, mind in enumerate(party.minds)
    )
    party.seed, party.history = seed_bytes(chance.seed()), ()
    party.deal = Deal(learner=party.deal.learner, guided=party.deal.guided, layout=chance.below(2**31))
    return party
