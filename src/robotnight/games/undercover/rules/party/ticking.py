"""The passing of time in the party style: the briefing, the beats, and the scores between dashes."""

from robotnight.games.undercover.rules.party import race, stealth, stories, timing
from robotnight.games.undercover.rules.party.state import Mind, Party


def deadline(party: Party) -> int:
    return (party.tick + 1) * timing.TICK_MS


def next_tick(before: Party) -> Party:
    party = before.copy()
    party.tick += 1
    is_due = party.tick >= party.falls
    match party.phase:
        case "briefing" if is_due or all(player.ready for player in party.players):
            _end_briefing(party)
        case "scores" if is_due:
            race.next_dash(party)
            _begin(party)
        case "playing" if is_due and (not party.waits or party.tick >= timing.LONGEST_WAIT_FOR_A_LEARNER):
            _play_beat(party)
    return party


def _end_briefing(party: Party) -> None:
    for seat, player in enumerate(party.players):
        if not player.ready:
            party.announce(seat, ready=True)
            party.think(seat, following=player.role != "officer")
    party.beat = 1
    _begin(party)


def _begin(party: Party) -> None:
    party.phase, party.played = "playing", 0
    _open_choices(party, timing.FIRST_BEAT)


def _play_beat(party: Party) -> None:
    (race if party.is_race else stealth).play_beat(party)
    party.beat, party.played = party.beat + 1, party.played + 1
    _open_choices(party, timing.SCORES if party.phase == "scores" else timing.BEAT)
    if party.outcome:
        party.phase, party.waits, party.reveal = "over", False, stories.reveal(party)


def _open_choices(party: Party, ticks: int) -> None:
    party.began, party.falls = party.tick, party.tick + ticks
    party.minds = tuple(Mind(mind.following, taps_from=mind.taps_from, taps=mind.taps) for mind in party.minds)
    learner = party.deal.learner if party.deal.guided and party.beat <= timing.GUIDED_BEATS else None
    party.waits = learner is not None and not party.minds[learner].following and party.players[learner].back_on is None
