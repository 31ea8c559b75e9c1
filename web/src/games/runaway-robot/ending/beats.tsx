/** The ending. Until the Runaway's tile turns, no beat's words, picture, length or sound depends on what it is. */
import type { Prediction } from "../../../shell/games";
import { lastOf } from "../../../shell/lists";
import type { Mood } from "../../../shell/robots/Robot";
import type { Beat } from "../../../shell/show/beats";
import { sounds as shared } from "../../../shell/sound/sounds";
import { named } from "../../../shell/wording";
import { tileOf } from "../lookup";
import { puzzleBeats } from "../puzzle/ending";
import { words } from "../show.en";
import { sounds } from "../sounds";
import type { Ended, Move } from "../types";
import { w } from "../words.en";
import { type Holder, Tableau } from "./Tableau";

const MOST_GROUPS = 5;
const { ending } = words;

export function beats(ended: Ended): Beat[] {
  const { reveal, log, puzzle } = ended.view;
  if (puzzle) return puzzleBeats({ ...ended, puzzle });
  if (!reveal) return [];
  const last = lastOf(log);
  const blunder = last?.type === "declared" && !last.right;
  return [
    ...(blunder ? declaration(ended, last) : guessing(ended)),
    ...watchersGuesses(ended),
    ...unmasking(ended, reveal.runaway, blunder),
  ];
}

/** Returns the players, each holding up their guess if they made one, with any changes. */
function players({ seats, view, reference }: Ended, change: (seat: number) => Partial<Holder>): Holder[] {
  return seats.map((player, seat) => {
    const guess = view.reveal?.guesses[seat];
    const tile = guess ? tileOf(reference, guess) : undefined;
    return { key: `seat ${seat}`, people: [player], label: named(player.name), mood: "calm", tile, ...change(seat) };
  });
}

function guessing(ended: Ended): Beat[] {
  const guesses = ended.view.reveal?.guesses ?? [];
  const upTo = (turned: number) => (
    <Tableau holders={players(ended, (seat) => (seat > turned ? { tile: null } : { lit: seat === turned }))} />
  );
  return [
    { says: ending.allIn, picture: upTo(-1), seconds: 2, sound: sounds.allIn },
    ...guesses.map((guess, seat) => ({
      says: ending.guess(ended.seats[seat]?.name ?? "", guess ?? 0, guesses.indexOf(guess) < seat),
      picture: upTo(seat),
      seconds: 1.5,
      sound: sounds.showGuess,
    })),
  ];
}

function declaration(ended: Ended, { by, seat, slot, number }: Extract<Move, { type: "declared" }>): Beat[] {
  const { view, reference, seats } = ended;
  const [caller = "", owner = ""] = [seats[by]?.name, seats[seat]?.name];
  const truth = view.rows[seat]?.[slot]?.number ?? 0;
  function pair(mood: Mood, turned = false) {
    const said = { tile: tileOf(reference, number), right: turned ? false : undefined };
    const held = { tile: turned ? tileOf(reference, truth) : null, lit: turned };
    const all = players(ended, (each) => ({ mood, ...(each === by ? said : held) }));
    return [by, seat].flatMap((each) => all[each] ?? []);
  }
  return [
    {
      says: ending.sure(caller, w.robot(owner, slot), number),
      picture: <Tableau holders={pair("calm")} />,
      seconds: 2.8,
      sound: sounds.showGuess,
    },
    { says: ending.isIt, picture: <Tableau holders={pair("thinking")} tense />, seconds: 2, sound: shared.drumRoll },
    {
      says: ending.itIsNot(w.robotTitle(owner, slot), truth, number),
      picture: <Tableau holders={pair("shocked", true)} />,
      seconds: 2.8,
      alone: 1.3,
      sound: sounds.wrong,
    },
  ];
}

