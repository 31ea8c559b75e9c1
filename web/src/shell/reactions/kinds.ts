import type { Mood } from "../robots/parts";
import type { ReactionFrame, StateFrame } from "../types.gen";

export type Reaction = ReactionFrame["reaction"];

/** The face that the sender's robot makes. */
export const MOODS: Record<Reaction, Mood> = {
  clap: "happy",
  laugh: "happy",
  love: "happy",
  gasp: "shocked",
  think: "thinking",
  sad: "sad",
};

export const REACTIONS = Object.keys(MOODS) as Reaction[];

export function mayReact({ room, you, seats }: StateFrame): boolean {
  return !!you && room.tv && (room.may_react === "everyone" || (room.may_react === "watchers" && !seats.length));
}

/**
 * Returns the reactions that wait for room on the TV, after another has come. Each player has one place in the line, so
 * that whoever taps fastest can't crowd out the rest.
 */
export function queued(waiting: ReactionFrame[], frame: ReactionFrame, most: number): ReactionFrame[] {
  if (waiting.some(({ player }) => player === frame.player)) {
    return waiting.map((each) => (each.player === frame.player ? frame : each));
  }
  return waiting.length < most ? [...waiting, frame] : waiting;
}
