/** Finding things in what the server sent, and putting them into words. */
import type { Action, Move, Scene, Spot } from "./types";
import type { Answer, Clue, Reference, Tile } from "./types.gen";
import { type Who, w } from "./words.en";

export function tileOf(reference: Reference, number: number): Tile {
  return reference.tiles[number - 1] as Tile;
}

export function answerOf(reference: Reference, { helper, allows }: Clue): Answer {
  return tileOf(reference, helper).answers.find((answer) => answer.allows[0] === allows[0]) as Answer;
}

export function answerTo({ view, reference }: Omit<Scene, "toAct">, move: Extract<Move, { type: "placed" }>): Answer {
  const clue = view.rows[move.seat]?.[move.slot]?.clues.find(({ helper }) => helper === move.helper);
  return answerOf(reference, clue as Clue);
}

/** Returns the numbers that every one of a robot's clues allows. */
export function fitting(reference: Reference, clues: Clue[]): number[] {
  const numbers = reference.tiles.map(({ number }) => number);
  return numbers.filter((number) => clues.every(({ allows }) => allows.includes(number)));
}

export function isAt(spot: Spot | null | undefined, { seat, slot }: Spot): boolean {
  return spot?.seat === seat && spot.slot === slot;
}

export function ofType<T extends Action["type"]>(actions: Action[], type: T) {
  return actions.filter((action): action is Extract<Action, { type: T }> => action.type === type);
}

type Naming = Pick<Scene, "view" | "seats" | "byName">;

export function who({ view, seats, byName }: Naming, seat: number): Who {
  return seat === view.seat && !byName ? null : (seats[seat]?.name ?? "");
}

export function robotName(scene: Naming, { seat, slot }: Spot, by?: number): string {
  return seat === by && who(scene, seat) !== null ? w.ownRobot(slot) : w.robot(who(scene, seat), slot);
}

export function describe(scene: Omit<Scene, "toAct">, move: Move): string {
  const [by, robot] = [who(scene, move.by), robotName(scene, move, move.by)];
  if (move.type === "flipped") return w.log.flipped(by, robot, move.number);
  if (move.type === "declared") return w.log.declared(by, robot, move.number, move.right);
  return w.log.placed(
    by,
    tileOf(scene.reference, move.helper),
    robotName(scene, move),
    w.answer(answerTo(scene, move)),
  );
}
