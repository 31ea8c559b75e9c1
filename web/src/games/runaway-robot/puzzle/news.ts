import { lastOf } from "../../../shell/lists";
import type { Effect } from "../../../shell/sound/effect";
import { play } from "../../../shell/sound/play";
import { answerTo } from "../lookup";
import type { Scene } from "../types";
import { useOnRise } from "../useSounds";
import { w } from "../words.en";
import { tileAt } from "./steps";
import type { With } from "./types";
import { pw } from "./words.en";

/** Returns the answer to the last question, or before there is one, what the puzzle asks. */
export function newsOf(scene: With<Scene>): string {
  const { view, puzzle } = scene;
  const last = lastOf(view.log);
  const asking = view.phase === "placing";
  if (last?.type === "placed") return pw.status.answered(tileAt(view, last), w.answer(answerTo(scene, last)), asking);
  const { length } = puzzle.missing;
  return asking ? pw.status.taskWithQuestions(length, view.hand.length) : pw.status.task(length);
}

export function useNewsSounds({ view }: Scene, answered: Effect): void {
  useOnRise(view.log.length, () => play(answered));
}
