import type { DailyResult } from "../../../shell/games";
import { lastOf } from "../../../shell/lists";
import type { Mood } from "../../../shell/robots/Robot";
import type { Beat } from "../../../shell/show/beats";
import { sounds as shared } from "../../../shell/sound/sounds";
import { named } from "../../../shell/wording";
import { Tableau, type TableauProps } from "../ending/Tableau";
import { tileOf } from "../lookup";
import { words } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import { tileAt } from "./steps";
import type { With } from "./types";
import { pw } from "./words.en";

/** Returns why a puzzle was solved or not. */
export function verdictOn({ view, puzzle, outcome }: With<Ended>): string {
  const last = lastOf(view.log);
  if (puzzle.miss && last) return pw.result.miss(tileAt(view, last), puzzle.miss, view.hand.length);
  return outcome.winners.length ? pw.result.solved(puzzle) : pw.result.guessed(view.guess ?? 0);
}

export function dailyResult({ view, outcome }: Ended): DailyResult {
  const solved = outcome.winners.length > 0;
  return { solved, gaveAway: true, lines: view.puzzle ? pw.shared(view.puzzle, view.log.length, solved) : [] };
}

export function puzzleBeats({ view, reference, seats, puzzle, outcome }: With<Ended>): Beat[] {
  const number = view.reveal?.runaway ?? 0;
  const [tile, won] = [tileOf(reference, number), outcome.winners.length > 0];
  const guess = view.guess ? tileOf(reference, view.guess) : undefined;
  function picture(mood: Mood, runaway: NonNullable<TableauProps["runaway"]>) {
    const right = guess && runaway.fate ? won : undefined;
    const holder = { key: "solver", people: seats, label: named(seats[0]?.name ?? ""), mood, tile: guess, right };
    return <Tableau holders={[holder]} runaway={runaway} tense={!runaway.tile} />;
  }
  return [
    {
      says: puzzle.miss ? pw.result.wrongQuestion : words.ending.pause,
      picture: picture(puzzle.miss ? "shocked" : "thinking", {}),
      seconds: 2.4,
      alone: puzzle.miss ? 1.3 : 0.7,
      sound: puzzle.miss ? sounds.wrong : shared.drumRoll,
    },
    {
      says: words.ending.runaway(number),
      picture: picture("shocked", { tile }),
      seconds: 2,
      alone: puzzle.miss ? 0 : 0.7,
      sound: sounds.unmasked,
    },
    {
      says: won ? pw.result.caught(number) : pw.result.escaped(number),
      picture: picture(won ? "happy" : "sad", { tile, fate: won ? "caught" : "escaped" }),
      seconds: 3.6,
      alone: 1.3,
      sound: won ? sounds.caught : sounds.escaped,
    },
  ];
}
