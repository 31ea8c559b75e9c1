import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerView } from "../../types.gen";
import { t } from "../../words.en";
import { CardGrid } from "../CardGrid";
import { Dancer, Face } from "./Dancer";
import { placesFor } from "./places";
import { EmptySpot, Roof } from "./scenery";
import { useActs } from "./useActs";

/** With more people than this, there is room only for heads. */
const MOST_STANDING = 40;

/** Shows everyone's robot, in the order of the seats. */
export function DanceFloor({ players, host }: { players: PlayerView[]; host: string | null }) {
  const [element, floor] = useSizeInRem();
  const acts = useActs(players);
  const standing = players.length <= MOST_STANDING;
  const { size, width, rows, spots } = placesFor(players.length, floor);
  const about = (player: PlayerView) => ({ player, act: acts[player.id], isHost: player.id === host });
  const backRow = standing ? (spots[0]?.y ?? floor.height) : 0;
  return (
    <div class="dance-floor" ref={element}>
      <Roof top={Math.max(0, backRow - (rows === 1 ? 7 : 4))} />
      {!players.length && <EmptySpot>{t.table.firstRuns}</EmptySpot>}
      {standing ? (
        <ul class={rows === 1 ? "one-row" : ""} style={{ "--size": `${size}rem`, "--width": `${width}rem` }}>
          {players.map((player, place) => {
            const spot = spots[place];
            return spot && floor.width > 0 && <Dancer key={player.id} {...about(player)} {...spot} />;
          })}
        </ul>
      ) : (
        <CardGrid card={{ width: 7.4, height: 1.55 }}>
          {players.map((player) => (
            <Face key={player.id} {...about(player)} />
          ))}
        </CardGrid>
      )}
    </div>
  );
}

function useSizeInRem() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const floor = element.current;
    if (!floor) return;
    const watcher = new ResizeObserver(() => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize({ width: floor.clientWidth / rem, height: floor.clientHeight / rem });
    });
    watcher.observe(floor);
    return () => watcher.disconnect();
  }, []);
  return [element, size] as const;
}
