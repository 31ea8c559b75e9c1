"""Real games that end in every way, for the client's tests. Run as a module, it prints them as JSON."""

import sys
from itertools import count

import msgspec

from robotnight.games.inhuman_conditions.rules import actions
from tests.games.inhuman_conditions.scenes import (
    KINDS,
    PENALTY,
    SUSPECT,
    VIOLATION,
    after,
    answered,
    by,
    interview,
    move_on,
    new,
    obsessed,
    positions,
    up_to,
    viewers,
)

SCENARIO_ENDINGS = {
    ("calibration-night", 4): {"most_points", "tie_broken", "shared"},
    ("great-debate", 6): {"robot_tapped", "robot_elected", "robot_escaped"},
    ("two-roombas", 6): {"robots_locked_up", "robot_freed", "no_agreement"},
}
LAST_CHOICES = {"calibration-night": "vote", "great-debate": "spinal_tap", "two-roombas": "decision"}
SLIP = "I had three eggs."


def stamped(match, verdict):
    return by(match, 0, actions.Stamp(verdict))


def slipped(**options):
    match = by(interview("patient", talk="text", **options), SUSPECT, actions.Say(SLIP), VIOLATION)
    return stamped(by(after(match, 20_000), SUSPECT, actions.Say("Sorry."), PENALTY), "robot")


def recycled():
    match = interview(continuous_catalyzation=True)
    for _ in range(2):
        by(after(match, 60_000), 0, actions.Strike())
    return by(match, 0, actions.Recycle())


def first_to_end(scenario, players, reasons):
    found, seeds = {}, count()
    while reasons - set(found):
        seed = next(seeds)
        *_, match = positions(up_to(new(scenario, players, seed), LAST_CHOICES[scenario]), seed)
        found.setdefault(match.outcome.reason, match)
    return found


def endings():
    games = {
        "certified": stamped(answered(interview()), "human"),
        "fooled": stamped(answered(by(interview("patient"), SUSPECT, VIOLATION, PENALTY)), "human"),
        "wrongful_stamp": stamped(interview(), "robot"),
        "caught": slipped(),
        "caught, sealed": slipped(sealed_files=True),
        "caught, spotless": stamped(interview("violent"), "robot"),
        "killed": by(after(obsessed(interview("violent")), 10_000), SUSPECT, actions.Kill()),
        "recycled": recycled(),
        "stopped": by(interview("patient", sealed_files=True), SUSPECT, actions.Stop()),
    }
    for (scenario, players), reasons in SCENARIO_ENDINGS.items():
        games |= first_to_end(scenario, players, reasons)
    return {
        name: {"outcome": match.outcome, "views": [match.view(seat) for seat in viewers(match)]}
        for name, match in games.items()
    }


def suspects_phone(kind):
    """What the Suspect is shown after each move of an interview, in which they tap every pad that they can."""
    match, shown = new(deal={"inducer": kind}, modules=["kitchen"]), []
    while not shown or shown[-1]["view"].step != "final_answer":
        shown.append({"view": move_on(match).view(SUSPECT), "toAct": match.to_act()})
        for pad in range(4 if shown[-1]["view"].step == "interview" else 0):
            shown.append({"view": by(match, SUSPECT, actions.Tap(pad)).view(SUSPECT), "toAct": match.to_act()})
    return shown


if __name__ == "__main__":
    phones = {kind: suspects_phone(kind) for kind in KINDS}
    sys.stdout.buffer.write(msgspec.json.encode({"endings": endings(), "phones": phones}))
