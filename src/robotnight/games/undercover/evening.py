"""Undercover's rounds for an evening, and what its players can be given awards for."""

from collections.abc import Collection

from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.party.view import PartyView
from robotnight.kernel.evening import EveningPart, Offer, if_most
from robotnight.kernel.rules import Outcome


def _right_bets(view: ArenaView | GroundView, seat: int) -> int:
    secrets = view.reveal.secrets if view.reveal else []
    bets = (piece for secret in secrets if secret.seat == seat for piece in secret.bets)
    return sum(secrets[piece].role in ("human", "assassin") for piece in bets)


def _first_alone(happenings: Collection[tuple[int, int | None]], own: int) -> bool:
    """Each happening is a time, and a piece or a seat. Of two at the same time, neither is the first."""
    earliest = min((time for time, _ in happenings), default=None)
    return {who for time, who in happenings if time == earliest} == {own}


def _feats(view: ArenaView | GroundView, outcome: Outcome, seat: int) -> dict[str, int]:
    if (reveal := view.reveal) is None:
        return {}
    piece, secret = next((piece, each) for piece, each in enumerate(reveal.secrets) if each.seat == seat)
    secrets, won = reveal.secrets, seat in outcome.winners
    fakers = [number for number, each in enumerate(secrets) if each.role in ("human", "assassin")]
    strays = [sum(each.piece == number for each in reveal.breaks) for number in range(len(secrets))]
    hits = reveal.hits
    targets = {each.piece for each in hits if each.by == piece}
    caught = [each for each in hits if secrets[each.piece].role == "assassin" and not secrets[each.piece].alive]
    tapped = sum(each.killer == piece for each in secrets)
    return {
        "won_race": won and view.board.options.is_race,
        "tapped": tapped,
        "never_caught": secret.role == "assassin" and secret.alive,
        "guarded": won and secret.role == "officer",
        "spotted": _right_bets(view, seat),
        "strayed": strays[piece],
        "strayed_most": if_most(strays, piece),
        "strayed_first": _first_alone([(each.began, each.piece) for each in reveal.breaks], piece),
        # Someone who never touches their phone doesn't stray either, so it takes a win or a tap as well.
        "flawless": isinstance(view, ArenaView) and piece in fakers and not strays[piece] and (won or tapped > 0),
        "wrong_target": any(secrets[each].role == "robot" for each in targets),
        "right_target": any(each in fakers for each in targets),
        "sent_back": view.board.options.is_race and any(each.piece == piece for each in hits),
        "first_unmasked": _first_alone([(each.tick, each.piece) for each in caught], piece),
        "unmasked": secret.role == "assassin" and not secret.alive,
        "held_fire": any(each.id == piece and each.balls for each in view.pieces),
        "wrong_bet": any(each not in fakers for each in secret.bets),
    }


def _party_feats(view: PartyView, outcome: Outcome, seat: int) -> dict[str, int]:
    """Where a deed is one that the classic style has too, it adds to the same feat."""
    if view.reveal is None:
        return {}
    deeds, role, won = view.reveal.stories[seat].deeds, view.players[seat].role, seat in outcome.winners
    catches = [(event.beat, event.seat) for event in view.log if event.kind == "catch"]
    return {
        "won_race": won and role == "human",
        "tapped": deeds.kills,
        "never_caught": role == "assassin" and not deeds.caught,
        "guarded": won and role == "officer",
        "strayed": deeds.lies,
        "strayed_most": if_most([story.deeds.lies for story in view.reveal.stories], seat),
        "flawless": role != "officer" and not deeds.lies and (won or deeds.kills > 0),
        "wrong_target": deeds.misses,
        "right_target": deeds.catches,
        "sent_back": role == "human" and deeds.caught + deeds.misses > 0,
        "first_unmasked": role == "assassin" and _first_alone(catches, seat),
        "unmasked": role == "assassin" and deeds.caught > 0,
        "held_fire": role != "assassin" and not deeds.catches + deeds.misses,
    }


def _points(view: ArenaView | GroundView | PartyView, seat: int) -> int:
    """Only the party style's Race is every player for themselves, with a score."""
    return view.players[seat].points if isinstance(view, PartyView) and view.board.options.is_race else 0


EVENING = EveningPart(
    offers=(
        Offer("race", {"mode": "race", "place": "arena"}, minutes=2, difficulty=2, in_a_row=2),
        Offer(
            "stealth", {"mode": "stealth-coop", "place": "arena"}, minutes=4, difficulty=5, in_a_row=2, own_lesson=True
        ),
        Offer(
            "teams",
            {"mode": "stealth-competitive", "place": "arena"},
            minutes=4,
            difficulty=9,
            fewest_people=6,
            own_lesson=True,
        ),
    ),
    points=_points,
    guessed_right=lambda view, seat: not isinstance(view, PartyView) and _right_bets(view, seat) > 0,
    feats=lambda view, *rest: _party_feats(view, *rest) if isinstance(view, PartyView) else _feats(view, *rest),
    small_feats=("strayed", "held_fire", "unmasked"),
    superlatives=("strayed_first", "first_unmasked"),
    records=("strayed_most",),
)
