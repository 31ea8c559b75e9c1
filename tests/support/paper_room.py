"""A room with no server, socket, database or clock: commands are decided, and their events folded."""

import random
from datetime import date

import msgspec
import pytest

from robotnight.kernel.errors import IllegalAction
from robotnight.server.limits import RoomLimits
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.decide import configuring, lobby, table
from robotnight.server.room.decide.context import Context
from robotnight.server.room.decide.evening.setting_up import with_lobby_in_step
from robotnight.server.room.model import events
from robotnight.server.room.model.events import Entry
from robotnight.server.room.model.evolve import evolve, opened


class PaperRoom:
    """People are known by their names. Everyone is connected unless they are in `away`."""

    today = date(2027, 3, 1)

    def __init__(self, *names, game="runaway-robot", options=None, deal=None, limits=None):
        self.log = [Entry([configuring.configuration(game, options, deal)])]
        self.state, self.limits, self.away, self.now = opened(self.log[0]), limits or RoomLimits(), set(), 0
        for name in names:
            self.join(name)

    def id(self, name):
        return next(player.id for player in self.state.players.values() if player.name == name)

    @property
    def here(self):
        people = self.state.players.values()
        return frozenset(each.id for each in people if each.device == each.id and each.name not in self.away)

    @property
    def times(self):
        return {play.table: self.now for play in self.state.plays}

    def join(self, name):
        self.store(lobby.join(self.state, self.here, name, f"token {len(self.log)}", None))

    def decide(self, sender, kind, **fields):
        command, state = msgspec.convert({"type": kind, **fields}, commands.Command), self.state
        host = state.host if state.host in self.here else next(each for each in state.players if each in self.here)
        who = state.players[self.id(sender)]
        concerned = table.table_concerned(state, command, who.id, state.table_of.get(who.id))
        context = Context(state, who, host, self.here, concerned, self.times, self.limits, False, self.today)
        table.check_allowed(context, (row := table.COMMANDS[type(command)]).sender, command)
        return row.decide(context, command) if isinstance(row, table.Logged) else []

    def store(self, decided, by=None, times=None):
        """The entry is folded as it is decided, and kept as it would be read back from the database."""
        entry = Entry.dated(with_lobby_in_step(self.state, decided), times or self.times, by)
        self.state = evolve(self.state, entry)
        self.log.append(msgspec.json.decode(msgspec.json.encode(entry), type=Entry))

    def finish(self, *tables):
        """Plays the matches at these tables to their end, or else all of them."""
        chance = random.Random(0)
        for number in tables or range(len(self.state.plays)):
            while not (play := self.state.plays[number]).over:
                if options := [(seat, legal) for seat in play.match.to_act() if (legal := play.match.legal(seat))]:
                    seat, legal = options[0]
                    self.store([events.Acted(seat, chance.choice(legal), table=number)])
                else:
                    self.store([], times={number: play.match.deadline()})
        return self

    def do(self, sender, kind, **fields):
        self.store(self.decide(sender, kind, **fields), self.id(sender))
        return self

    def refused(self, sender, kind, **fields):
        """Gives the key of the refusal that the command must get."""
        with pytest.raises((Refusal, IllegalAction)) as caught:
            self.decide(sender, kind, **fields)
        return caught.value.key
