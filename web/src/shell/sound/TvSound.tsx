import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listenUntil } from "../listen";
import { openSheets } from "../route";
import { arrowOf } from "../tv/useArrows";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { output, wake } from "./output";
import { SoundControls, turnVolumeTo } from "./SoundControls";
import { volume } from "./settings";
import { words } from "./words.en";

/** Whoever opened the controls may have put the remote down and gone back to their phone. */
const IDLE_MS = 20_000;

/** Shows the speaker in the TV's corner. It asks for the tap that a browser needs, and then opens the controls. */
export function TvSound() {
  const [open, setOpen] = useState(false);
  const asking = !!window.AudioContext && volume.value > 0 && !output.value;
  // The sound starts between the press and the click, and the press that starts it should do nothing else.
  const wasAsking = useRef(false);
  useLayoutEffect(() => {
    wake(); // A browser that was led here by a tap needs no other.
    const listening = new AbortController();
    const note = () => {
      wasAsking.current = volume.peek() > 0 && !output.peek();
    };
    listenUntil(listening.signal, window, ["pointerdown", "keydown"], note, { capture: true });
    listenUntil(listening.signal, window, ["keydown"], (event) => {
      if (event.key !== "Enter" || event.target !== document.body || openSheets.peek().length) return;
      event.preventDefault();
      setOpen(!wasAsking.current);
    });
    return () => listening.abort();
  }, []);
  return (
    <div class={`tv-sound ${asking ? "asking" : ""}`}>
      <button type="button" aria-label={asking ? undefined : words.sound} onClick={() => setOpen(!wasAsking.current)}>
        {asking && <span>{words.askForTap}</span>}
        <Icon name={asking || !volume.value ? "muted" : "speaker"} />
      </button>
      {open && <Controls onClose={() => setOpen(false)} />}
    </div>
  );
}

/** A remote's up and down pick a control, and its left and right set the volume from any of them. */
function Controls({ onClose }: { onClose(): void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const controls = () => [...(box.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    let timer = setTimeout(onClose, IDLE_MS);
    const listening = new AbortController();
    listenUntil(listening.signal, window, ["keydown", "pointerdown"], () => {
      clearTimeout(timer);
      timer = setTimeout(onClose, IDLE_MS);
    });
    listenUntil(listening.signal, window, ["keydown"], (event) => {
      const { across, down } = arrowOf(event);
      const all = controls();
      if (across) turnVolumeTo(volume.peek() + across);
      else if (down)
        all[(all.indexOf(document.activeElement as HTMLElement) + down + all.length) % all.length]?.focus();
      else return;
      event.preventDefault();
    });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return (
    <div ref={box}>
      <Sheet title={words.sound} onClose={onClose}>
        <SoundControls />
      </Sheet>
    </div>
  );
}
