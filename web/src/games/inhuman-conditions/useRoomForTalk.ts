import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { screenHeight } from "../../shell/screenHeight";

/** What gives way to the conversation, in order. Each is a word of the room's `data-tight`, which talk.css reads. */
const SAVINGS = ["compact", "hints", "pads", "type", "coach"];
/** A screen lower than this is compact from the start, so that its look doesn't change with the first long answer. */
const ROOMY = 672;

/** Returns the height of the last two lines, or of the last and the pinned question that it answers. */
function lastExchange(scroller: HTMLElement): number {
  const lines = [...scroller.querySelectorAll<HTMLElement>(".ic-transcript > *")].slice(-2);
  const pinned = scroller.querySelector<HTMLElement>(".ic-pinned");
  const [first, last] = [lines[pinned ? lines.length - 1 : 0], lines[lines.length - 1]];
  if (!first || !last) return 0;
  const below = Number.parseFloat(getComputedStyle(scroller).paddingBottom);
  return last.offsetTop + last.offsetHeight - first.offsetTop + (pinned?.offsetHeight ?? 0) + below;
}

/** Takes as much from the rest of the screen as the last exchange needs. */
export function useRoomForTalk(scroller: RefObject<HTMLElement | null>, wanted: boolean, keyboard: boolean): void {
  const fit = useRef(() => {});
  const fewest = keyboard ? SAVINGS.indexOf("pads") + 1 : Number(screenHeight.value < ROOMY);
  fit.current = () => {
    const desk = scroller.current;
    const room = desk?.closest<HTMLElement>(".room");
    if (!desk || !room) return;
    if (!wanted) return room.removeAttribute("data-tight");
    const top = desk.scrollTop;
    const atTheEnd = top + desk.clientHeight >= desk.scrollHeight - 1;
    for (let taken = fewest; taken <= SAVINGS.length; taken++) {
      room.dataset.tight = [...SAVINGS.slice(0, taken), ...(keyboard ? ["keyboard"] : [])].join(" ");
      if (lastExchange(desk) <= desk.clientHeight) break;
    }
    desk.scrollTop = atTheEnd && top ? desk.scrollHeight : top;
  };
  useLayoutEffect(() => fit.current());
  useLayoutEffect(() => {
    const room = scroller.current?.closest(".room");
    let frame = 0;
    const watcher = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => fit.current());
    });
    for (const each of [scroller.current, scroller.current?.firstElementChild]) if (each) watcher.observe(each);
    return () => {
      watcher.disconnect();
      cancelAnimationFrame(frame);
      room?.removeAttribute("data-tight");
    };
  }, []);
}
