"""A room with no server, socket, database or clock: commands are decided, and their events folded."""

import msgspec
import pytest

from robotnight.kernel.errors import IllegalAction
from robotnight.server.limits import RoomLimits
from robotnight.server.protocol import commands
from robotnight.server.protocol.errors import Refusal
from robotnight.server.room.decide import configuring, lobby, table
from robotnight.server.room.decide.context import Context
from robotnight.server.room.model.events import Entry
from robotnight.server.room.model.evolve import evolve, opened


class PaperRoom:
    """People are known by their names. Everyone is connected unless they are in `away`."""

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

    def join(self, name):
        self.store([lobby.join(self.state, self.here, name, f"token {len(self.log)}", None)])

    def decide(self, sender, kind, **fields):
        command, state = msgspec.convert({"type": kind, **fields}, commands.Command), self.state
        host = state.host if state.host in self.here else next(each for each in state.players if each in self.here)
        context = Context(state, state.players[self.id(sender)], host, self.here, self.now, self.limits, False)
        table.check_allowed(context, (row := table.COMMANDS[type(command)]).sender, command)
        return row.decide(context, command) if isinstance(row, table.Logged) else []

    def store(self, events, by=None):
        """The entry is folded as it is decided, and kept as it would be read back from the database."""
        entry = Entry(events, self.now, by)
        self.state = evolve(self.state, entry)
        self.log.append(msgspec.json.decode(msgspec.json.encode(entry), type=Entry))

    def do(self, sender, kind, **fields):
        self.store(self.decide(sender, kind, **fields), self.id(sender))
        return self

    def refused(self, sender, kind, **fields):
        """Gives the key of the refusal that the command must get."""
        with pytest.raises((Refusal, IllegalAction)) as caught:
            self.decide(sender, kind, **fields)
        return caught.value.key
