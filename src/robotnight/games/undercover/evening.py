"""Undercover's rounds for an evening, and what its players can be given awards for."""

from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.kernel.evening import EveningPart, Offer
from robotnight.kernel.rules import Outcome


def _right_bets(view: ArenaView | GroundView, seat: int) -> int:
    secrets = view.reveal.secrets if view.reveal else []
    bets = (piece for secret in secrets if secret.seat == seat for piece in secret.bets)
    return sum(secrets[piece].role in ("human", "assassin") for piece in bets)


def _feats(view: ArenaView | GroundView, outcome: Outcome, seat: int) -> dict[str, int]:
    if (reveal := view.reveal) is None:
        return {}
    piece, secret = next((piece, each) for piece, each in enumerate(reveal.secrets) if each.seat == seat)
    won, strayed = seat in outcome.winners, sum(each.piece == piece for each in reveal.breaks)
    return {
        "won_race": won and view.board.options.is_race,
        "tapped": sum(each.killer == piece for each in reveal.secrets),
        "never_caught": secret.role == "assassin" and secret.alive,
        "guarded": won and secret.role == "officer",
        "spotted": _right_bets(view, seat),
        "strayed": strayed,
    }


EVENING = EveningPart(
    offers=(
        Offer("race", {"mode": "race", "place": "arena"}, minutes=4, difficulty=2, in_a_row=2),
        Offer("stealth", {"mode": "stealth-coop", "place": "arena"}, minutes=4, difficulty=5, in_a_row=2),
        Offer("teams", {"mode": "stealth-competitive", "place": "arena"}, minutes=4, difficulty=9, fewest_people=6),
    ),
    guessed_right=lambda view, seat: _right_bets(view, seat) > 0,
    feats=_feats,
    small_feats=("strayed",),
)
