"""What starting and stopping matches does to a room."""

from msgspec.structs import replace

from robotnight.kernel.record import Record
from robotnight.server.room.model import events, tally
from robotnight.server.room.model.evolve_evening import after_start, after_stop
from robotnight.server.room.model.evolve_people import name_of, with_notice
from robotnight.server.room.model.evolve_play import with_play
from robotnight.server.room.model.play import Play
from robotnight.server.room.model.state import Player, RoomState, Round
from robotnight.server.room.model.steps import set_up


def apply_to_round(state: RoomState, event: events.RoundEvent, by: str | None) -> RoomState:
    match event:
        case events.Started(replay_id, record, seats, preset, day):
            return _begun(state, (replace(_play(state, 0, replay_id, seats, record), preset=preset, day=day),))
        case events.RoundStarted(record, tables, groups, contest):
            plays = (_play(state, n, it.replay_id, it.seats, record_for(it, record)) for n, it in enumerate(tables))
            state = _begun(state, tuple(plays))
            new_round = Round(state.match_number, groups.rounds, {} if contest else None)
            return replace(state, round=new_round, groups=groups, players=_after_meeting(state, groups))
        case events.PlayedAgain(start):
            last = state.plays[event.table]
            record = record_for(start, replace(last.match.to_record(), deal=None))
            play = _play(state, event.table, start.replay_id, start.seats, record)
            play = replace(play, insiders=play.insiders | last.insiders, chat=last.chat)
            return replace(with_play(state, play), match_number=play.number)
        case events.Stopped():
            if state.deal_hidden:
                state = tally.after_contest(state)
            state = replace(state, evening=after_stop(state.evening))
            return cleared(with_notice(state, "stopped", name_of(state, by)) if state.live else state)


def cleared(state: RoomState) -> RoomState:
    """Gives the room with no match on any table."""
    notices = tuple(each for each in state.notices if each.table is None)
    return replace(state, plays=(), round=None, policy_in_play=None, table_of={}, notices=notices)


def record_for(start: events.TableStart, like: Record) -> Record:
    """Gives a table's opening record, with the game, the cards and the deal of another."""
    return replace(like, players=len(start.seats), options=start.options, seed=start.seed, inputs=[], now=0)


def _play(state: RoomState, table: int, replay_id: str, seats: tuple[events.Seat, ...], record: Record) -> Play:
    number, fixed_deal = state.match_number + 1, record.deal is not None
    insiders = state.with_their_devices([player for seat in seats for player in seat.players])
    return Play(set_up(record), table, number, replay_id, seats, None, fixed_deal, state.turn_seconds, insiders)


def _begun(state: RoomState, plays: tuple[Play, ...]) -> RoomState:
    match, config = plays[0].match, replace(state.config, deal=None, deal_seats=())
    policy = match.game.room_policy(match.options)
    state = replace(cleared(state), config=config, plays=plays, policy_in_play=policy, match_number=plays[0].number)
    return replace(state, evening=after_start(state))


def _after_meeting(state: RoomState, groups: events.Groups) -> dict[str, Player]:
    players = dict(state.players)
    for each in groups.left_out:
        players[each] = replace(players[each], left_out=state.match_number)
    for table in groups.tables if state.policy.tables.mixing else ():
        for each in table:
            met = {other: times for other, times in players[each].met.items() if other in players}
            met |= {other: met.get(other, 0) + 1 for other in table if other != each}
            players[each] = replace(players[each], met=met)
    return players