/** The commonest guesses are shown, whichever is right. */
function watchersGuesses({ predictions = [], reference }: Ended): Beat[] {
  const byChoice = new Map<string, Prediction[]>();
  for (const each of predictions) byChoice.set(each.choice, [...(byChoice.get(each.choice) ?? []), each]);
  const groups = [...byChoice]
    .map(([choice, people]) => ({ number: Number(choice), people, names: people.map(({ name }) => name) }))
    .sort((a, b) => b.people.length - a.people.length);
  if (!groups.length) return [];
  const holders = groups.slice(0, MOST_GROUPS).map(
    ({ number, people, names }): Holder => ({
      key: `watchers ${number}`,
      people,
      label: ending.group(names),
      mood: "calm",
      tile: tileOf(reference, number),
    }),
  );
  const says = ending.watchersSay(groups.slice(0, MOST_GROUPS), groups.length > MOST_GROUPS);
  return [{ says, picture: <Tableau holders={holders} />, seconds: 2.6, sound: sounds.watchers }];
}

/** A guess at a robot that the guesser could see is known to be wrong, so this waits until the Runaway has turned. */
function tease(ended: Ended, runaway: number): Beat[] {
  const { view, reference, seats } = ended;
  const { guesses = [], hands = [] } = view.reveal ?? {};
  const faceUp = [...view.laid_out, ...view.log.map((move) => (move.type === "placed" ? move.helper : move.number))];
  const slips = seats.flatMap(({ name }, seat) => {
    const guess = guesses[seat] ?? 0;
    const own = [...(view.rows[seat] ?? []).map(({ number }) => number), ...(hands[seat] ?? [])].includes(guess);
    return own || faceUp.includes(guess) ? [{ name, seat, guess, own: !faceUp.includes(guess) }] : [];
  });
  const [first] = slips;
  if (!first) return [];
  const holders = players(ended, (seat) => {
    const lit = slips.some((slip) => slip.seat === seat);
    return { lit, mood: lit ? "shocked" : "happy", right: guesses[seat] === runaway };
  });
  return [
    {
      says:
        slips.length > 1
          ? ending.allInPlainSight(slips.map(({ name }) => name))
          : ending.inPlainSight(first.name, first.guess, first.own),
      picture: <Tableau holders={holders} runaway={{ tile: tileOf(reference, runaway) }} />,
      seconds: 2.8,
      sound: sounds.flip,
    },
  ];
}

function unmasking(ended: Ended, runaway: number, blunder: boolean): Beat[] {
  const { view, reference, seats, outcome, predictions = [] } = ended;
  const tile = tileOf(reference, runaway);
  const won = outcome.winners.length > 0;
  const isRight = (seat: number) => view.reveal?.guesses[seat] === runaway;
  const marked = (mood: (seat: number) => Mood) =>
    players(ended, (seat) => ({ mood: mood(seat), right: blunder ? undefined : isRight(seat) }));
  const right = seats.filter((_, seat) => isRight(seat)).map(({ name }) => name);
  const watchers = predictions.filter(({ choice }) => choice === `${runaway}`).map(({ name }) => name);
  const watchersLine = watchers.length ? ending.watchersToo(watchers, right.length > 0) : "";
  const whoWasRight: Beat = {
    says: `${ending.wereRight(right, seats.length)} ${watchersLine}`.trim(),
    picture: <Tableau holders={marked((seat) => (isRight(seat) ? "happy" : "sad"))} runaway={{ tile }} />,
    seconds: predictions.length ? 3 : 2.2,
    sound: right.length ? sounds.someRight : sounds.wrong,
  };
  const lost = blunder ? ending.blundered(runaway) : ending.escaped(runaway, view.needed);
  return [
    {
      says: ending.pause,
      picture: <Tableau holders={players(ended, () => ({ mood: "thinking" }))} runaway={{}} tense />,
      seconds: 2.2,
      sound: shared.drumRoll,
    },
    {
      says: `${ending.runaway(runaway)} ${blunder && watchers.length ? ending.watchersRight(watchers) : ""}`.trim(),
      picture: <Tableau holders={players(ended, () => ({ mood: "shocked" }))} runaway={{ tile }} />,
      seconds: 1.8,
      alone: blunder ? 0 : 1.2,
      sound: sounds.unmasked,
    },
    ...(blunder ? [] : [whoWasRight, ...tease(ended, runaway)]),
    {
      says: won ? ending.caught(runaway) : lost,
      picture: (
        <Tableau holders={marked(() => (won ? "happy" : "sad"))} runaway={{ tile, fate: won ? "caught" : "escaped" }} />
      ),
      seconds: 3.2,
      alone: 1.4,
      sound: won ? sounds.caught : sounds.escaped,
    },
  ];
}
