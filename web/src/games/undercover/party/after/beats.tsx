import type { Beat } from "../../../../shell/show/beats";
import { sounds } from "../../sounds";
import { isRace } from "../lookup";
import { headline } from "../news";
import { sounds as partySounds } from "../sounds";
import type { PartyEnded, Revealed } from "../types";
import { headlineOf, peopleOf, reasonOf } from "./outcome";
import { Awards, Finish, MasksOff, Moments, RollCall, Winners } from "./pictures";
import { type Part, w } from "./words.en";

const SOUNDS = { boldest_lie: partySounds.replay, closest_escape: partySounds.phew, best_catch: partySounds.unmasked };

/** Shows everyone's moment of one kind in at most so many beats, side by side where there are more people than that. */
function moments(ended: Revealed, part: Part, mostBeats: number, seconds: number): Beat[] {
  const people = peopleOf(ended)
    .filter(({ story }) => story[part])
    .sort((a, b) => a.seat - b.seat);
  const size = Math.ceil(people.length / mostBeats);
  const batches = people.flatMap((_, place) => (place % size ? [] : [people.slice(place, place + size)]));
  return batches.map((batch) => ({
    says: w.partOf(
      part,
      batch.map(({ friend }) => friend.name),
    ),
    picture: <Moments {...ended} people={batch} part={part} />,
    seconds,
    sound: SOUNDS[part],
  }));
}

export function partyBeats(props: PartyEnded): Beat[] {
  const { view, outcome } = props;
  const { reveal } = view;
  if (!reveal) return [];
  const ended = { ...props, reveal };
  const people = peopleOf(ended);
  const winners = people.filter(({ won }) => won);
  const race = isRace(view);
  const lastBeat: Beat = {
    says: race ? (headline(ended) ?? w.masksOff) : `${w.ended(outcome, view)} ${w.masksOff}`,
    picture: race ? <Finish {...ended} /> : <MasksOff {...ended} />,
    seconds: 2.5,
    alone: 1.6,
    sound: partySounds.masksOff,
  };
  const rollCall: Beat = {
    says: w.alive(view, reveal),
    picture: <RollCall {...ended} />,
    seconds: 2.3,
    sound: sounds.topple,
  };
  return [
    lastBeat,
    ...moments(ended, "boldest_lie", race ? 3 : 2, 2.4),
    ...moments(ended, "closest_escape", race ? 2 : 1, 2.2),
    ...(race ? [] : [...moments(ended, "best_catch", 1, 2.2), rollCall]),
    {
      says: race ? `${headlineOf(ended)} ${reasonOf(ended)}` : headlineOf(ended),
      picture: <Winners people={winners.length ? winners : people} />,
      seconds: 2.3,
      alone: 1.1,
      sound: winners.length ? sounds.won : sounds.robotWon,
    },
    { says: w.awards, picture: <Awards people={people} />, seconds: 2.9, sound: sounds.betRight },
  ];
}
