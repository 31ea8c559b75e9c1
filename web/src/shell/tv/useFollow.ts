import { useLayoutEffect, useRef } from "preact/hooks";
import type { InRoom } from "../room";
import { pageSeconds } from "../show/moments";
import { findingOut } from "../show/useEnding";
import { useWakeUp } from "../show/useWakeUp";
import { hasTables } from "../tables/grouping";
import { tourStop } from "./tour";

/**
 * Keeps the TV on the table that it should show, and returns the function by which someone picks one, while they may.
 * The latest choice, made here or by the host, lasts for the round.
 */
export function useFollow({ link, frame }: InRoom): ((table: number | null) => void) | undefined {
  const { room, following } = frame;
  const { round, on_tv = null, deal_hidden } = room.grouping ?? {};
  const steeredIn = useRef<number | undefined>(undefined);
  const allowed = room.phase !== "lobby" && hasTables(room) && !deal_hidden;
  const touring = allowed && on_tv === null && steeredIn.current !== round;
  const moments = link.moments.value;
  const now = pageSeconds();
  const stop = touring ? tourStop(room, following, findingOut(moments, now), now - (moments.opened ?? 0)) : on_tv;
  const turnTo = (table: number | null) => link.attemptOnce({ type: "follow", table });
  useWakeUp(touring && (stop !== null || following !== null) ? 1 : undefined);
  useLayoutEffect(() => {
    if (touring && stop !== following) turnTo(stop);
  }, [touring, stop, following]);
  // Once a TV has asked for a table, the server no longer turns it to the host's choice.
  useLayoutEffect(() => {
    if (allowed && on_tv !== following) link.send({ type: "follow", table: on_tv });
  }, [on_tv]);
  function follow(table: number | null) {
    steeredIn.current = round;
    link.send({ type: "follow", table });
  }
  return allowed ? follow : undefined;
}
