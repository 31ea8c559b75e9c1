/** Reads a screen aloud, to someone who can't yet read it, and only when they ask. */
import { useLayoutEffect } from "preact/hooks";
import { cardOf } from "../games";
import { type InRoom, isAlone } from "../room";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { toast } from "../ui/Toasts";
import { hasVoice, hush, speak, speaking } from "./voice";
import { words } from "./words.en";

/** The shell's own lines, which every device in the room could show. */
const NOTICES = ".banner > p, .pass-cover > h2, .pass-cover > h2 + p";
const BETWEEN_MATCHES = ".dock > p";
/** An ending and a result, which other tables must not overhear while they play the same deal. */
const RESULTS = ".reveal-words, .end [role=status]";

/** Returns the text of what matches a selector, a paragraph to a line. The page may have been translated. */
export function linesIn(within: Element | null, selector: string): string[] {
  const found = [...(within?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const shown = found.filter(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.closest("details:not([open]) > :not(summary)") &&
      !found.some((other) => other !== element && other.contains(element)),
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only this has the line breaks, and leaves out what is hidden
  return shown.flatMap(({ innerText }) => innerText.split("\n")).filter((line) => line.trim());
}

export function readAloud(lines: string[]): void {
  speak(lines, "reader", document.documentElement.lang);
}

export function stopReading(): void {
  if (speaking.peek() === "reader") hush();
}

/**
 * Returns what the screen tells the player to do. Of a game's screen that is only what the game has marked: `data-aloud`
 * where anyone may hear it, and `data-aloud="alone"` where it may hold a secret, to be read only to a lone player.
 */
function instructions({ frame: { room } }: InRoom): string[] {
  const marked = isAlone(room) ? "[data-aloud]" : "[data-aloud]:not([data-aloud=alone])";
  const after = room.grouping?.deal_hidden ? [BETWEEN_MATCHES] : [marked, RESULTS, BETWEEN_MATCHES];
  const selectors = [NOTICES, ...(room.phase === "playing" ? [marked] : after)];
  return linesIn(document.querySelector(".room > main"), selectors.join());
}

export function ReadScreen(inRoom: InRoom) {
  const { link, frame, game } = inRoom;
  const reading = speaking.value === "reader";
  function read() {
    const lines = instructions(inRoom);
    if (lines.length) return readAloud(lines);
    const goal =
      game.opening?.(frame.room.options, link.reference.value, frame.room).goal ?? cardOf(frame.room.game)?.pitch ?? "";
    toast(goal);
    speak([goal], "reader");
  }
  if (!hasVoice.value) return null;
  return (
    <span class="read-screen">
      <IconButton
        icon={reading ? "stop" : "talk"}
        label={reading ? words.stopReading : words.readAloud}
        onClick={reading ? hush : read}
      />
    </span>
  );
}

/** Shows the button for a sheet, whose reading stops when it closes. */
export function ReadButton({ reading, onClick }: { reading: boolean; onClick(): void }) {
  useLayoutEffect(() => stopReading, []);
  if (!hasVoice.value) return null;
  return (
    <Button icon={reading ? "stop" : "talk"} onClick={onClick}>
      {reading ? words.stopReading : words.readAloud}
    </Button>
  );
}
