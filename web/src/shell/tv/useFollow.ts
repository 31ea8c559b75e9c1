import { useLayoutEffect, useRef } from "preact/hooks";
import type { InRoom } from "../room";
import { hasTables } from "../tables/grouping";

/**
 * Returns the function by which the TV picks a table for itself, while it may. The server then keeps it there for the
 * round, so the TV passes on each later choice of the host's.
 */
export function useFollow({ link, frame: { room } }: InRoom): ((table: number | null) => void) | undefined {
  const steeredIn = useRef<number | undefined>(undefined);
  const { round, on_tv = null, deal_hidden } = room.grouping ?? {};
  const allowed = room.phase !== "lobby" && hasTables(room) && !deal_hidden;
  function follow(table: number | null) {
    steeredIn.current = round;
    link.send({ type: "follow", table });
  }
  useLayoutEffect(() => {
    if (allowed && steeredIn.current === round) follow(on_tv);
  }, [on_tv]);
  return allowed ? follow : undefined;
}
