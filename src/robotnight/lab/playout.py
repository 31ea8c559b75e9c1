"""One match between bots, in game time."""

from collections.abc import Sequence

from robotnight.bot_player import BotPlayer, Sight
from robotnight.kernel.bots import ASK_AGAIN_MS, Bot
from robotnight.kernel.match import Match

MAX_ROUNDS = 1_000_000


def play_out(match: Match, bots: Sequence[Bot]) -> int:
    """Plays to the end, and returns how many actions that took.

    Seats that the game is not waiting for are asked first, or they would never get a word in. A bot that fails stops
    the run, where a room would move at random for it, since the figures would then be of another bot.
    """
    players = [BotPlayer(bot) for bot in bots]
    views: dict[int, Sight] = {}
    steps = 0
    for _ in range(MAX_ROUNDS):
        if match.outcome is not None:
            return steps
        waited_for = match.to_act()
        for seat in sorted(range(match.players), key=waited_for.__contains__):
            if seat not in views:
                views[seat] = Sight(match.view(seat), match.legal(seat))
            if not players[seat].is_due(sight := views[seat], match.now):
                continue
            players[seat].has_answered(sight, action := bots[seat].choose(*sight), match.now)
            if action is not None:
                match.act(seat, action)
                views.clear()
                steps += 1
                break
        else:
            due = match.deadline()
            match.advance(ASK_AGAIN_MS if due is None else min(ASK_AGAIN_MS, due - match.now))
            if due is not None and due <= match.now:
                views.clear()
    raise RuntimeError(f"The bots did not finish a match of {match.game.title} in {MAX_ROUNDS} rounds.")
