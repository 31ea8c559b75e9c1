import { useEffect } from "preact/hooks";
import { cardOf } from "../games";
import type { InRoom } from "../room";
import { announce } from "../sound/announcer";
import { play } from "../sound/play";
import { sounds } from "../sound/sounds";
import { pageSeconds } from "./moments";
import { useWakeUp } from "./useWakeUp";

const SECONDS = 3.2;

/** Shows a game's title and goal as it starts. It fills the TV, is a ribbon on a phone, and taps go through it. */
export function Opening({ link, frame: { room }, game }: InRoom) {
  const { opened } = link.moments.value;
  const left = opened === undefined ? 0 : opened + SECONDS - pageSeconds();
  const card = cardOf(room.game);
  const due = left > 0 && room.phase === "playing";
  const opening = due ? game.opening?.(room.options, link.reference.value, room) : undefined;
  const [title, goal] = [opening?.title ?? card?.title, opening?.goal ?? card?.pitch];
  const slim = opening?.titleOnly && !link.isTv;
  useWakeUp(due ? left : undefined);
  useEffect(() => {
    if (!due) return;
    play(opening?.sound ?? sounds.title);
    announce(`${title}. ${goal}`);
  }, [opened]);
  return (
    <div class="opening" role="status">
      {due && (
        <div key={opened} class={slim ? "slim" : ""} style={{ "--seconds": `${SECONDS}s` }}>
          {link.isTv && <div class="cover">{card && <card.Cover />}</div>}
          <strong>{title}</strong>
          {!slim && <p>{goal}</p>}
        </div>
      )}
    </div>
  );
}
