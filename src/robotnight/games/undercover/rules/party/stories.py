"""What each person did in a finished match, and the award that it earns them."""

from typing import get_args

from robotnight.games.undercover.rules.party import scenes, stealth
from robotnight.games.undercover.rules.party.reveal import AwardKind, Deeds, PartyAward, PartyReveal, Story
from robotnight.games.undercover.rules.party.state import Party

_BEST_FIRST: tuple[AwardKind, ...] = get_args(AwardKind)


def reveal(party: Party) -> PartyReveal:
    seats = range(len(party.players))
    lies = [scenes.lies(party, seat) for seat in seats]
    deeds = [_deeds(party, seat, lies[seat]) for seat in seats]
    stories = []
    for seat, award in enumerate(_awards(party, deeds)):
        boldest = scenes.best(party, lies[seat])
        escapes = list(scenes.escapes(party, seat, lies[seat]))
        fresh = [each for each in escapes if boldest is None or each.moment.beat != boldest.beat]
        catch = scenes.best(party, list(scenes.catches(party, seat)))
        stories.append(Story(deeds[seat], boldest, scenes.best(party, fresh or escapes), catch, award))
    worn = tuple(
        tuple(sorted({piece for it in party.history if it.dash == dash for piece in it.piece_of if piece is not None}))
        for dash in range(len(party.fields))
    )
    dead = tuple(sorted(party.dead))
    return PartyReveal(tuple(stories), party.fields, worn, dead, stealth.alive(party), stealth.team_scores(party))


def _deeds(party: Party, seat: int, lies: list[scenes.Candidate]) -> Deeds:
    did = [event.kind for event in party.log if seat in event.by]
    befell = [event.kind for event in party.log if event.seat == seat]
    return Deeds(
        lies=len(lies),
        unseen_lies=sum(each.kind != "caught_lie" for each in lies),
        caught=befell.count("catch"),
        catches=did.count("catch"),
        misses=did.count("miss"),
        kills=sum(tap.killed for tap in party.minds[seat].taps),
        found=did.count("no"),
        dashes=befell.count("finish"),
        stood=sum(piece.did == "stood" for _, piece in scenes.walks(party, seat)),
    )


def _awards(party: Party, deeds: list[Deeds]) -> list[PartyAward]:
    """Each award goes first to whoever did most of its thing. Those who are left get the best that is true of them."""

    def count(seat: int, kind: AwardKind) -> int:
        if kind == "never_lied":
            walked = any(piece.did == "walked" for _, piece in scenes.walks(party, seat))
            return int(party.players[seat].role != "officer" and walked and not deeds[seat].lies)
        if kind == "unseen_lies" and deeds[seat].caught >= min(2, deeds[seat].unseen_lies):
            return 0  # Its titles praise a good liar.
        return 1 if kind == "took_part" else getattr(deeds[seat], kind)

    seats, given = range(len(deeds)), {}
    for kind in _BEST_FIRST[:-2]:
        most = max(count(seat, kind) for seat in seats)
        if most and (best := [seat for seat in seats if seat not in given and count(seat, kind) == most]):
            given[best[0]] = kind
    kinds = [given.get(seat) or next(kind for kind in _BEST_FIRST if count(seat, kind)) for seat in seats]
    return [PartyAward(kind, count(seat, kind)) for seat, kind in enumerate(kinds)]
