/** The music is a chunk of its own, since most phones never play any. This is the way into it. */
import { useEffect, useRef } from "preact/hooks";
import type { InRoom } from "../../room";
import type { Output } from "../output";
import { fanfares } from "../play";
import { speaking } from "../voice";
import { Band } from "./Band";
import { cueFor } from "./cue";

/** Tension can rise with the clock alone, while no frame arrives. */
const EVERY_MS = 500;
const DUCKED = 0.3;

/** Plays the room's music for as long as it is rendered. */
export function Player({ output, ending, ...inRoom }: InRoom & { output: Output; ending: boolean }) {
  const band = useRef<Band | undefined>(undefined);
  const ducked = ending || speaking.value !== null || fanfares.value > 0;
  const follow = useRef(() => {});
  follow.current = () => {
    const cue = document.hidden ? undefined : cueFor(inRoom, ending, band.current?.tune);
    if (cue?.tune !== band.current?.tune) {
      band.current?.stop();
      band.current = cue && new Band(cue.tune, output, cue.tension);
    }
    if (cue) band.current?.follow(cue.tension, ducked ? DUCKED : 1);
  };
  const { phase, paused } = inRoom.frame.room;
  useEffect(() => follow.current(), [phase, paused, ending, ducked]);
  useEffect(() => {
    const timer = setInterval(() => follow.current(), EVERY_MS);
    return () => {
      clearInterval(timer);
      band.current?.stop();
    };
  }, []);
  return null;
}
