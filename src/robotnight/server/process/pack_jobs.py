"""Packs that come inside a request, the options that go with them, and kits with their previews.

The functions that read a sent pack run in a worker.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.pack import Pack, content_with, options_with, own_cards, with_pack
from robotnight.kernel.registry import find_game
from robotnight.packs import limits
from robotnight.packs.reading import read_pack
from robotnight.printing.order import Order, PartInfo

_PREVIEW_WIDTH = 800
_DEAL_PACK = "cards from a shared deal"


class SentPack(Struct, frozen=True):
    name: str
    content: dict[str, Any]
    """A pack in JSON."""
    replace: bool = False


class KitOrder(Order, frozen=True):
    packs: tuple[SentPack, ...] = ()


class Choices(Struct, frozen=True):
    options: dict[str, Any] = {}
    """Only those that someone chose."""
    packs: tuple[SentPack, ...] = ()


class Refit(Choices, frozen=True):
    added: str | None = None
    """The name of the pack that has just been loaded."""


class Sample(Struct, frozen=True):
    caption: str
    page: int
    picture: bytes
    """WebP."""


class Proof(Struct, frozen=True):
    pdf: bytes
    pages: int
    samples: list[Sample]
    """The first page of each kind."""
    parts: list[PartInfo]
    players: int
    player_counts: list[int]
    options: dict[str, Any]
    reference: Any
    warnings: list[str]


def checked(game_id: str, sent: Sequence[SentPack]) -> list[Pack]:
    """Reads the packs that were sent like any file, since a client may have sent anything."""
    if len(sent) > limits.PACKS:
        raise ValueError(f"packs: a game can use {limits.PACKS} at once.")
    packs: Sequence[Pack] = ()
    for each in sent:
        report = read_pack(game_id, msgspec.json.encode(each.content), each.name, each.replace, packs)
        packs = with_pack(packs, report.valid_pack())
    return list(packs)


def choices_in(game: Manifest, options: dict[str, Any], packs: Sequence[Pack]) -> Choices:
    """Gives a room's packs, and its options less those that nobody has changed, which a kit may know better."""
    defaults = options_with(game, (), {}, ()), options_with(game, packs, {}, packs)
    chosen = {
        name: value
        for name, value in options_with(game, packs, options, ()).items()
        if any(usual.get(name) != value for usual in defaults) and (name, value) not in game.lobby_options.items()
    }
    return Choices(chosen, tuple(SentPack(pack.name, pack.content, pack.replace) for pack in packs))


def refitted(game_id: str, asked: Refit) -> dict[str, Any]:
    """Gives the chosen options as they can be played with these packs. Those that need not change stay as they are."""
    game, packs = find_game(game_id), checked(game_id, asked.packs)
    added = [pack for pack in packs if pack.name == asked.added]
    fitted = options_with(game, packs, asked.options, added)
    return {name: fitted.get(name) for name, was in asked.options.items() if _is_still_chosen(was, fitted.get(name))}


def _is_still_chosen(was: object, now: object) -> bool:
    """Null names no card. An option that has lost its card, or would be given one, goes back to the default."""
    return (was is None) == (now is None)


def packs_for_deal(game: Manifest, options: Any, content: Any) -> list[SentPack]:
    """Gives what another room needs to play a deal from this one: one pack, or none if the game's own cards will do."""
    decks = own_cards(game, game.fitting.cards_in_play(options, content))
    cards = [card for deck in decks.values() for card in deck]
    name = getattr(cards[0], "title", _DEAL_PACK) if len(cards) == 1 else _DEAL_PACK
    return [SentPack(name, msgspec.to_builtins(decks))] if cards else []


def proof(game_id: str, order: KitOrder) -> bytes:
    """Gives a kit and its preview as JSON. Nothing is kept, so any process can serve the next request."""
    from robotnight.printing import press  # Only the worker needs it, and it is large.

    game, packs = find_game(game_id), checked(game_id, order.packs)
    kit = press.print_kit(game_id, Order(*astuple(order)[:-1]), packs)
    pictures = press.pictures(kit.pdf, list(kit.samples.values()), _PREVIEW_WIDTH)
    samples = [
        Sample(caption, page + 1, each) for (caption, page), each in zip(kit.samples.items(), pictures, strict=True)
    ]
    reference = game.aids.reference(content_with(game, packs))
    return msgspec.json.encode(
        Proof(
            kit.pdf, kit.pages, samples, kit.parts, kit.players, kit.player_counts, kit.options, reference, kit.warnings
        )
    )
