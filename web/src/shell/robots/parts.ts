/** What a robot is made of, and how that is written on the wire. */

/** Anyone who has a robot. Without a chosen one, it follows from the name. */
export interface Someone {
  name: string;
  robot?: string | null | undefined;
  bot?: string | null | undefined;
}

export type Mood = "calm" | "happy" | "sad" | "shocked" | "thinking" | "asleep";

/** The wire has one character for each part, in this order. Devices remember those, so add only at a list's end. */
export const PARTS = {
  colour: ["red", "orange", "yellow", "lime", "green", "aqua", "blue", "purple", "pink", "cream"],
  head: ["box", "ball", "dome", "telly", "nut", "cat"],
  face: ["bright", "screen", "cyclops", "shades", "goofy", "lashes", "moustache", "monster"],
  hat: ["none", "aerial", "party", "top", "propeller", "bow", "sprout", "cowboy", "viking", "bobble"],
} as const;

export type Part = keyof typeof PARTS;
export type Look = { [P in Part]: (typeof PARTS)[P][number] };

export const PART_NAMES = Object.keys(PARTS) as Part[];

/** Returns the look that four characters stand for. Past the end of a list, it counts on from the start. */
export function lookOf(robot: string): Look {
  const chosen = PART_NAMES.map((part, place) => {
    const number = Number.parseInt(robot[place] ?? "", 36) || 0;
    return [part, PARTS[part][number % PARTS[part].length]];
  });
  return Object.fromEntries(chosen);
}

function robotFrom(pick: (choices: readonly string[], part: Part) => number): string {
  return PART_NAMES.map((part) => pick(PARTS[part], part).toString(36)).join("");
}

export function written(look: Look): string {
  return robotFrom((choices, part) => choices.indexOf(look[part]));
}

export function randomRobot(): string {
  return robotFrom((choices) => Math.floor(Math.random() * choices.length));
}

export function robotOf({ name, robot }: Someone): string {
  return robot ?? robotFrom((choices, part) => hash(name + part) % choices.length);
}

function hash(text: string): number {
  const mix = (sum: number, letter: string) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return [...text].reduce(mix, 0x811c9dc5) >>> 12;
}
