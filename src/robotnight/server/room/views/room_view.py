"""The room as everyone in it sees it."""

from msgspec import Struct

from robotnight.kernel.room_policy import HIDDEN_BADGE
from robotnight.packs.reading import summary_of
from robotnight.research.balance import balance_of
from robotnight.server.protocol.frames import PackView, PlayerView, RemovedView, RoomView, SeatView
from robotnight.server.room.decide import returning, seating
from robotnight.server.room.model.events import Seat
from robotnight.server.room.model.state import Player, RoomState


class Circumstances(Struct, frozen=True):
    """What a room shows that is not in its log."""

    code: str
    model: str | None
    """The name of the server's language model."""
    here: frozenset[str]
    """The devices that are connected."""
    host: str | None
    """Who has the host's powers now."""
    held: bool
    stalled: bool


def room_view(state: RoomState, seats: tuple[Seat, ...], circumstances: Circumstances) -> RoomView:
    here, model, play = circumstances.here, circumstances.model, state.play
    upcoming = None if state.live else seating.next_seats(state) if play else seats
    return RoomView(
        code=circumstances.code,
        game=state.config.game,
        options=state.config.options,
        packs=[PackView(pack.name, summary_of(pack), pack.replace) for pack in state.cards().packs],
        balance=None if play else balance_of(state.game, len(seats), state.config.options, bool(state.cards().packs)),
        phase="lobby" if play is None else "over" if play.over else "playing",
        host=circumstances.host,
        players=[_player_view(state, player, circumstances) for player in state.players.values()],
        seats=[_seat_view(state, index, seat, here) for index, seat in enumerate(seats)],
        most_seats=seating.seat_counts(state)[-1],
        blocker=None if upcoming is None else seating.blocker(state, len(upcoming)),
        overflow=state.overflow,
        turn_seconds=state.turn_seconds,
        turn_ends=state.turn_ends(),
        paused=bool(state.live and state.live.paused),
        held=circumstances.held,
        stalled=circumstances.stalled,
        locked=state.locked,
        match_number=state.match_number,
        preset=play.preset if play else None,
        fixed_deal=play.fixed_deal if play else state.config.deal is not None,
        replay=play.replay_id if play and play.over else None,
        address=state.address,
        notices=list(state.notices),
        language_model=model if any(state.bot_at(seat) in state.game.model_bots for seat in seats) else None,
        off_the_record=state.off_the_record,
        chat_closed=state.policy.privacy.chat_closed if state.live else None,
        predictions=predictions(state),
        stand_in=not state.is_owner(circumstances.host),
        removed=[RemovedView(player.id, player.name) for player in state.barred],
    )


def predictions(state: RoomState) -> list[str]:
    play = state.live
    has_watchers = play is not None and not play.insiders.issuperset(state.players)
    return list(state.policy.predictions.choices(play.match.view(None))) if play and has_watchers else []


def _worn(badges: frozenset[str]) -> list[str]:
    return sorted(badge for badge in badges if not badge.startswith(HIDDEN_BADGE))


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
        badges=_worn(player.badges),
        prediction=state.play.predictions.get(player.id) if state.play and state.play.over else None,
        sat_out=player.sat_out,
        might_be=away if may_reunite else [],
        joined_as=reunion.newcomers[0].name if reunion and returning.may_separate(state, player, host) else None,
        shielded=shielded,
    )


def _seat_view(state: RoomState, index: int, seat: Seat, here: frozenset[str]) -> SeatView:
    notes = state.play.notes.get(index, {}) if state.play and state.play.over else {}
    people = state.people_at(seat)
    handed = bool(seat.stand_in or seat.stand_in_bot)
    owners = [player for player in seat.players if player in state.players]
    name = seating.name_for([state.players[owner] for owner in owners]) or seat.name
    return SeatView(
        name=f"{name} ({people[0].name})" if seat.stand_in and people else name,
        players=[person.id for person in people] or ([] if handed else owners),
        owners=owners,
        bot=state.bot_at(seat),
        handed=handed,
        connected=not people or any(person.device in here for person in people),
        badges=_worn(state.badges_at(seat)),
        notes={key: notes[key] for key in state.policy.tally.shown_notes if key in notes},
    )
