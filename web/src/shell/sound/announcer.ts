import { duty, voiceSwitch, volume } from "./settings";
import { hasVoice, hush, speak, speaking } from "./voice";

/** A line waits this long for the one before it to end, or for the voices to load. */
const PATIENCE_MS = 1000;
const LOOK_EVERY_MS = 100;

let waiting: number | undefined;

function mayAnnounce(): boolean {
  const wanted = volume.peek() > 0 && voiceSwitch().peek() === "on";
  return wanted && !document.hidden && !duty.peek().overheard && speaking.peek() !== "reader";
}

/** Has the announcer read a title, a catch or a result. The same words must be on the screen, and be no secret. */
export function announce(line: string): void {
  clearTimeout(waiting);
  function attempt(patience: number) {
    if (!mayAnnounce()) return;
    if (patience <= 0 || (hasVoice.peek() && !speaking.peek())) speak([line], "announcer");
    else waiting = setTimeout(() => attempt(patience - LOOK_EVERY_MS), LOOK_EVERY_MS);
  }
  attempt(PATIENCE_MS);
}

/** Stops a line whose words have left the screen. */
export function dismissAnnouncer(): void {
  clearTimeout(waiting);
  if (speaking.peek() === "announcer") hush();
}

/** Safari lets a page speak by itself only once it has spoken during a tap. */
export function clearThroatOnTap(): void {
  function clearThroat() {
    if (!mayAnnounce() || !hasVoice.peek()) return;
    if (!speaking.peek()) speak([" "], "announcer");
    removeEventListener("click", clearThroat);
  }
  addEventListener("click", clearThroat);
}
