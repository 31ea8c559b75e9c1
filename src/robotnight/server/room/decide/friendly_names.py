"""Names for children to pick from, such as "Brave Otter"."""

import random
from collections.abc import Collection
from itertools import islice

# Any two of these words must be safe in a playground. So none is about looks, size, skin or wits, and no animal is one
# that people are called as an insult.
_ADJECTIVES = """
    Agile Amber Arctic Bold Brave Breezy Bright Calm Cheery Clever Coral Cosmic Cosy Daring Disco Eager Epic Fair Fiery
    Forest Frosty Gentle Glad Golden Grand Happy Hardy Heroic Honest Jade Jaunty Jazzy Jolly Joyful Keen Kind Lively
    Loyal Lucky Lunar Merry Mighty Misty Neon Nifty Nimble Noble Ocean Plucky Polar Quick Rapid Ready River Rocket Royal
    Snowy Solar Sonic Speedy Starry Steady Sunny Super Swift Trusty Turbo Witty Zesty Zippy
""".split()  # noqa: SIM905
_ANIMALS = """
    Alpaca Axolotl Badger Bobcat Cheetah Condor Crane Cricket Dolphin Dove Dragon Eagle Egret Elk Falcon Finch Firefly
    Gazelle Gecko Griffin Hare Hawk Heron Ibex Ibis Iguana Impala Jaguar Kestrel Koala Lark Leopard Lion Llama
    Lynx Macaw Magpie Marlin Meerkat Narwhal Ocelot Oriole Osprey Otter Owl Pelican Penguin Phoenix Puffin Puma Quokka
    Raven Robin Salmon Sparrow Swan Tiger Toucan Wolf Wombat Wren Zebra
""".split()  # noqa: SIM905


def suggestions(taken: Collection[str], count: int) -> list[str]:
    """Gives names at random that nobody has. As far as can be, they share no word with each other."""
    used = {name.casefold() for name in taken}
    adjectives, animals = random.sample(_ADJECTIVES, len(_ADJECTIVES)), random.sample(_ANIMALS, len(_ANIMALS))
    names = (
        f"{adjectives[(place + shift) % len(adjectives)]} {animal}"
        for shift in range(len(adjectives))
        for place, animal in enumerate(animals)
    )
    return list(islice((name for name in names if name.casefold() not in used), count))


def is_friendly(name: str) -> bool:
    """Says whether the name is one that `suggestions` can give."""
    adjective, _, animal = name.partition(" ")
    return adjective in _ADJECTIVES and animal in _ANIMALS
