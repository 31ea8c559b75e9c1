"""The room as everyone in it sees it, and what each table adds to that."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from robotnight.packs.reading import summary_of
from robotnight.research.balance import balance_of
from robotnight.server.protocol.frames import ClassView, PackView, PlayerView, RemovedView, RoomView
from robotnight.server.room.decide import reactions, returning, seating
from robotnight.server.room.model.events import Seat
from robotnight.server.room.model.evolve_people import NOTICES_KEPT
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import Player, RoomState
from robotnight.server.room.views import table_views
from robotnight.server.room.views.evening_view import evening_view
from robotnight.server.room.views.seat_views import seat_view, worn


class Circumstances(Struct, frozen=True):
    """What a room shows that is not in its log."""

    code: str
    model: str | None
    """The name of the server's language model."""
    here: frozenset[str]
    """The devices that are connected."""
    host: str | None
    """Who has the host's powers now."""
    stalled: bool
    has_tv: bool


class Layout(NamedTuple):
    """All that depends only on the room's revision and its circumstances, and so on no move."""

    circumstances: Circumstances
    room: RoomView
    """The room as it is shown with no table."""
    planned: list[tuple[Seat, ...]]
    """In the lobby, each table's seats."""
    table_of: dict[str, int]
    """By device, in a room that is split."""


def layout_of(state: RoomState, circumstances: Circumstances) -> Layout:
    live, most, to_split = bool(state.live), seating.seat_counts(state)[-1], state.overflow == "tables"
    could_split = to_split or state.is_split or seating.is_crowded(state)
    plan = seating.plan(state) if could_split and not live else None
    upcoming = [] if live else plan.tables if plan and to_split else [seating.made_up(state, seating.next_seats(state))]
    tables, table_of = table_views.tables_in_play(state) if state.round else [], state.table_of if state.round else {}
    if plan and to_split and not state.plays:
        tables = table_views.planned_tables(plan)
        table_of = {state.players[it].device or "": n for n, table in enumerate(plan.groups.tables) for it in table}
    packs = state.cards().packs
    room = RoomView(
        code=circumstances.code,
        game=state.config.game,
        options=state.config.options,
        packs=[PackView(pack.name, summary_of(pack), pack.replace) for pack in packs],
        balance=None if state.plays else balance_of(state.game, len(upcoming[0]), state.config.options, bool(packs)),
        phase="playing" if live else "over" if state.plays else "lobby",
        host=circumstances.host,
        players=[_player_view(state, player, circumstances) for player in state.players.values()],
        seats=[],
        most_seats=most,
        blocker=seating.blocker(state, min(map(len, upcoming))) if upcoming else None,
        bots_fill=seating.next_policy(state).tables.bots_fill,
        overflow=state.overflow,
        turn_seconds=state.turn_seconds,
        turn_ends=None,
        paused=live and all(play.paused for play in state.live),
        held=False,
        stalled=circumstances.stalled,
        locked=state.locked,
        match_number=state.round.number if state.round else state.match_number,
        preset=None,
        date=None,
        fixed_deal=state.plays[0].fixed_deal if state.plays else state.config.deal is not None,
        replay=None,
        address=state.address,
        notices=[each for each in state.notices if each.table is None],
        language_model=None,
        off_the_record=state.off_the_record,
        chat_closed=None,
        predictions=[],
        stand_in=not state.is_owner(circumstances.host),
        removed=[RemovedView(player.id, player.name) for player in state.barred],
        tables=tables,
        grouping=table_views.grouping(state, plan) if could_split else None,
        classroom=ClassView(state.safeguards, {}) if state.safeguards else None,
        tv=circumstances.has_tv,
        reactions_allowed=state.reactions_allowed,
        may_react=reactions.who_may_react(state, None),
        evening=evening_view(state),
    )
    return Layout(circumstances, room, [] if state.plays else upcoming, table_of)


def room_at(state: RoomState, layout: Layout, table: int, held: bool, to_guess: list[str]) -> RoomView:
    """Gives the room as it is shown with a table."""
    room, circumstances, play = layout.room, layout.circumstances, state.plays[table] if state.plays else None
    seats, notes = play.seats if play else layout.planned[table], play.notes if play and play.over else {}
    consults = any(state.bot_at(seat) in state.game.model_bots for seat in seats)
    seat_views = [seat_view(state, seat, circumstances.here, notes.get(index)) for index, seat in enumerate(seats)]
    room = replace(room, seats=seat_views, language_model=circumstances.model if consults else None)
    if play is None:
        return room
    if play.over and play.predictions:
        room = replace(room, players=[replace(it, prediction=play.predictions.get(it.id)) for it in room.players])
    return replace(
        room,
        phase="over" if play.over else "playing",
        turn_ends=play.turn_ends(),
        paused=play.paused and not play.over,
        held=held,
        match_number=play.number,
        preset=play.preset,
        date=play.day.isoformat() if play.day else None,
        fixed_deal=play.fixed_deal,
        replay=play.replay_id if play.over else None,
        notices=[each for each in state.notices if each.table in (None, table)][-NOTICES_KEPT:],
        chat_closed=None if play.over else state.policy.privacy.chat_closed,
        predictions=to_guess,
        may_react=reactions.who_may_react(state, play),
    )


def predictions(state: RoomState, play: Play) -> list[str]:
    if play.over or state.deal_hidden or play.insiders.issuperset(state.players):
        return []
    return list(state.policy.predictions.choices(play.match.view(None)))


def _player_view(state: RoomState, player: Player, circumstances: Circumstances) -> PlayerView:
    here, host, reunion = circumstances.here, circumstances.host, player.reunion
    shielded = state.is_shielded(player, host)
    away = [each for each in player.namesakes if each in state.players and each not in here]
    may_reunite = away and player.id in here and not shielded and not returning.has_a_seat(state, player.id)
    return PlayerView(
        id=player.id,
        name=player.name,
        bot=player.bot,
        device=player.device,
        connected=player.device is None or player.device in here,
        watching=player.watching,
        played=player.played,
        won=player.won,
        guessed=player.guessed,
        points=player.points,
        badges=worn(player.badges),
        prediction=None,
        sat_out=player.sat_out,
        might_be=away if may_reunite else [],
        joined_as=reunion.newcomers[0].name if reunion and returning.may_separate(state, player, host) else None,
        shielded=shielded,
        robot=player.robot,
    )
