"""A pack in JSON: the game's decks, in the form that a record has them."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import inspect

from robotnight.kernel.manifest import Manifest
from robotnight.kernel.text import tidied
from robotnight.packs import limits
from robotnight.packs.format import Draft, PackFormat
from robotnight.packs.remarks import Place, Remarks, quoted, unreadable
from robotnight.packs.tables import folded

FORMAT_VERSION = 1


def drafts_in_json(
    text: str, place: Place, game: Manifest, form: PackFormat, problems: Remarks, warnings: Remarks
) -> list[Draft]:
    top = _loaded(text, place)
    decks = ", ".join(form.decks)
    if not isinstance(top, dict):
        raise unreadable(place, f"A pack in JSON is an object, with a list under any of: {decks}.")
    if (version := top.pop("format_version", FORMAT_VERSION)) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise unreadable(place, f"This Robot Night reads version {FORMAT_VERSION} of packs, not {version}. Upgrade it.")
    if (meant_for := top.pop("game", game.id)) != game.id:
        raise unreadable(place, f"This pack is for {quoted(str(meant_for))}, not {game.id}.")
    content = inspect.type_info(game.types.content)
    assert isinstance(content, inspect.StructType)
    kinds = {field.name: field.type for field in content.fields}
    drafts = []
    for deck, cards in top.items():
        if deck not in form.decks:
            warnings.add(place, f"{quoted(deck)} was left out. We read: {decks}.")
        elif not isinstance(cards, list | None):
            problems.add(place._replace(path=deck), "This must be a list.")
        else:
            form.decks[deck].check_count(len(cards or ()), place)
            kind = kinds[deck]
            assert isinstance(kind, inspect.CollectionType)
            for index, card in enumerate(cards or ()):
                at = place._replace(path=f"{deck}[{index}]")
                named_by = form.decks[deck].named_by
                fields = {named_by: card} if named_by and isinstance(card, str) else card
                drafts.append(Draft(deck, _cleaned(fields, kind.item_type, at, warnings), at))
    return drafts


def _loaded(text: str, place: Place) -> Any:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, count in Counter(key for key, _ in pairs).most_common(1):
            if count > 1:
                raise unreadable(place, f"{quoted(key)} is given twice in one object.")
        return dict(pairs)

    too_deep = unreadable(place, f"A pack in JSON can be nested {limits.JSON_DEPTH} deep at most.")
    try:
        top = json.loads(text, object_pairs_hook=once_each, parse_int=_number, parse_float=_number)
    except json.JSONDecodeError as error:
        at = place._replace(row=error.lineno, path=f"character {error.colno}")
        raise unreadable(at, f"This is not JSON: {error.msg}.") from None
    except RecursionError:
        raise too_deep from None
    level = [top]
    for _ in range(limits.JSON_DEPTH):
        nested = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [inner for each in nested for inner in each]
    if level:
        raise too_deep
    return top


def _number(text: str) -> int | float:
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _cleaned(value: Any, kind: inspect.Type, place: Place, warnings: Remarks) -> Any:
    """Returns the value with its text tidied as a cell's would be, and without the fields that its type lacks."""
    kinds = list(_alternatives(kind))
    if isinstance(value, str):
        words = (word for each in kinds if isinstance(each, inspect.LiteralType) for word in each.values)
        return _keyword(tidied(value), words)
    if type(value) is int and all(isinstance(each, inspect.StrType) for each in kinds):
        return str(value)
    for each in kinds:
        if isinstance(value, list) and isinstance(each, inspect.CollectionType):
            return [_cleaned(item, each.item_type, place, warnings) for item in value]
        if isinstance(value, dict) and isinstance(each, inspect.StructType):
            said = _keyword(value.get(each.tag_field, each.tag if len(kinds) == 1 else None), [each.tag])
            if len(kinds) > 1 and each.tag_field and said != each.tag:
                continue
            fields = {field.encode_name: field for field in each.fields}
            for key in sorted(value.keys() - {*fields, each.tag_field}):
                warnings.add(place, f"{quoted(key)} was left out. We read: {', '.join(fields)}.")
            given = {key: value[key] for key in fields if value.get(key) is not None}
            tag = {each.tag_field: said} if each.tag_field else {}
            return tag | {key: _cleaned(inner, fields[key].type, place, warnings) for key, inner in given.items()}
    return value


def _keyword(value: Any, words: Iterable[object]) -> Any:
    """Returns the word that the value spells, in any case, or else the value itself."""
    return next((word for word in words if isinstance(value, str) and folded(value) == folded(str(word))), value)


def _alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    if isinstance(kind, inspect.UnionType):
        for each in kind.types:
            yield from _alternatives(each)
    else:
        yield kind.type if isinstance(kind, inspect.Metadata) else kind
