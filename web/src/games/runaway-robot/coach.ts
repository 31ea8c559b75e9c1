/** The guided first game. Its deal and its moves come from the server; this puts words to them. */
import { useState } from "preact/hooks";
import { named } from "../../shell/wording";
import { robotName } from "./lookup";
import type { Action, Playing } from "./types";
import type { Selection } from "./useSelection";
import { w } from "./words.en";

/** What each page of the introduction points at. */
const INTRO_FOCUS = [null, "rows", "board"] as const;

export function useCoach(playing: Playing) {
  const [page, setPage] = useState(0);
  const { view, preset } = playing;
  if (preset !== "lesson" || view.seat === null) return undefined;
  const intro = view.log.length === 0 ? w.coach.intro[page]?.(partner(playing)) : undefined;
  const next = nextMove(playing);
  return {
    intro,
    focus: intro ? INTRO_FOCUS[page] : next?.action.type === "flip" ? "flag" : view.phase === "guessing" && "board",
    turnPage: () => setPage(page + 1),
    /** While the coach has a move in mind, it is the only one on offer. */
    scripted: !!next,
    legal: intro ? [] : next ? [next.action] : playing.legal,
  };
}

export function coaching(playing: Playing, { helper, place }: Selection): string {
  const { view, toAct } = playing;
  const bot = partner(playing);
  const mine = view.seat !== null && toAct.includes(view.seat);
  if (view.phase === "guessing") return mine ? w.coach.guess : w.coach.waiting(bot);
  if (!mine || playing.sending) return w.coach.theirTurn(bot);
  const next = nextMove(playing);
  if (!next) return w.coach.free;
  const { index, action } = next;
  if (action.type !== "place" || helper !== action.helper) return w.coach.moves[index]?.(bot) ?? w.coach.free;
  if (!place) return w.coach.target(robotName(playing, action));
  return action.seat === view.seat ? w.coach.confirmOwn : w.coach.confirm;
}

function partner({ seats }: Playing): string {
  return named(seats[1]?.name ?? "");
}

function nextMove({ view, reference, legal }: Playing): { index: number; action: Action } | undefined {
  const index = view.log.filter((move) => move.by === view.seat).length;
  const action = legal.find((each) => JSON.stringify(each) === JSON.stringify(reference.lesson[index]));
  return action && { index, action };
}
