import { isAwaited } from "./lookup";
import type { Scene, Step } from "./types";
import type { View } from "./types.gen";

const TALK: Step[] = [
  "interview",
  "final_question",
  "final_answer",
  "verdict",
  "conversation",
  "final_statement",
  "speech",
  "spotlight",
  "call_questioner",
  "round",
];

/** Returns whether the screen is given over to the conversation, rather than to cards and choices. */
export function isTalking({ step, stage, lines }: View): boolean {
  const underWay = stage.type === "great-debate" && (stage.phase !== "introductions" || stage.done.length > 0);
  return TALK.includes(step) || (step === "call_speaker" && (underWay || lines.some((line) => line.at !== null)));
}

/** Returns whether the button that ends a turn is in the dock. A spoken scenario's desk is too long to hold it. */
export function docksLastWord({ talk, stage }: View): boolean {
  return talk === "voice" && stage.type !== "interview";
}

/** Returns whether people have something to type at this step, outside the conversation. */
export function wantsWords({ step }: View): boolean {
  return [
    "calibration",
    "call_speaker",
    "penalty_vote",
    "between_rounds",
    "decision",
    "tie_break",
    "spinal_tap",
  ].includes(step);
}

export function hasQuestionToAsk(props: Scene): boolean {
  const { step, stage, seat, prompts } = props.view;
  if (stage.type === "calibration-night") return step === "conversation" && seat === stage.asker && isAwaited(props);
  if (stage.type === "great-debate") return seat === stage.questioner && prompts.length > 0;
  return prompts.length > 0 && ["interview", "final_question", "round"].includes(step);
}
