"""What the party style asks of a room: tables of up to twelve, Officers who take turns, and a job for watchers."""

from robotnight.games.undercover.rules.actions import Away
from robotnight.games.undercover.rules.options import Options
from robotnight.games.undercover.rules.party.view import PartyView
from robotnight.kernel.room_policy import Interruptions, Predictions, Privacy, Progress, RoomPolicy, Tables


def party_policy(options: Options) -> RoomPolicy:
    return RoomPolicy(
        rotation=None if options.is_race else lambda view: view.board.cast.officers,
        predictions=Predictions(choices=_suspects, came_true=_disguised),
        privacy=Privacy(reactions_are_hints=True),
        interruptions=Interruptions(on_absence=Away()),
        tables=Tables(always_filled=True, filler="rookie", progress=_progress),
    )


def _suspects(view: PartyView) -> list[str]:
    """A watcher names a piece that hides a person. Each dash has new disguises, so a choice is `dash:piece`."""
    if view.phase != "playing":
        return []
    return [f"{view.dash}:{each.id}" for each in view.pieces if each.seat is None and each.did != "benched"]


def _disguised(view: PartyView) -> list[str]:
    return [
        f"{dash}:{piece}" for dash, pieces in enumerate(view.reveal.worn if view.reveal else ()) for piece in pieces
    ]


def _progress(view: PartyView) -> Progress:
    """It changes seldom, since each change goes to everyone who is shown all the tables."""
    if view.phase == "briefing":
        return Progress("lining_up")
    if view.board.options.is_race:
        return Progress("dashing", view.dash, view.board.dashes)
    return Progress("catching", sum(event.kind == "catch" for event in view.log), view.board.catches_to_end)
