import type { Beat } from "../../../shell/show/beats";
import { inCharacter, rampageOf, suspectsPapers } from "../facts";
import { INVESTIGATOR, personOf, SUSPECT } from "../lookup";
import { shown, told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import type { InterviewView } from "../types.gen";
import { ending } from "./pacing";
import { Attack, Dossier, Handshake } from "./pictures";
import { slips } from "./slips";
import { watchers } from "./watchers";
import { winners } from "./winners";

export function interviewBeats(scene: Ended, stage: InterviewView): Beat[] {
  const ended = inCharacter(scene);
  const { module = "", card } = ended.view.reveal?.cards[SUSPECT]?.[0] ?? {};
  if (!card) return [];
  const pair = { investigator: personOf(ended, INVESTIGATOR), suspect: personOf(ended, SUSPECT) };
  const [investigator, suspect] = [pair.investigator.name, pair.suspect.name];
  const killed = stage.evaluation === "dead";
  const stamp = killed ? undefined : (stage.stamp ?? "recycle");
  const papers = suspectsPapers(ended);
  const mood = ended.outcome.winners.includes(SUSPECT) ? "happy" : card.type === "human" ? "sad" : "shocked";

  const first = watchers(ended, {
    says: told.fileCloses(suspect),
    picture: <Dossier papers={{ ...papers, hovering: true }} />,
  });
  const theCard: Beat = {
    says: told.was[card.type](suspect),
    picture: <Dossier papers={{ ...papers, stamp, mood, rampage: rampageOf(ended) }} module={module} card={card} />,
    seconds: 3.2,
    alone: 1.7,
    sound: card.type === "human" ? sounds.human : sounds.robot,
  };
  const shamed = { of: pair.investigator, details: [told.shameDetail], official: true };
  const shame: Beat = {
    says: told.shame(investigator),
    picture: <Dossier key="shame" papers={{ ...shamed, mood: "sad", stamp: "shame" }} />,
    seconds: 3,
    sound: sounds.stamp,
  };
  const truth = [
    theCard,
    ...(card.type === "human" ? [] : slips(ended, [SUSPECT], 2)),
    ...(ended.outcome.reason === "wrongful_stamp" ? [shame] : []),
    winners(ended),
  ];

  if (!stamp) {
    const dark = { says: told.lampGoesOut, picture: <Attack {...pair} struck={false} />, sound: sounds.lampOff };
    const kill = {
      says: told.kills(suspect, investigator),
      picture: <Attack {...pair} struck />,
      sound: sounds.killed,
    };
    return ending([first, { ...dark, seconds: 1.8 }, { ...kill, seconds: 2.4, alone: 1 }], truth);
  }
  const stamping: Beat = {
    says:
      stamp === "recycle"
        ? told.recycles(investigator, suspect)
        : told.stamps(investigator, suspect, shown.stamps[stamp]),
    picture: <Dossier papers={{ ...papers, stamp }} />,
    seconds: 2.2,
    alone: 1,
    sound: sounds.stamp,
  };
  const pause = { seconds: 2, sound: sounds.heartbeat };
  if (stamp !== "human") {
    const picture = <Dossier papers={{ ...papers, stamp }} module={module} />;
    return ending([first, stamping, { ...pause, seconds: 2.6, says: told.cardSays(suspect), picture }], truth);
  }
  const offered = { ...pause, says: told.shakeHands, picture: <Handshake {...pair} theirs="gloved" /> };
  const shaken: Beat = {
    says: stage.handshake ? told.weirdHand(suspect) : told.warmHand(suspect),
    picture: <Handshake {...pair} theirs={stage.handshake ? "claw" : "warm"} orders={stage.handshake} />,
    seconds: 3.8,
    sound: stage.handshake ? sounds.coldClaw : sounds.warmHand,
  };
  return ending([first, stamping, offered], [shaken, ...truth]);
}
