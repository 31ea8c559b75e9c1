"""Robot Night: games about robots and people. What this module exports is the public Python interface."""

from robotnight.kernel.bots import Bot
from robotnight.kernel.errors import IllegalAction
from robotnight.kernel.match import Match
from robotnight.kernel.pack import Pack
from robotnight.kernel.registry import bot, game_ids
from robotnight.kernel.rules import Outcome
from robotnight.packs.reading import load_pack

__all__ = ["Bot", "IllegalAction", "Match", "Outcome", "Pack", "bot", "game_ids", "load_pack"]
