"""An evening of Undercover: Officers take turns, a class shares out the special roles, and the absent walk on."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.actions import Away
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.options import Options
from robotnight.kernel.cards import from_packs
from robotnight.kernel.room_policy import HIDDEN_BADGE, Badges, Interruptions, RoomPolicy, SeatHolder, Tally

HAD_A_ROLE = f"{HIDDEN_BADGE}had-a-role"


def room_policy(options: Options) -> RoomPolicy:
    if options.place == "ground":
        return RoomPolicy(options_for=_options_for, tally=Tally(badges_after=_badges_after))
    return RoomPolicy(
        options_for=_options_for,
        rotation=None if options.is_race else lambda view: view.board.cast.officers,
        interruptions=Interruptions(on_absence=Away()),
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


def _is_a_class(options: Options) -> bool:
    return options.place == "ground" and options.school
