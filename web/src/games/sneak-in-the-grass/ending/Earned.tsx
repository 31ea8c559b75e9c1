import { scoreOf, starsIn } from "../campaign/progress";
import { Goals } from "../campaign/Stars";
import type { Ended } from "../types";
import { Team } from "./Team";

/** Shows the team, and under a win on a board with a par, its stars as they land. */
export function Earned(ended: Ended) {
  const { view } = ended;
  if (!view.stars?.home) return <Team {...ended} />;
  return (
    <div class="sg-earned">
      <Team {...ended} />
      <Goals deal={view.deal} won={starsIn(view)} hinted={scoreOf(ended).hinted} />
    </div>
  );
}
