import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type InRoom, isAlone, isHost } from "../room";
import { announce } from "../sound/announcer";
import { play } from "../sound/play";
import { Button } from "../ui/Button";
import { settle } from "../ui/settle";
import { useSize } from "../ui/useSize";
import type { Playing } from "./beats";
import { words } from "./words.en";

/** The game may end under a finger, and a tap that was meant for it must not skip the ending. */
const SETTLE_MS = 400;
/** A screen reader reads what changes in a live region, and not what the region came with. */
const LISTENING_MS = 100;
const WIDE = { width: 34, height: 14 };
const TALL = { width: 18, height: 22 };

/** Returns a ref for the picture's box, its shape, and the em at which that shape fits it. */
function useBox() {
  const [box, size] = useSize();
  const emFor = ({ width, height }: typeof WIDE) => Math.min(size.width / width, size.height / height);
  return { box, tall: emFor(TALL) > emFor(WIDE), em: Math.max(emFor(TALL), emFor(WIDE)) };
}

/** Shows one beat of an ending, on a phone or on the TV. */
export function Reveal({ link, frame, playing: { beat, number } }: InRoom & { playing: Playing }) {
  const { box, tall, em } = useBox();
  const alone = isAlone(frame.room);
  const skip = () => link.send({ type: "skip_reveal" });
  const [listening, setListening] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setListening(true), LISTENING_MS);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => settle(SETTLE_MS), []);
  useEffect(() => {
    if (beat.sound) play(beat.sound);
    announce(beat.says);
  }, [number, beat.says]);
  return (
    <section class="reveal" aria-label={words.ending} data-game={frame.room.game}>
      <div class={`reveal-box ${tall ? "tall" : "wide"}`} ref={box}>
        <div aria-hidden="true" style={{ fontSize: `${em}px`, "--beat": `${beat.seconds}s` }}>
          {/* Drawn before the box is measured, its parts would slide in from where an em of nothing puts them. */}
          {em > 0 && beat.picture}
        </div>
      </div>
      <div class="reveal-words" role="status">
        {listening && <p key={beat.says}>{beat.says}</p>}
      </div>
      {isHost(frame) && (
        <div class={`reveal-skip ${alone ? "anywhere" : ""}`}>
          <Button kind="quiet" onClick={skip}>
            {words.skip}
          </Button>
        </div>
      )}
    </section>
  );
}
