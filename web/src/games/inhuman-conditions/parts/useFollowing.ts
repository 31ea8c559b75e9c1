import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const NEARLY = 80;

/**
 * Keeps the end of a list in sight as it grows and as the keyboard comes and goes. Someone who has scrolled back to
 * reread is left there, until `spoke` changes.
 */
export function useFollowing(list: RefObject<HTMLElement | null>, wanted: boolean, spoke: number | undefined): void {
  const following = useRef(true);
  useEffect(() => {
    const scroller = list.current?.closest(".scroller");
    if (!wanted || !scroller || !list.current) return;
    following.current ||= spoke !== undefined;
    let top = scroller.scrollTop;
    const scrolled = () => {
      const atTheEnd = scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - NEARLY;
      if (atTheEnd || scroller.scrollTop < top) following.current = atTheEnd;
      top = scroller.scrollTop;
    };
    const watcher = new ResizeObserver(() => following.current && scroller.scrollTo(0, scroller.scrollHeight));
    watcher.observe(scroller);
    watcher.observe(list.current);
    scroller.addEventListener("scroll", scrolled);
    return () => {
      watcher.disconnect();
      scroller.removeEventListener("scroll", scrolled);
    };
  }, [wanted, spoke]);
}
