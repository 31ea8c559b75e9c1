"""Who the bot is. It follows from the Background alone, so it is the same all through a match."""

from robotnight.games.inhuman_conditions.content.markup import filled
from robotnight.games.inhuman_conditions.content.script import Character, script
from robotnight.games.inhuman_conditions.rules.view import View


def character_of(view: View) -> Character:
    background = None if view.seat is None else view.people[view.seat].background
    if background and background.id == "janitor":
        return script().patter.janitor
    return script().characters.get(background.id if background else "sealed-file", script().patter.stranger)


def life_of(view: View) -> dict[str, str]:
    """Returns the slots that any line may use."""
    character = character_of(view)
    background = None if view.seat is None else view.people[view.seat].background
    trade = background.text if background and background.id != "sealed-file" else "Bot in a party game"
    known = {"name": character.name, "background": trade}
    return known | {slot: filled(line, known) for slot, line in character.life.items()}
