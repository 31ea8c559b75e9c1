"""An evening of Undercover: Officers take turns, a class shares out the special roles, and watchers bet."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.actions import Away, Refereeing
from robotnight.games.undercover.rules.arena.state import Piece
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.secret import Role
from robotnight.kernel.cards import from_packs
from robotnight.kernel.room_policy import (
    HIDDEN_BADGE,
    Badges,
    Interruptions,
    Predictions,
    Privacy,
    Progress,
    RoomPolicy,
    SeatHolder,
    Tables,
    Tally,
)

HAD_A_ROLE = f"{HIDDEN_BADGE}had-a-role"
BEST_RACE, BEST_STEALTH = 8, 12
"""Among bots, larger arenas are nearly always won by one side."""
_DISGUISED = ("human", "assassin")


def room_policy(options: Options) -> RoomPolicy:
    bets = Predictions(choices=_suspects, came_true=_disguised)
    if options.place == "ground":
        return RoomPolicy(
            options_for=_options_for,
            tally=Tally(badges_after=_badges_after),
            predictions=bets,
            privacy=Privacy(reactions_are_hints=True),
            interruptions=Interruptions(is_the_hosts=lambda action: isinstance(action, Refereeing)),
            tables=Tables(bots_fill=False, progress=_progress),  # Each needs a real garden, so the fewer the better.
        )
    best_size = BEST_RACE if options.is_race else BEST_STEALTH
    return RoomPolicy(
        options_for=_options_for,
        rotation=None if options.is_race else lambda view: view.board.cast.officers,
        predictions=bets,
        privacy=Privacy(reactions_are_hints=True),
        interruptions=Interruptions(on_absence=Away()),
        tables=Tables(min(max(best_size, options.seats[0]), options.seats[-1]), progress=_progress),
    )


def _options_for(options: Options, content: Content, holders: Sequence[SeatHolder]) -> Options:
    """Elsewhere on the ground roles are drawn afresh, since a queue tells who is likely to have one."""
    owed = [seat for seat, holder in enumerate(holders) if HAD_A_ROLE not in holder.badges]
    loaded = from_packs(content.cards, built_in().cards)
    return replace(options, owed_a_role=tuple(owed) if _is_a_class(options) else (), cards_first=loaded)


def _badges_after(view: GroundView, reason: str, seat: int, badges: Badges) -> Badges:
    options = view.board.options
    if not _is_a_class(options) or view.reveal is None:
        return badges
    if not view.reveal.still_owed:
        return badges - {HAD_A_ROLE}
    return badges if view.reveal.secrets[seat].role == "robot" else badges | {HAD_A_ROLE}


def _suspects(view: ArenaView | GroundView) -> list[str]:
    """These are the pieces whose role isn't known, for as long as some of them are Robots and some are not."""
    cast, roles = view.board.cast, _known_roles(view)
    hidden = [str(piece) for piece, role in enumerate(roles) if role is None]
    at_large = cast.humans + cast.assassins - sum(role in _DISGUISED for role in roles)
    return hidden if view.reveal is None and 0 < at_large < len(hidden) else []


def _known_roles(view: ArenaView | GroundView) -> list[Role | None]:
    """In the arena an input counts from the next tick, as new choices go out at once and would show its timing."""
    roles, balls = [piece.role for piece in view.pieces], [piece.balls for piece in view.pieces]
    for each in view.log:
        if isinstance(view, ArenaView) and each.tick == view.tick:
            if each.kind == "no":
                roles[each.piece] = None
            elif each.kind == "throw" and each.by is not None:
                balls[each.by] += 1
    if view.board.track:  # Only a Human throws in a race.
        caught = [piece.id for piece in view.pieces if isinstance(piece, Piece) and piece.seat is not None]
        return ["human" if left < view.board.balls or piece in caught else None for piece, left in enumerate(balls)]
    return roles


def _disguised(view: ArenaView | GroundView) -> list[str]:
    secrets = view.reveal.secrets if view.reveal else ()
    return [str(piece) for piece, secret in enumerate(secrets) if secret.role in _DISGUISED]


def _progress(view: ArenaView | GroundView) -> Progress:
    """It changes seldom, since each change goes to everyone who is shown all the tables."""
    if view.starts is None:
        return Progress("lining_up")
    if view.board.track:
        return Progress("racing", view.heat, view.board.cast.heats)
    return Progress("hunting", sum(piece.role == "assassin" for piece in view.pieces), view.board.cast.assassins)


def _is_a_class(options: Options) -> bool:
    return options.place == "ground" and options.school
