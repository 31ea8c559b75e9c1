import type { Someone } from "../../shell/robots/Robot";
import { named } from "../../shell/wording";
import type { Action, Playing, Scene } from "./types";
import type { Held, Person, View } from "./types.gen";
import { w } from "./words.en";

export const INVESTIGATOR = 0;
export const SUSPECT = 1;

export function offered<T extends Action["type"]>({ legal }: Pick<Playing, "legal">, type: T) {
  return legal.filter((action): action is Extract<Action, { type: T }> => action.type === type);
}

export function can(props: Pick<Playing, "legal">, type: Action["type"]): boolean {
  return offered(props, type).length > 0;
}

export function nameOf({ seats }: Pick<Scene, "seats">, seat: number | null): string {
  return seats[seat ?? -1]?.name ?? "";
}

/** Once a Suspect has given a name, the interview goes by it. */
export function nameInPlay(scene: Pick<Scene, "seats" | "view">, seat: number | null): string {
  const { stage } = scene.view;
  return (stage.type === "interview" && seat === SUSPECT && stage.name) || nameOf(scene, seat);
}

export function personOf({ seats }: Pick<Scene, "seats">, seat: number): Someone {
  const { name = "", robot, bot } = seats[seat] ?? {};
  return { name, robot, bot };
}

export function seatsAs({ view }: Pick<Scene, "view">, role: Person["role"]): number[] {
  return view.people.flatMap((person, seat) => (person.role === role ? [seat] : []));
}

export function holdsSeveral({ stage }: View): boolean {
  return stage.type === "calibration-night";
}

/** Returns what a card binds its holder to. A Human's has only a kind word. */
export function rulesOf(card: Held["card"]): string[] {
  if (card.type === "human") return [card.text];
  return card.type === "patient" ? [card.restriction.text] : card.drives.map((drive) => drive.text);
}

/** Returns the seat that a watcher's guess names. In an interview it names none, and is `human` or `robot`. */
export function seatIn(guess: string): number | null {
  return guess.startsWith("seat-") ? Number(guess.slice("seat-".length)) : null;
}

export function guessName(scene: Pick<Scene, "seats">, guess: string): string {
  return w.prediction.verdicts[guess] ?? named(nameOf(scene, seatIn(guess)));
}

export function isAwaited({ view, toAct }: Scene): boolean {
  return view.seat !== null && toAct.includes(view.seat);
}

export function moduleTitle({ reference }: Pick<Scene, "reference">, id: string): string {
  return reference.modules.find((module) => module.id === id)?.title ?? id;
}
