import type { Puzzle } from "../types.gen";

export type Grade = Puzzle["grade"];
export type Reason = Puzzle["chain"][number];
export type Step<T extends Reason["type"]> = Extract<Reason, { type: T }>;

/** What a puzzle's screens are given beside the usual. */
export type With<Props> = Props & { puzzle: Puzzle };
