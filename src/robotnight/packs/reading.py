"""From a file's bytes to a pack that can be played, or to all that is wrong with it."""

import dataclasses
import os
import typing
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from robotnight.kernel.cards import LONGEST_TITLE
from robotnight.kernel.manifest import Manifest
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack, content_with, key_of, options_with, with_pack
from robotnight.kernel.parsing import explain, parse_options
from robotnight.kernel.plurals import counted
from robotnight.kernel.registry import find_game, part_of
from robotnight.packs import limits, naming
from robotnight.packs.dispatch import drafts_in
from robotnight.packs.format import Draft, Notes, PackFormat
from robotnight.packs.remarks import BadPack, Place, Remark, Remarks, quoted, unreadable


class Report(Struct, frozen=True):
    pack: Pack | None
    """The pack is null if there are problems."""
    summary: str
    problems: list[Remark]
    warnings: list[Remark]

    def valid_pack(self) -> Pack:
        if self.pack is None:
            raise BadPack(self.problems)
        return self.pack


def pack_format(game: Manifest) -> PackFormat:
    form: PackFormat = part_of(game, "packs")
    return form


def load_pack(game: str, path: str | os.PathLike[str], *, replace: bool = False) -> Pack:
    """Reads CSV, TSV, xlsx or JSON, for `Match`'s `packs`. A bad file raises ValueError: a line a problem."""
    with Path(path).open("rb") as file:
        return read_pack(game, file.read(limits.FILE_BYTES + 1), Path(path).name, replace).valid_pack()


def read_pack(game_id: str, data: bytes, file_name: str, replace: bool = False, beside: Sequence[Pack] = ()) -> Report:
    """Reads and checks a file. `beside` are the packs that it will be used with."""
    game, place = find_game(game_id), Place(naming.pack_name(file_name))
    form, problems, warnings = pack_format(game), Remarks(), Remarks()
    try:
        drafts = drafts_in(data, place, game, form, problems, warnings)
        _check_counts(Counter(draft.deck for draft in drafts), form, place)
        decks = _decks(drafts, game, form, problems, warnings)
        pack = Pack(game.id, place.file, msgspec.json.decode(msgspec.json.encode(decks)), replace)
        if not problems and not decks:
            problems.add(place, "There is nothing in it. The template shows what to write.")
        if not problems:
            _try_setting_up(game, form, with_pack(beside, pack), Notes(Draft("", None, place), problems, warnings))
    except BadPack as fault:
        return Report(None, "", [*problems.listed(), *fault.problems], warnings.listed())
    if problems:
        return Report(None, "", problems.listed(), warnings.listed())
    return Report(pack, summary_of(pack), [], warnings.listed())


def summary_of(pack: Pack) -> str:
    decks = pack_format(find_game(pack.game)).decks
    counts = {decks[name]: len(cards) for name, cards in pack.content.items()}
    return ", ".join(counted(count, deck.one, deck.many) for deck, count in counts.items())


def content_without_titles(pack: Pack) -> dict[str, Any]:
    """Returns what was read, as a pack in JSON, less all that may have come from a title line or the file's name."""
    decks = pack_format(find_game(pack.game)).decks
    return {
        name: [{key: card[key] for key in card if key not in ("id", "title")} for card in cards]
        if decks[name].titled_outside
        else cards
        for name, cards in pack.content.items()
    }


def _check_counts(counts: Counter[str], form: PackFormat, place: Place) -> None:
    for name, count in counts.items():
        form.decks[name].check_count(count, place)


def _decks(
    drafts: Sequence[Draft], game: Manifest, form: PackFormat, problems: Remarks, warnings: Remarks
) -> dict[str, list[Any]]:
    kinds = typing.get_type_hints(game.types.content, include_extras=True)
    decks: dict[str, list[Any]] = {name: [] for name in form.decks}
    first_places: dict[tuple[str, object], Place] = {}
    for draft in _with_titles(drafts, form):
        notes, deck = Notes(draft, problems, warnings), form.decks[draft.deck]
        try:
            completed = dataclasses.replace(draft, fields=form.complete(draft, notes))
            fields = _with_id(completed, form, getattr(game.content(), draft.deck))
            (card,) = msgspec.convert([fields], kinds[draft.deck], strict=False)
        except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
            path, _, text = explain(error, "").removeprefix("[0]").partition(": ")
            notes.problem(path.lstrip("."), f"{text}.")
            continue
        card = form.examine(card, notes)
        if (first := first_places.setdefault((draft.deck, key_of(card)), draft.place)) != draft.place:
            name = quoted(str(getattr(card, deck.named_by) if deck.named_by else key_of(card)))
            where = first._replace(
                file="", column=None, sheet=None if first.sheet == draft.place.sheet else first.sheet
            )
            notes.problem(deck.named_by or "", f"The {deck.one} {name} is in {where} too.")
        decks[draft.deck].append(card)
    return {name: cards for name, cards in decks.items() if cards}


def _with_titles(drafts: Sequence[Draft], form: PackFormat) -> Iterator[Draft]:
    """Gives a title to each draft that needs one. Those that would share their file's or sheet's are numbered."""
    titles = {
        at: (draft.deck, naming.title_from(draft.place, f"My {deck.one}"))
        for at, draft in enumerate(drafts)
        if (deck := form.decks[draft.deck]).titled_outside
        and isinstance(draft.fields, dict)
        and not draft.fields.get("title")
    }
    counts, seen = Counter(titles.values()), Counter[tuple[str, str]]()
    for at, draft in enumerate(drafts):
        if key := titles.get(at):
            seen[key] += 1
            title = f"{key[1][: LONGEST_TITLE - 4].strip()} {seen[key]}" if counts[key] > 1 else key[1]
            draft = dataclasses.replace(draft, fields=draft.fields | {"title": title})
        yield draft


def _with_id(draft: Draft, form: PackFormat, ours: Sequence[Any]) -> Any:
    """Returns the fields with an id. A card with the name of a built-in one gets its id, and so takes its place."""
    deck, fields = form.decks[draft.deck], draft.fields
    if not deck.named_by or not isinstance(fields, dict):
        return fields
    name = str(fields.get(deck.named_by, ""))
    same = (card.id for card in ours if getattr(card, deck.named_by).casefold() == name.casefold())
    return fields if fields.get("id") else fields | {"id": next(same, None) or naming.id_from(name)}


def _try_setting_up(game: Manifest, form: PackFormat, packs: Sequence[Pack], notes: Notes) -> None:
    if len(packs) > limits.PACKS:
        raise unreadable(notes.draft.place, f"A game can use {limits.PACKS} packs at once. Remove one first.")
    counts = Counter(name for pack in packs for name, cards in pack.content.items() for _ in cards)
    _check_counts(counts, form, notes.draft.place)
    form.examine_together(content_with(game, packs), notes)
    if not notes.problems:
        options = parse_options(options_with(game, packs, {}, packs), game.types.options)
        try:
            Match(game.id, game.seats(options)[0], 0, options, packs=packs)
        except ValueError as error:
            notes.problem("", f"No game can be set up with it. {error}")
