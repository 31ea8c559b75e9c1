/** What this device's owner has chosen to hear. */
import { computed, type Signal, signal } from "@preact/signals";
import { remembered } from "../preferences";
import { BY_ITSELF } from "./duty";

export type Switch = Signal<"on" | "off">;

export const MOST_VOLUME = 10;
const USUAL_VOLUME = 7;

export const duty = signal(BY_ITSELF);

/** The mute. It stops the buzz too. */
export const sound: Switch = remembered("sound", "on");
const chosenVolume = remembered<string>("volume", String(USUAL_VOLUME));

/** From 0, which is muted, to `MOST_VOLUME`. */
export const volume = computed(() => {
  const chosen = Number(chosenVolume.value);
  return sound.value === "off" ? 0 : chosen >= 1 && chosen <= MOST_VOLUME ? chosen : USUAL_VOLUME;
});

export function setVolume(to: number): void {
  if (to > 0) chosenVolume.value = String(Math.min(to, MOST_VOLUME));
  sound.value = to > 0 ? "on" : "off";
}

// One browser may be the TV tonight and a player tomorrow, and what is right for the one is wrong for the other.
const music: Switch = remembered("music", "on");
const musicInCompany: Switch = remembered("music-in-company", "off");
const voiceOnTv: Switch = remembered("voice-on-tv", "on");
const voice: Switch = remembered("voice", "off");

export const musicSwitch = (given = duty.value) => (given.music ? music : musicInCompany);
export const voiceSwitch = () => (duty.value.tv ? voiceOnTv : voice);
/** For someone who can't hear the device that plays the room's effects. */
export const everyEffect: Switch = remembered("every-effect", "off");
