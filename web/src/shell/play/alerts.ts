import { useEffect } from "preact/hooks";
import { listenUntil } from "../listen";
import { sound } from "../preferences";
import { toastOverSheet } from "../ui/Toasts";
import { t } from "../words.en";

let audio: AudioContext | undefined;

// A browser lets a page make sound only after a touch, and some forget again when the phone is locked.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    audio ??= window.AudioContext && new AudioContext();
    audio?.resume().catch(() => {});
  });
}

/** Plays notes one after another, given in hertz. */
export function chime(notes: number[]): void {
  if (sound.peek() === "off" || !audio) return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** Plays a chime, and makes the phone buzz. */
export function ring(notes: number[]): void {
  if (sound.peek() === "off" || !audio) return;
  chime(notes);
  navigator.vibrate?.([60, 50, 60]);
}

export function useTurnAlert(myTurn: boolean): void {
  useEffect(() => {
    if (!myTurn) return;
    toastOverSheet(t.play.yourTurn);
    ring([660, 880]);
  }, [myTurn]);
}

/**
 * Keeps the screen on where the browser allows it, which is not on plain HTTP. A phone that sleeps anyway reconnects
 * when it wakes.
 */
export function useStayAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function request() {
      if (document.hidden || lock) return;
      const forget = () => {
        lock = undefined;
        return null;
      };
      lock = navigator.wakeLock?.request("screen").then((held) => {
        held.addEventListener("release", forget);
        return held;
      }, forget);
    }
    request();
    // A hidden page loses its lock, and Safari grants one only just after a tap or a key.
    const listening = new AbortController();
    const events = ["visibilitychange", "pointerup", "click", "keydown"];
    listenUntil(listening.signal, document, events, request, { capture: true });
    return () => {
      listening.abort();
      lock?.then((held) => held?.release());
    };
  }, []);
}
