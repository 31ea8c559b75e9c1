import type { Beat } from "../../../shell/show/beats";
import { BallotBox } from "../art/Furniture";
import { robotCards, secretRules } from "../facts";
import { nameOf } from "../lookup";
import { LineUp, type Standing, standing } from "../show/LineUp";
import { SecretRules } from "../show/SecretRules";
import { shown, told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import type { NightView } from "../types.gen";
import { w } from "../words.en";
import { ending } from "./pacing";
import { watchers } from "./watchers";
import { winners } from "./winners";

const MOST_RULES = 3;

export function nightBeats(ended: Ended, { scores, tied, tie_votes }: NightView): Beat[] {
  if (!scores) return [];
  const names = (seats: number[]) => seats.map((seat) => nameOf(ended, seat));
  const everyone = (faceUp: boolean, change: (seat: number) => Partial<Standing>) =>
    scores.map((_, seat) => ({ ...standing(ended, seat, faceUp), ...change(seat) }));
  const pointing = (seat: number) => ({ tag: told.pointsAt(nameOf(ended, scores[seat]?.chose ?? null)) });
  const scored = (seat: number) => ({ tag: shown.stars(scores[seat]?.points ?? 0) });
  const counts = robotCards(ended);
  const most = Math.max(...counts);
  const hadMost = counts.flatMap((count, seat) => (count === most ? [seat] : []));
  const rules = secretRules(ended).slice(0, MOST_RULES);
  const picture = <SecretRules rules={rules} seats={ended.seats} />;
  const ruleBeats: Beat[] = most ? [{ says: told.secretRules, picture, seconds: 6, sound: sounds.slip }] : [];
  const first = watchers(ended, { says: told.votesAreIn, picture: <BallotBox /> });
  const last = { ...winners(ended), alone: 1.2 };

  // The cards were turned over when the stars came out level, so all that is still unknown is the second vote.
  if (tie_votes) {
    const level = (seat: number) => ({ ...scored(seat), dim: !tied.includes(seat) });
    const voted = (seat: number) => ({
      dim: !tied.includes(seat),
      tag: tied.includes(seat) ? w.debate.votes(tie_votes.filter((choice) => choice === seat).length) : "",
    });
    const tie = { says: told.tied(names(tied)), picture: <LineUp people={everyone(true, level)} /> };
    const pause = { says: told.bestLine, picture: <BallotBox /> };
    const count = { says: told.tieVotes, picture: <LineUp people={everyone(true, voted)} /> };
    return ending(
      [
        first,
        ...ruleBeats,
        { ...tie, seconds: 2.5, sound: sounds.decide },
        { ...pause, seconds: 2.5, sound: sounds.heartbeat },
      ],
      [{ ...count, seconds: 2.5, alone: 1.5, sound: sounds.verdicts }, last],
    );
  }

  const exposed = (seat: number): Partial<Standing> =>
    hadMost.includes(seat) ? { ...pointing(seat), mood: "shocked" } : { ...pointing(seat), dim: true };
  const buildUp: Beat[] = [
    first,
    {
      says: told.pointing,
      picture: <LineUp people={everyone(false, pointing)} />,
      seconds: 2,
      sound: sounds.accused,
    },
    {
      says: told.whoHadMost,
      picture: <LineUp people={everyone(false, (seat) => ({ ...pointing(seat), trembling: true }))} />,
      seconds: 1.3,
      sound: sounds.heartbeat,
    },
    {
      says: told.cardsTurn,
      picture: <LineUp people={everyone(true, pointing)} oneByOne />,
      seconds: 2,
      sound: sounds.cardsTurn,
    },
  ];
  return ending(buildUp, [
    {
      says: told.hadMost(names(hadMost), most),
      picture: <LineUp people={everyone(true, exposed)} oneByOne />,
      seconds: 2.2,
      sound: most ? sounds.robot : sounds.human,
    },
    ...ruleBeats,
    {
      says: told.scores,
      picture: <LineUp people={everyone(true, scored)} />,
      seconds: 2.4,
      alone: 1.5,
      sound: sounds.verdicts,
    },
    last,
  ]);
}
