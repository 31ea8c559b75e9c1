"""An award for each player, from something that they really did."""

from collections import Counter, defaultdict

from robotnight.kernel.registry import installed
from robotnight.server.feed import Award
from robotnight.server.room.decide.evening.standings import Placed, standings
from robotnight.server.room.model.evening_scores import ANY_GAME
from robotnight.server.room.model.state import RoomState

Feat = tuple[str, str]
"""The game's id, and its name for the feat."""

_SMALL, _LIKE_MOST, _USED = 3, 4, 8
_DULLNESS = {"climbed": 0, "guessed_right": 0, "won": 1, "guessed": 1000, "played": 1000, "came": 2000}
"""The least dull feat is given first, and each use makes it duller by `_USED`. The last three are for want of any."""
_WORTH_CALLING_A_CLIMB = 2


def given(state: RoomState) -> dict[str, Award]:
    """Shares the feats out so that as few as possible repeat. Those in which someone stands out go first."""
    if not state.evening.scores:
        return {}
    waiting = {each.player.id: _feats_of(each) for each in standings(state)}
    counts = defaultdict[Feat, list[int]](list)
    for feats in waiting.values():
        for feat, count in feats.items():
            counts[feat].append(count)
    equalled = {(feat, own): sum(it >= own for it in theirs) for feat, theirs in counts.items() for own in {*theirs}}
    dullness, uses, half = {feat: _dullness(feat) for feat in counts}, Counter[Feat](), max(len(waiting) / 2, 1)

    def claim(pair: tuple[str, Feat]) -> tuple[bool, int, int, int]:
        player, feat = pair
        peers = equalled[feat, waiting[player][feat]]
        dull = _USED * uses[feat] + dullness[feat] + _LIKE_MOST * (peers > half)
        return state.players[player].bot is not None, dull, peers, len(waiting[player])

    awards, spent = {}, set[Feat]()
    while waiting:
        claims = ((player, feat) for player, feats in waiting.items() for feat in feats if feat not in spent)
        player, feat = min(claims, key=claim)
        awards[player] = Award(feat[0] or None, feat[1], waiting.pop(player)[feat], uses[feat])
        uses[feat] += 1
        if _is_superlative(feat):
            spent.add(feat)
    return awards


def _feats_of(placed: Placed) -> dict[Feat, int]:
    feats = {(game, feat): count for game, counts in placed.score.feats.items() for feat, count in counts.items()}
    if (climb := placed.was - placed.place) >= _WORTH_CALLING_A_CLIMB:
        feats[ANY_GAME, "climbed"] = climb
    return feats or {(ANY_GAME, "came"): 1}


def _is_superlative(feat: Feat) -> bool:
    """Two people can each have been "the first" in a game of their own, but side by side both awards look false."""
    game, name = feat
    return game in installed() and name in (*installed()[game].evening.superlatives, *installed()[game].evening.records)


def _dullness(feat: Feat) -> int:
    game, name = feat
    if game == ANY_GAME:
        return _DULLNESS[name]
    return _SMALL if game in installed() and name in installed()[game].evening.small_feats else 0
