import { Icon } from "../../../shell/ui/Icon";
import type { Scene } from "../types";
import { newsOf } from "./news";
import { inWords } from "./reasons.en";
import type { Reason, With } from "./types";
import { pw } from "./words.en";

export function PuzzleStatus({ hint, ...scene }: With<Scene> & { hint: Reason | undefined }) {
  return (
    <div class={`rr-status rr-task ${hint ? "rr-hinting" : "rr-your-turn"}`} role="status">
      {!hint && <small>{pw.title(scene.puzzle.grade, scene.date)}</small>}
      <p data-aloud>
        <strong>
          {hint && <Icon name="bulb" />} {hint ? pw.status.hint : pw.status.title}
        </strong>{" "}
        {hint ? inWords(hint, scene.reference) : newsOf(scene)}
      </p>
    </div>
  );
}
