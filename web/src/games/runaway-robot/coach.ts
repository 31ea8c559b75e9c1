/** The guided first game. Its deal and its moves come from the server; this puts words to them. */
import { named } from "../../shell/wording";
import { robotName } from "./lookup";
import type { Action, Playing } from "./types";
import { w } from "./words.en";

/** What each page of the introduction points at. */
export const INTRO_FOCUS = [null, "rows", "board"] as const;

export function onlyStarted({ view }: Playing): boolean {
  return view.log.length === 0;
}

function nextMove({ view, reference, legal }: Playing): { index: number; action: Action } | undefined {
  const index = view.log.filter((move) => move.by === view.seat).length;
  const action = legal.find((each) => JSON.stringify(each) === JSON.stringify(reference.lesson[index]));
  return action && { index, action };
}

/** While the coach has a move in mind, it is the only one on offer. */
export function coached(playing: Playing): Action[] {
  const next = nextMove(playing);
  return next ? [next.action] : playing.legal;
}

export function coaching(playing: Playing, helper: number | null, confirming: boolean): string {
  const { view, seats, toAct } = playing;
  const bot = named(seats.find((seat) => seat.bot)?.name ?? "");
  const mine = view.seat !== null && toAct.includes(view.seat);
  if (view.phase === "guessing") return mine ? w.coach.guess : w.coach.waiting(bot);
  if (!mine) return w.coach.theirTurn(bot);
  const next = nextMove(playing);
  if (!next) return w.coach.free;
  const { index, action } = next;
  if (action.type !== "place" || helper !== action.helper) return w.coach.moves[index]?.(bot) ?? w.coach.free;
  if (!confirming) return w.coach.target(robotName(playing, action));
  return action.seat === view.seat ? w.coach.confirmOwn : w.coach.confirm;
}
