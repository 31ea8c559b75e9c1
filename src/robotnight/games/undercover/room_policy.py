"""An evening of Undercover: Officers take turns, a class shares out the special roles, and the absent walk on."""

from collections.abc import Sequence

from msgspec.structs import replace

from robotnight.games.undercover.content.built_in import built_in
from robotnight.games.undercover.rules.actions import Away
from robotnight.games.undercover.rules.arena.view import ArenaView
from robotnight.games.undercover.rules.cards import Content
from robotnight.games.undercover.rules.ground.view import GroundView
from robotnight.games.undercover.rules.options import Options
from robotnight.kernel.cards import from_packs
from robotnight.kernel.house import UNWORN, HouseRules, Sitter

HAD_A_ROLE = f"{UNWORN}had-a-role"


class GardenRules(HouseRules):
    def options_for(self, options: Options, content: Content, sitters: Sequence[Sitter]) -> Options:
        """Elsewhere on the ground roles are drawn afresh, since a queue tells who is likely to have one."""
        owed = [seat for seat, sitter in enumerate(sitters) if HAD_A_ROLE not in sitter.badges]
        loaded = from_packs(content.cards, built_in().cards)
        return replace(options, owed_a_role=tuple(owed) if _is_a_class(options) else (), cards_first=loaded)

    def rotates(self, options: Options) -> bool:
        return options.place == "arena" and not options.is_race

    def places_moved(self, view: ArenaView | GroundView) -> int:
        return view.board.cast.officers

    def badges_after(
        self, view: ArenaView | GroundView, reason: str, seat: int, badges: frozenset[str]
    ) -> frozenset[str]:
        options = view.board.options
        if not _is_a_class(options) or view.reveal is None:
            return badges
        if not view.reveal.still_owed:
            return badges - {HAD_A_ROLE}
        return badges if view.reveal.secrets[seat].role == "robot" else badges | {HAD_A_ROLE}

    def on_absence(self, options: Options) -> Away | None:
        return Away() if options.place == "arena" else None


def _is_a_class(options: Options) -> bool:
    return options.place == "ground" and options.school
