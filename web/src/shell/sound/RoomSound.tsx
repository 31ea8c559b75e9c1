import { useLayoutEffect } from "preact/hooks";
import { useLoaded } from "../link/useLoaded";
import type { InRoom } from "../room";
import { BY_ITSELF, dutyOf } from "./duty";
import { output } from "./output";
import { useFeedSounds, useRefusalSound, useTimerSounds } from "./roomEffects";
import { duty, musicSwitch, volume } from "./settings";
import { hush } from "./voice";

/** Plays a room's music, and the effects of what happens outside its game. It draws nothing. */
export function RoomSound(props: InRoom & { ending: boolean }) {
  const due = dutyOf(props.frame, props.link.isTv);
  useLayoutEffect(() => {
    duty.value = due;
  }, Object.values(due));
  useLayoutEffect(
    () => () => {
      duty.value = BY_ITSELF;
      hush();
    },
    [],
  );
  useFeedSounds(props);
  useTimerSounds(props);
  useRefusalSound(props);

  const heard = volume.value > 0 && musicSwitch(due).value === "on" ? output.value : undefined;
  // If the chunk can't be had, the game goes on without music.
  const { value: music } = useLoaded(heard && "music", () => import("./music/Player"));
  return heard && music ? <music.Player {...props} output={heard} /> : null;
}
