import type { Beat } from "../../../shell/show/beats";
import { BallotBox } from "../art/Furniture";
import { robotSeats } from "../facts";
import { INVESTIGATOR, nameOf, personOf, seatsAs } from "../lookup";
import { LineUp, type Standing, standing } from "../show/LineUp";
import { told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import type { DebateView } from "../types.gen";
import { w } from "../words.en";
import { ending } from "./pacing";
import { Dossier } from "./pictures";
import { slips } from "./slips";
import { watchers } from "./watchers";
import { winners } from "./winners";

export function debateBeats(ended: Ended, { tapped, elected, votes }: DebateView): Beat[] {
  const [robot = 0] = robotSeats(ended);
  const { module = "", card } = ended.view.reveal?.cards[robot]?.[0] ?? {};
  if (!card || tapped === null || elected === null) return [];
  const candidates = seatsAs(ended, "candidate");
  const running = candidates.filter((seat) => seat !== tapped);
  const lineUp = (change: (seat: number) => Partial<Standing>, faceUp?: number) => (
    <LineUp
      people={candidates.map((seat) => ({
        ...standing(ended, seat, seat === faceUp),
        tag: seat === tapped ? w.debate.tapped : w.debate.votes(votes?.[seat] ?? 0),
        tone: seat === tapped ? "bad" : seat === elected ? "good" : undefined,
        ...change(seat),
      }))}
    />
  );
  const level = new Set(running.map((seat) => votes?.[seat])).size === 1;
  const buildUp: Beat[] = [
    watchers(ended, { says: told.votesAreIn, picture: <BallotBox /> }),
    {
      says: told.elected(nameOf(ended, elected), level),
      picture: lineUp((seat) => ({ mood: seat === elected ? "happy" : "sad", dim: seat === tapped })),
      seconds: 2.4,
      alone: 1,
      sound: sounds.cheer,
    },
    {
      says: told.accused(nameOf(ended, INVESTIGATOR), nameOf(ended, tapped)),
      picture: lineUp((seat) => ({ dim: seat !== tapped, trembling: seat === tapped })),
      seconds: 2.2,
      sound: sounds.heartbeat,
    },
  ];
  const wrongOne: Beat[] = [
    {
      says: told.was.human(nameOf(ended, tapped)),
      picture: lineUp((seat) => (seat === tapped ? { mood: "sad" } : { dim: true }), tapped),
      seconds: 1.8,
      sound: sounds.human,
    },
    {
      says: told.thenWho(running.map((seat) => nameOf(ended, seat))),
      picture: lineUp((seat) => ({ dim: seat === tapped, trembling: seat !== tapped }), tapped),
      seconds: 1.9,
      sound: sounds.heartbeat,
    },
  ];
  const papers = { of: personOf(ended, robot), details: [ended.view.people[robot]?.background?.text ?? ""] };
  const mood = robot === tapped ? "shocked" : "happy";
  const theRobot: Beat = {
    says: told.was[card.type](nameOf(ended, robot)),
    picture: <Dossier papers={{ ...papers, mood, stamp: "robot" }} module={module} card={card} />,
    seconds: 3.2,
    alone: 1.7,
    sound: sounds.robot,
  };
  const truth = [theRobot, ...slips(ended, [robot], robot === tapped ? 2 : 1), winners(ended)];
  return ending(buildUp, robot === tapped ? truth : [...wrongOne, ...truth]);
}
