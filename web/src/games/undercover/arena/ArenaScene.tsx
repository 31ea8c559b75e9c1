import { useMemo, useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { Check } from "../../../shell/ui/Check";
import { pathsIn, unmasked } from "../after/unmasked";
import { w } from "../after/words.en";
import { Stage, useViewport } from "../canvas/Stage";
import type { Arena, Scene } from "../types";
import { Announcer } from "./Announcer";

/** Shows the arena to look at: at the end, and in a replay. */
export function ArenaScene(props: Scene<Arena>) {
  const { view, seats, now } = props;
  const film = props.film as Arena[] | undefined;
  const viewport = useViewport(view, true);
  const [secrets, setSecrets] = useState(true);
  const [robotsToo, setRobotsToo] = useState(false);
  const reveal = lastOf(film)?.reveal ?? view.reveal;
  const paths = useMemo(() => (film && reveal ? pathsIn(film, reveal) : []), [film]);
  const overlay = reveal && secrets ? unmasked(reveal, seats, view.tick, paths, robotsToo) : {};
  return (
    <div class="uc-scene">
      <Stage viewport={viewport} view={view} now={now} overlay={overlay} onTap={film && (() => {})}>
        <Announcer {...props} />
      </Stage>
      {film && (
        <>
          <p class="uc-legend">
            <span class="path">{w.legend.path}</span>
            <span class="broke">{w.legend.broke}</span>
            {!view.board.track && <span class="tap">{w.legend.tap(view.board.options)}</span>}
          </p>
          <Check checked={secrets} onChange={() => setSecrets(!secrets)}>
            {w.legend.secrets}
          </Check>
          <Check checked={robotsToo} onChange={secrets ? () => setRobotsToo(!robotsToo) : undefined}>
            {w.legend.robots}
          </Check>
        </>
      )}
    </div>
  );
}
