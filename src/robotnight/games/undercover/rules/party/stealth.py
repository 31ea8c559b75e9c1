"""A beat of Stealth: the Officers act on what they saw, then everyone walks, shakes hands, and is lit or not."""

from msgspec.structs import replace

from robotnight.games.undercover.rules.options import TEAMS, Team
from robotnight.games.undercover.rules.party import bench, timing, walking
from robotnight.games.undercover.rules.party.public import Footprints, Torch
from robotnight.games.undercover.rules.party.state import Party, SecretTap
from robotnight.games.undercover.rules.party.tiles import lit_from
from robotnight.kernel.rules import Outcome


def play_beat(party: Party) -> None:
    piece_of = party.piece_of
    bench.answer_questions(party)
    held = bench.land_balls(party) | {each.piece for each in party.bench}
    enough_catches = sum(event.kind == "catch" for event in party.log) >= party.board.catches_to_end
    if enough_catches:
        party.pieces = tuple(
            each if each.id in held else replace(each, was=each.at, did="stood", prints=(), shaking=None)
            for each in party.pieces
        )
    else:
        walking.walk(party, held, prints_kept=0)
        _shake_hands(party)
        _tap(party)
    _shine(party)
    party.remember(piece_of)
    if enough_catches or not alive(party) or party.played + 1 == party.board.beats:
        _end(party, "catches" if enough_catches else "time" if alive(party) else "no-robot-alive")
    else:
        bench.bring_back(party)


def alive(party: Party) -> int:
    return party.board.cast.robots - len(party.dead)


def team_scores(party: Party) -> dict[Team, int]:
    """A kill scores one, and a catch costs one, or a reckless team would win at the other's expense."""
    scores = dict.fromkeys(TEAMS, 0) if party.board.options.has_teams else {}
    for seat, player in enumerate(party.players):
        if player.team:
            scores[player.team] += sum(tap.killed for tap in party.minds[seat].taps)
            scores[player.team] -= sum(event.kind == "catch" and event.seat == seat for event in party.log)
    return scores


def _shake_hands(party: Party) -> None:
    """Pairs the pieces on one tile, and then those on adjoining tiles, in the order in which they set off."""
    walkers = sorted((each for each in party.pieces if each.did in ("walked", "stood")), key=lambda each: each.delay)
    places = [(each.id, *each.at) for each in walkers]
    near = [
        (apart, one, other)
        for place, (one, x, y) in enumerate(places)
        for other, other_x, other_y in places[place + 1 :]
        if (apart := abs(x - other_x) + abs(y - other_y)) <= 1
    ]
    pieces = list(party.pieces)
    for _, one, other in sorted(near, key=lambda pair: pair[0]):
        if pieces[one].shaking is None and pieces[other].shaking is None:
            pieces[one], pieces[other] = replace(pieces[one], shaking=other), replace(pieces[other], shaking=one)
    party.pieces = tuple(pieces)


def _tap(party: Party) -> None:
    for seat, own in enumerate(party.piece_of):
        if own is None or party.beat < (mind := party.minds[seat]).taps_from:
            continue
        if (partner := party.pieces[own].shaking) is not None and walking.lied(party.pieces[own], party):
            killed = partner not in party.piece_of and partner not in party.dead
            party.dead |= {partner} if killed else set()
            taps = (*mind.taps, SecretTap(party.beat, partner, killed))
            party.think(seat, taps=taps, taps_from=party.beat + timing.BETWEEN_TAPS)


def _shine(party: Party) -> None:
    torches = []
    for torch in party.torches:
        piece = torch.piece if (picked := party.minds[torch.seat].shine) is None else picked
        at = torch.at if piece is None else party.pieces[piece].at
        gone = piece is None or party.pieces[piece].did == "benched"
        torches.append(Torch(torch.seat, None if gone else piece, at, lit_from(at)))
    lit = {spot for torch in torches for spot in torch.lit}
    party.torches = tuple(torches)
    party.pieces = tuple(
        replace(each, prints=(Footprints(each.was, each.at),)) if each.did == "walked" and each.at in lit else each
        for each in party.pieces
    )


def _end(party: Party, reason: str) -> None:
    for seat, piece in enumerate(party.piece_of):
        if piece is not None:
            party.show(piece, seat=seat)
    scores = team_scores(party)
    best = max(scores, key=scores.__getitem__) if len(set(scores.values())) > 1 else None
    if alive(party) >= party.board.alive_needed:
        party.outcome = Outcome(list(range(party.board.cast.officers)), "officers", reason)
    else:
        winners = [seat for seat, it in enumerate(party.players) if it.role == "assassin" and best in (None, it.team)]
        party.outcome = Outcome(winners, best or "assassins", reason)
