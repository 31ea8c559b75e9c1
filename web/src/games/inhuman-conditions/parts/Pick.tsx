import type { ComponentChildren } from "preact";
import { settle } from "../../../shell/ui/settle";

/** Shows a card that is chosen by tapping it. */
export function Pick({ verb, onPick, children }: { verb: string; onPick(): unknown; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class="ic-card ic-pick"
      onClick={() => {
        settle();
        onPick();
      }}
    >
      <span>{children}</span>
      <span class="ic-verb">{verb}</span>
    </button>
  );
}
