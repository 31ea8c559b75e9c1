import { signal } from "@preact/signals";
import { recall, remember } from "../preferences";
import { isHost } from "../room";
import type { PlayerView, StateFrame } from "../types.gen";

const KEY = "hideRealNames";

/** The room whose real names this browser keeps off its screen. Its tabs share it. */
const hiddenIn = signal(recall(KEY));
addEventListener("storage", () => {
  hiddenIn.value = recall(KEY);
});

export function showRealNames(code: string, shown: boolean): void {
  hiddenIn.value = shown ? null : code;
  remember(KEY, hiddenIn.value);
}

/** A browser that opens the TV may be on the projector, so the host's page in it hides real names until asked. */
export function markAsTv(code: string | undefined): void {
  if (code) showRealNames(code, false);
}

export function showsRealNames({ room }: StateFrame): boolean {
  return hiddenIn.value !== room.code;
}

export function realNameOf(frame: StateFrame, player: string): string | undefined {
  return showsRealNames(frame) ? frame.room.classroom?.real_names[player] : undefined;
}

export function withRealName(frame: StateFrame, { id, name }: PlayerView): string {
  const real = realNameOf(frame, id);
  return real ? `${name} (${real})` : name;
}

/** Returns whether this is the room's own host, and not someone who stands in for them. */
export function isOwnHost(frame: StateFrame): boolean {
  return isHost(frame) && !frame.room.stand_in;
}
