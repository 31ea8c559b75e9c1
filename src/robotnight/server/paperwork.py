"""Packs that come inside a request, and kits with their previews. The functions run in a worker."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from robotnight.kernel.pack import Pack, content_with, with_pack
from robotnight.kernel.registry import find_game
from robotnight.packs import limits
from robotnight.packs.reading import read_pack
from robotnight.printing.order import Order, PartInfo

_PREVIEW_WIDTH = 800


class SentPack(Struct, frozen=True):
    name: str
    content: dict[str, Any]
    """A pack in JSON."""
    replace: bool = False


class KitOrder(Order, frozen=True):
    packs: tuple[SentPack, ...] = ()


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
    """They are read like any file, since a client may have sent anything."""
    if len(sent) > limits.PACKS:
        raise ValueError(f"packs: a game can use {limits.PACKS} at once.")
    packs: Sequence[Pack] = ()
    for each in sent:
        report = read_pack(game_id, msgspec.json.encode(each.content), each.name, each.replace, packs)
        packs = with_pack(packs, report.sound_pack())
    return list(packs)


def proof(game_id: str, order: KitOrder) -> bytes:
    """As JSON. Nothing is kept, so any process can serve the next request."""
    from robotnight.printing import press  # Only the worker needs it, and it is large.

    game, packs = find_game(game_id), checked(game_id, order.packs)
    kit = press.print_kit(game_id, Order(*astuple(order)[:-1]), packs)
    pictures = press.pictures(kit.pdf, list(kit.samples.values()), _PREVIEW_WIDTH)
    samples = [
        Sample(caption, page + 1, each) for (caption, page), each in zip(kit.samples.items(), pictures, strict=True)
    ]
    reference = game.reference(content_with(game, packs))
    return msgspec.json.encode(
        Proof(
            kit.pdf, kit.pages, samples, kit.parts, kit.players, kit.player_counts, kit.options, reference, kit.warnings
        )
    )
