import { useEffect, useRef } from "preact/hooks";
import { lastOf } from "../../shell/lists";
import { announce } from "../../shell/sound/announcer";
import { linesOf } from "./Details";
import type { Event, Scene } from "./types";

function isNews(event: Event): boolean {
  if (event.type === "looked") return event.seen;
  return event.type === "attacked" || event.type === "died" || event.type === "took_warhead";
}

/** Has the announcer read each line that matters, as the log shows it. */
export function useAnnouncing(props: Scene, told: number): void {
  const heard = useRef(told);
  useEffect(() => {
    const line = lastOf(linesOf(props, told));
    if (line && line.number > heard.current && isNews(line.event)) announce(line.text);
    heard.current = told;
  }, [told]);
}
