import type { Beat } from "../../../shell/show/beats";
import { Backers } from "../../Backers";
import { everyone, type Person, type Revealed, reasons } from "../after/people";
import { w as result } from "../after/words.en";
import { Portrait } from "../parts/Portrait";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import { type Bet, betsOf, isDisguised, namesOf } from "./bets";
import { Crowd, Masks, RollCall, Winners } from "./pictures";
import { w } from "./words.en";

const MOST_UNMASKINGS = 4;

export function beats(props: Ended): Beat[] {
  const { reveal, board } = props.view;
  if (!reveal) return [];
  const ended = { ...props, reveal };
  const bets = betsOf(ended);
  const right = bets.filter(({ suspect }) => isDisguised(suspect));
  const suspects = everyone(ended).filter(({ secret }) => secret.role !== "officer");
  const all: (Beat | false)[] = [
    bets.length > 0 && {
      says: w.bets(bets),
      picture: <Backers guesses={bets.map((bet) => backed(bet))} />,
      seconds: 2.6,
      sound: sounds.bets,
    },
    { says: w.whoWasIt(board), picture: <Crowd people={suspects} />, seconds: 2.2, sound: sounds.suspense },
    ...unmaskings(ended),
    ...(board.track ? [] : rollCall(ended)),
    winners(ended),
    right.length > 0 && {
      says: w.betRight(namesOf(right)),
      picture: <Backers guesses={right.map((bet) => backed(bet, true))} />,
      seconds: 2,
      sound: sounds.betRight,
    },
  ];
  return all.filter((beat) => beat !== false);
}

function backed({ suspect, people }: Bet, right?: boolean) {
  const title = (
    <>
      <Portrait piece={suspect.piece} /> <bdi>{suspect.alias}</bdi>
    </>
  );
  return { title, people, right };
}

/** Whoever crossed the line comes first, while it could still be anyone. Those who were caught come next. */
function unmaskings(ended: Revealed): Beat[] {
  const { options, track } = ended.view.board;
  const crowd = everyone(ended);
  const first = crowd.filter(({ piece }) => ended.reveal.finishers.flat().includes(piece));
  const rest = crowd.filter((person) => isDisguised(person) && !first.includes(person));
  rest.sort((a, b) => Number(a.secret.alive) - Number(b.secret.alive));
  const size = Math.ceil(rest.length / (MOST_UNMASKINGS - Math.sign(first.length)));
  const batches = rest.flatMap((_, index) => (index % size ? [] : [rest.slice(index, index + size)]));
  const masks = (people: Person[], off: boolean) => (
    <Masks key={people[0]?.piece} people={people} options={options} off={off} />
  );
  const pause = (people: Person[], says: string, seconds: number): Beat => ({
    says,
    picture: masks(people, false),
    seconds,
    sound: sounds.tremble,
  });
  const truth = (people: Person[], says: string, seconds: number): Beat => ({
    says,
    picture: masks(people, true),
    seconds,
    sound: sounds.unmask,
  });
  const others = batches.flatMap((people) =>
    people.length > 1
      ? [truth(people, w.unmasked(people, options), 2.6)]
      : [pause(people, w.whoWas(people, options), 0.9), truth(people, w.unmasked(people, options), 1.6)],
  );
  if (!track || !first.length) return others;
  return [
    pause(first, w.firstOver(first), 1.8),
    { ...truth(first, w.unmasked(first, options), 2.2), alone: 1.4 },
    ...others,
  ];
}

function rollCall(ended: Revealed): Beat[] {
  const { options, alive_needed } = ended.view.board;
  const robots = everyone(ended).filter(({ secret }) => secret.role === "robot");
  return [
    {
      says: w.needed(alive_needed, options),
      picture: <RollCall robots={robots} counted={false} />,
      seconds: 2,
      sound: sounds.rollCall,
    },
    {
      says: w.counted(ended.reveal.alive, robots.length, options),
      picture: <RollCall robots={robots} counted />,
      seconds: 2.2,
      alone: 1.3,
      sound: sounds.topple,
    },
  ];
}

function winners(ended: Revealed): Beat {
  const { view, outcome, reveal } = ended;
  const { options, cast, track } = view.board;
  const crowd = everyone(ended);
  const best = crowd.filter(({ piece, secret }) =>
    track ? reveal.finishers.flat().includes(piece) : outcome.winners.includes(secret.seat ?? -1),
  );
  const headline = result.headline(outcome.side, options, cast.heats);
  const says =
    track && cast.heats === 1 && best.length ? reasons(ended).join(" ") : w.won(best, outcome, reveal, options);
  return {
    says,
    picture: (
      <Winners headline={headline} people={best.length ? best : crowd.filter(isDisguised)} won={best.length > 0} />
    ),
    seconds: 3.4,
    alone: 1.3,
    sound: outcome.side === null ? sounds.nobodyWon : outcome.side === "robot" ? sounds.robotWon : sounds.won,
  };
}
