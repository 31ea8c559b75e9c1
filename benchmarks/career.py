"""How often `sharp` stamps rightly at each rank of Inhuman Conditions' career: `python -m benchmarks.career`.

A rank's cases are played in turn. As in a real deal, half of the Suspects are Human, and a quarter Violent.
An Investigator who is killed has not stamped rightly.
"""

import argparse

import robotnight
from robotnight.games.inhuman_conditions.career import CASES, RANKS, Case
from robotnight.lab.playout import play_out

GAME = "inhuman-conditions"
KINDS = ("human", "patient", "human", "violent")


def is_stamped_rightly(case: Case, kind: str, seed: int) -> bool:
    preset = CASES[case.id]
    match = robotnight.Match(GAME, 2, seed, preset.options, {**(preset.deal or {}), "inducer": kind})
    play_out(match, [robotnight.bot(GAME, "sharp", 2 * seed), robotnight.bot(GAME, preset.bots[0], 2 * seed + 1)])
    return bool(match.view(None).stage.evaluation == "correct")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=96, help="interviews at each rank")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first")
    wanted = parser.parse_args()
    if wanted.games < len(KINDS):
        parser.error(f"--games must be {len(KINDS)} or more")
    print("rank    all  human  patient  violent")
    for rank, cases in enumerate(RANKS, 1):
        right: dict[str, list[bool]] = {kind: [] for kind in ("all", *KINDS)}
        for game in range(wanted.games):
            turn, place = divmod(game, len(KINDS))
            stamped = is_stamped_rightly(cases[turn % len(cases)], KINDS[place], wanted.seed + game)
            right["all"].append(stamped)
            right[KINDS[place]].append(stamped)
        whole, human, patient, violent = (sum(each) / len(each) for each in right.values())
        print(f"{rank:4} {whole:6.0%} {human:6.0%} {patient:8.0%} {violent:8.0%}", flush=True)


if __name__ == "__main__":
    main()
