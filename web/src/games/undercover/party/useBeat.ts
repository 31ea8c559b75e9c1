import { useEffect } from "preact/hooks";
import { announce } from "../../../shell/sound/announcer";
import type { Effect } from "../../../shell/sound/effect";
import { play } from "../../../shell/sound/play";
import { volume } from "../../../shell/sound/settings";
import { useRise } from "../parts/useSounds";
import { sounds } from "../sounds";
import { isRace, lately } from "./lookup";
import { headline, newsOf } from "./news";
import { sounds as partySounds } from "./sounds";
import type { Happening, PartyScene } from "./types";

/** A ball lands, and a runner crosses the line, this long after the beat. field.css has the same times. */
const LANDS_MS = 450;
const BUZZ_MS = 35;

function soundOf({ kind, seat }: Happening, race: boolean): Effect {
  return {
    catch: partySounds.unmasked,
    miss: race ? sounds.sentBack : sounds.hitARobot,
    yes: sounds.yes,
    no: sounds.no,
    repair: partySounds.repaired,
    return: partySounds.back,
    finish: seat === null ? sounds.robotWon : sounds.finish,
  }[kind];
}

/** Makes the beat heard and felt. All of it follows from what everyone can see, and a choice makes no sound. */
export function useBeat(scene: PartyScene): void {
  const { view } = scene;
  const { phase, played, dash, pieces } = view;
  useRise(view.players.filter(({ ready }) => ready).length, () => play(sounds.ready));
  useRise(phase === "briefing" ? 0 : dash + 1, () => play(sounds.go));
  useRise(view.beat, () => {
    if (!played) return;
    play(phase === "playing" ? partySounds.beat : partySounds.lastBeat);
    if (view.me && volume.peek()) navigator.vibrate?.(BUZZ_MS);
    if (lately(view).some(({ kind }) => kind === "catch" || kind === "miss")) play(partySounds.ball);
  });
  useEffect(() => {
    if (!played || (scene.now?.() ?? 0) - view.began > 2 * LANDS_MS) return;
    const timer = setTimeout(() => {
      const news = newsOf(scene);
      for (const sound of new Set(news.map((event) => soundOf(event, isRace(view))))) play(sound);
      if (pieces.some(({ shaking }) => shaking !== null)) play(partySounds.handshake);
      const line = news.some(({ kind }) => kind === "catch" || kind === "finish") && headline(scene);
      if (line) announce(line);
    }, LANDS_MS);
    return () => clearTimeout(timer);
  }, [view.beat]);
}
