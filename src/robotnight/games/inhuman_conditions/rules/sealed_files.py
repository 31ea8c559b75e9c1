"""Sealed Files: consent first, a way out always, and nothing typed is kept."""

from msgspec.structs import replace

from robotnight.games.inhuman_conditions.rules import actions
from robotnight.games.inhuman_conditions.rules.actions import Action, Agree, Seal, Stop
from robotnight.games.inhuman_conditions.rules.errors import Errors
from robotnight.games.inhuman_conditions.rules.table import AnyTable, TableT

STOPPED = "stopped"
_TYPED_FIELDS = ("text", "name", "office", "value")


def moves(table: AnyTable, seat: int) -> list[Action]:
    if not table.options.sealed_files:
        return []
    if table.agreeing:
        return [Agree(), Stop()] if seat in table.agreeing else [Stop()]
    return [Seal(), Stop()] if table.clock else [Stop()]


def ask_everyone(table: TableT) -> TableT:
    return table.but(agreeing=frozenset(table.seats))


def keep_from(table: TableT, seat: int) -> TableT:
    """What has been typed so far was meant for whoever had the seat then."""
    everyone = frozenset(table.seats)
    lines = tuple(
        replace(each, audience=(everyone if each.audience is None else each.audience) - {seat}) for each in table.lines
    )
    return table.but(lines=lines)


def agree(table: TableT, seat: int) -> TableT:
    if seat not in table.agreeing:
        raise Errors.already_agreed()
    return table.but(agreeing=table.agreeing - {seat})


def stop(table: TableT) -> TableT:
    return table.ended([], None, STOPPED)


def blanked(action: Action) -> Action:
    """No rule looks at what a text says, so the match replays the same without it."""
    if not isinstance(action, actions.Typed):
        return action
    return replace(action, **{field: None for field in _TYPED_FIELDS if getattr(action, field, "") != ""})
