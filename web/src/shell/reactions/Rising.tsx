/** Reactions on the TV. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type InRoom, playerOf } from "../room";
import type { ReactionFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { MOODS } from "./kinds";
import { useReactionLine } from "./line";
import { ReactionIcon } from "./ReactionIcon";
import { words } from "./words.en";

const PACE = { apartMs: 450, mostWaiting: 6 };
const MOST_SHOWN = 6;
const RISING_MS = PACE.apartMs * MOST_SHOWN;

let scene: ((frame: ReactionFrame) => void) | undefined;

/** Lets a scene that has everyone's robot in it take the reactions, for as long as it is shown. */
export function useReactionsInScene(take: (frame: ReactionFrame) => void): void {
  useLayoutEffect(() => {
    scene = take;
    return () => {
      scene = undefined;
    };
  });
}

/** Shows reactions rising along the two edges of the screen, one at a time, so that they never hide the game. */
export function RisingReactions({ link, frame: { room } }: InRoom) {
  const [shown, setShown] = useState<(ReactionFrame & { number: number })[]>([]);
  const count = useRef(0);
  const rise = useReactionLine(PACE, (frame) => {
    const rising = { ...frame, number: count.current++ };
    setShown((all) => [...all, rising]);
    setTimeout(() => setShown((all) => all.filter((each) => each !== rising)), RISING_MS);
  });
  useEffect(() => {
    link.onReaction = (frame) => (scene ?? rise)(frame);
    return () => {
      link.onReaction = undefined;
    };
  }, [link]);

  return (
    <div class="rising" style={{ "--seconds": `${RISING_MS / 1000}s` }}>
      {shown.map(({ number, player: id, reaction }) => {
        const player = playerOf(room, id);
        return (
          player && (
            <div
              key={number}
              class={`fades ${number % 2 ? "left" : "right"}`}
              style={{ "--place": Math.floor((number % MOST_SHOWN) / 2) }}
              role="img"
              aria-label={words.sent(player.name, words.names[reaction])}
            >
              <Avatar of={player} mood={MOODS[reaction]} />
              <ReactionIcon reaction={reaction} />
              <bdi>{player.name}</bdi>
            </div>
          )
        );
      })}
    </div>
  );
}
