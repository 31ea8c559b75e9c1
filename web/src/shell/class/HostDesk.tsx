import { useChunk } from "../link/useLoaded";
import type { InRoom } from "../room";
import { t } from "../words.en";

/** Shows the host every table. `onLeave` is called when they choose to look at something else. */
export function HostDesk(props: InRoom & { onLeave?: () => void }) {
  const { value: chunk, error } = useChunk("desk", () => import("./index"));
  return (
    <div class="scroller">
      {chunk ? <chunk.Desk {...props} /> : <p class="hint">{error ? t.loadFailed : t.loading}</p>}
    </div>
  );
}
