import type { Scene } from "../types";
import { FlagArt } from "./art";
import { type Layout, same } from "./layout";
import { initialOf } from "./Pieces";
import type { Shown } from "./playback";

interface FlagsProps extends Pick<Scene, "view" | "seats"> {
  shown: Shown;
  layout: Layout;
  /** Whether to draw the flags that a piece stands on, or the others. */
  raised: boolean;
}

/** Draws the players' flags. One that a piece would hide is raised in a corner of its tile, over the piece. */
export function Flags({ view, seats, shown, layout, raised }: FlagsProps) {
  const covered = [...shown.players, ...shown.robots].map(({ at }) => at);
  const corner = `translate(${24 - layout.across / 2} ${33 - layout.down / 2}) scale(.66)`;
  return (
    <>
      {view.players.map(
        ({ origin }, seat) =>
          covered.some((at) => same(at, origin)) === raised && (
            <g
              key={seat}
              class={`seat-${seat} ${raised ? "sg-raised" : ""}`}
              transform={`${layout.at(origin)} ${raised ? corner : ""}`}
            >
              <FlagArt initial={seats.length > 1 ? initialOf(seats, seat) : ""} />
            </g>
          ),
      )}
    </>
  );
}
