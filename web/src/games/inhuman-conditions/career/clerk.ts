/** In a career, a clerk does the paperwork that the guided games have taught, while the Investigator reads the case. */
import { useEffect, useState } from "preact/hooks";
import { INVESTIGATOR, offered } from "../lookup";
import type { Action, Playing, Step } from "../types";
import { CASES } from "./record";

const PAPERWORK: Step[] = ["calibration", "maze_question", "maze", "background", "name", "cover"];

export function isClerksWork({ view, preset }: Playing): boolean {
  return view.seat === INVESTIGATOR && PAPERWORK.includes(view.step) && CASES.some(({ id }) => id === preset);
}

/** Returns what the clerk does now: accept a go at the Penalty, or ask about the maze. It never starts the clock. */
export function clerksAction(props: Playing): Action | undefined {
  if (props.paused || !isClerksWork(props)) return undefined;
  return offered(props, "calibrate").find(({ counts }) => counts) ?? offered(props, "ask_maze")[0];
}

/** Does the paperwork, and returns whether it is at it. If the server refuses a step, the player is handed the rest. */
export function useClerk(props: Playing): boolean {
  const { step, stage } = props.view;
  const [refused, setRefused] = useState(false);
  const due = !refused && clerksAction(props);
  useEffect(() => {
    if (due) props.act(due).then((done) => done || setRefused(true));
  }, [step, !!due, stage.type === "interview" && stage.calibrations]);
  return !refused && isClerksWork(props);
}
