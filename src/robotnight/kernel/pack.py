"""Someone's own cards, and how they join a game's. A game's content is a struct whose sequences are its decks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.parsing import parse, shorten


class Pack(Struct, frozen=True):
    """A pack is what `robotnight.load_pack` returns. Rooms store it, so this is a stored format."""

    game: str
    name: str
    content: dict[str, Any]
    """This is some of the decks of the game's content, in their JSON form."""
    replace: bool = False
    """This says whether the game's own cards are left out of each deck that this has."""


def content_with(game: Manifest, packs: Sequence[Pack]) -> Any:
    """Returns the game's cards, with each pack's added in turn. A card replaces an earlier one with its id."""
    if not packs:
        return game.content()
    theirs = [_content_of(game, pack) for pack in packs]
    decks = {}
    for name, ours in msgspec.structs.asdict(game.content()).items():
        given = [getattr(content, name) for content in theirs]
        if not isinstance(ours, Sequence):
            decks[name] = next((card for card in reversed(given) if card is not None), ours)
            continue
        replaced = any(pack.replace and deck for pack, deck in zip(packs, given, strict=True))
        cards = {key_of(card): card for deck in (() if replaced else ours, *given) for card in deck}
        decks[name] = tuple(cards.values()) if isinstance(ours, tuple) else list(cards.values())
    return game.types.content(**decks)


def options_with(game: Manifest, packs: Sequence[Pack], options: Mapping[str, Any], added: Iterable[Pack]) -> Any:
    """Returns, as JSON, the nearest options that can be played with these packs, and that show off those just added."""
    typed, content = parse(options, game.types.options, "options"), content_with(game, packs)
    for new in (game.types.content(), *(_content_of(game, pack) for pack in added)):
        typed = game.fitting.options(typed, content, new)
    return msgspec.to_builtins(typed)


def own_cards(game: Manifest, content: Any) -> dict[str, list[Any]]:
    """Gives, deck by deck, the cards that the game doesn't come with. A deck that has none is left out."""
    ours = game.content()
    decks = {
        name: [card for card in deck if card not in getattr(ours, name)]
        for name, deck in msgspec.structs.asdict(content).items()
        if isinstance(deck, Sequence)
    }
    return {name: cards for name, cards in decks.items() if cards}


def with_pack(packs: Sequence[Pack], pack: Pack) -> tuple[Pack, ...]:
    """Returns the packs with one more, which takes the place of any with its name."""
    return (*(each for each in packs if each.name != pack.name), pack)


def key_of(card: Struct | str) -> object:
    """Returns what tells a card from the others in its deck: its first field."""
    return card if isinstance(card, str) else msgspec.structs.astuple(card)[0]


def _content_of(game: Manifest, pack: Pack) -> Any:
    if not isinstance(pack, Pack):
        raise ValueError(f"packs: expected what load_pack gives, got {type(pack).__name__}.")
    if pack.game != game.id:
        raise ValueError(shorten(f"packs: {pack.name} is for {pack.game}, not {game.id}."))
    return parse(pack.content, game.types.content, "packs.content")
