"""A room's results as CSV: a row for each player and match. The functions run in a worker."""

import csv
import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from robotnight.kernel.match import Match
from robotnight.kernel.record import read_record
from robotnight.kernel.registry import installed
from robotnight.packs.spreadsheet_text import as_text
from robotnight.server.room.model.results import MatchResults, PlayerResult, results_by_name
from robotnight.storage.store import StoredReplay

_COLUMNS = (
    "game_number", "finished_utc", "game", "table", "name", "real_name", "bot", "part", "won", "guess", "guessed_right",
    "points", "ending", "place",
)  # fmt: skip
_YES_OR_NO = {True: "yes", False: "no", None: ""}


class Member(NamedTuple):
    """Someone who is in the room now."""

    name: str
    real_name: str | None
    bot: bool


def worked_out(number: int, stored: StoredReplay, members: dict[str, Member]) -> bytes:
    """Gives the results of a match that was stored without any. Its players are known only by their names."""
    names = msgspec.json.decode(stored.names, type=list[str])
    try:
        results = results_by_name(number, Match.from_record(read_record(stored.record)), names)
    except ValueError:  # One damaged match, or one of a game that is gone, shouldn't cost the host all the others.
        results = MatchResults(number, "", "unreadable", [PlayerResult(name, "played") for name in names])
    ids = {member.name: player for player, member in members.items()}
    return msgspec.json.encode(
        replace(results, players=[replace(each, player=ids.get(each.name)) for each in results.players])
    )


def as_csv(stored: Sequence[tuple[int, bytes]], members: dict[str, Member], below: int, real_names_from: int) -> bytes:
    """Takes each match's time and results, and leaves out those numbered from `below` on.

    The real names that were stored with matches before `real_names_from` are left out too.
    """
    decoded = ((at, msgspec.json.decode(body, type=MatchResults)) for at, body in stored)
    finished = [(at, match) for at, match in decoded if match.number < below]
    finished.sort(key=lambda each: (each[1].number, each[1].table or 0))
    ranks: dict[int, list[tuple[int, ...]]] = {}
    for _, match in finished:
        ranks.setdefault(match.number, []).append(_rank(match))
    figures = dict.fromkeys(_heading(figure) for _, match in finished for figure in match.score)
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, [*_COLUMNS, *figures])
    writer.writeheader()
    for at, match in finished:
        place = 1 + sum(other < _rank(match) for other in ranks[match.number]) if match.in_contest else None
        shared = _match_cells(at, match) | {"place": place}
        for each in match.players:
            result = each if match.number >= real_names_from else replace(each, real_name=None)
            writer.writerow(shared | _player_cells(result, members.get(each.player or "")))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for the local code page.


def _rank(match: MatchResults) -> tuple[int, ...]:
    return not (match.table_won or any(each.won for each in match.players)), *match.score.values()


def _heading(figure: str) -> str:
    return f"table_{figure.replace(' ', '_')}"


def _match_cells(at: int, match: MatchResults) -> dict[str, object]:
    game = installed().get(match.game)
    return {
        "game_number": match.number,
        "finished_utc": f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}",
        "game": game.title if game else match.game,
        "table": match.table_name,
        "ending": match.ending,
        **{_heading(figure): value for figure, value in match.score.items()},
    }


def _player_cells(result: PlayerResult, member: Member | None) -> dict[str, object]:
    known = member or result
    return {
        "name": as_text(known.name),
        "real_name": as_text(known.real_name or ""),
        "bot": _YES_OR_NO[result.bot or known.bot],
        "part": result.part,
        "won": _YES_OR_NO[result.won],
        "guess": result.guess,
        "guessed_right": _YES_OR_NO[result.guessed_right],
        "points": result.points,
    }
