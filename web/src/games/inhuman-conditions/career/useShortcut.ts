import { useEffect, useState } from "preact/hooks";
import { offered } from "../lookup";
import type { Playing } from "../types";
import { CASES, casesClosed } from "./record";

/**
 * Offers a shortcut from a career's second case on. Once taken, it accepts the rest of the Penalty practice and asks
 * about the maze, each as soon as the rules allow it.
 */
export function useShortcut(props: Playing) {
  const { step, stage } = props.view;
  const [taken, setTaken] = useState(false);
  const next = offered(props, "calibrate").find(({ counts }) => counts) ?? offered(props, "ask_maze")[0];
  const due = taken && !props.paused && next;
  const early = step === "calibration" || step === "maze_question";
  useEffect(() => {
    if (!early) setTaken(false);
    else if (due) props.act(due).then((done) => done || setTaken(false));
  }, [step, !!due, stage.type === "interview" && stage.calibrations]);
  const known = CASES.some(({ id }) => id === props.preset) && casesClosed() > 0;
  return { open: known && step === "calibration", taken: taken && early, take: () => setTaken(true) };
}
