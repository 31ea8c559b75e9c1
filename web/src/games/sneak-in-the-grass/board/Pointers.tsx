import type { ComponentChild, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene, Spot } from "../types";
import { w } from "../words.en";
import { FlagArt, HeadArt, MowerArt, WarheadArt } from "./art";
import type { Layout } from "./layout";
import type { Shown } from "./playback";

/** A pointer's width in pixels, with the room that its tip needs. */
const SIZE = 48;

interface PointersProps extends Pick<Scene, "view" | "seats"> {
  shown: Shown;
  layout: Layout;
  /** The element that scrolls, and its size. */
  frame: RefObject<HTMLElement | null>;
  box: { width: number; height: number };
  follow: Spot | undefined;
}

/** Returns what is worth pointing to: the goals, the players, and the mowers that hunt. */
function landmarks({ view, seats, shown }: PointersProps): { name: string; at: Spot; art: ComponentChild }[] {
  const seat = shown.carrier ?? view.seat ?? view.turn;
  const flag = (
    <g class={`seat-${seat}`}>
      <FlagArt />
    </g>
  );
  const mower = (
    <g class="sg-mower hunting" transform="rotate(180)">
      <MowerArt />
    </g>
  );
  return [
    ...(shown.carrier === null ? [{ name: w.theWarhead, at: shown.warhead, art: <WarheadArt /> }] : []),
    ...shown.robots.flatMap(({ active, hunting, at }, index) =>
      active && hunting !== null ? [{ name: w.mower(index), at, art: mower }] : [],
    ),
    ...seats.flatMap((someone, place) => {
      const player = shown.players[place];
      return player?.alive ? [{ name: someone.name, at: player.at, art: <HeadArt of={someone} /> }] : [];
    }),
    { name: w.theFlag, at: view.players[seat]?.origin ?? [], art: flag },
  ];
}

/** Keeps a tile of a large board in view, and points from the edges to what is beyond them. A touch goes there. */
export function Pointers(props: PointersProps) {
  const { layout, frame, box, follow } = props;
  const [[left, top], setScroll] = useState<[number, number]>([0, 0]);
  function pixelsOf(spot: Spot): [number, number] {
    const [x, y] = layout.centre(spot);
    const { scrollWidth = 0, scrollHeight = 0 } = frame.current ?? {};
    return [(x / layout.width) * scrollWidth - box.width / 2, (y / layout.height) * scrollHeight - box.height / 2];
  }
  const show = (spot: Spot) => frame.current?.scrollTo(...pixelsOf(spot));
  useEffect(() => {
    const element = frame.current;
    const measure = () => setScroll([element?.scrollLeft ?? 0, element?.scrollTop ?? 0]);
    element?.addEventListener("scroll", measure);
    measure();
    return () => element?.removeEventListener("scroll", measure);
  }, [box]);
  useEffect(() => follow && show(follow), [String(follow), box]);

  const [reachX, reachY] = [(box.width - SIZE) / 2, (box.height - SIZE) / 2];
  const taken: [number, number][] = [];
  return (
    <>
      {landmarks(props).map(({ name, at, art }) => {
        const [x, y] = pixelsOf(at);
        const [right, below] = [x - left, y - top];
        if (Math.abs(right) < box.width / 2 && Math.abs(below) < box.height / 2) return null;
        const share = Math.min(reachX / Math.abs(right), reachY / Math.abs(below));
        const place: [number, number] = [right * share, below * share];
        // One that would cover another slides along its edge, towards the middle of it.
        const along = reachX / Math.abs(right) < reachY / Math.abs(below) ? 1 : 0;
        const slide = place[along] > 0 ? -4 : 4;
        while (taken.some(([a, b]) => Math.hypot(a - place[0], b - place[1]) < SIZE)) place[along] += slide;
        taken.push(place);
        return (
          <button
            key={name}
            type="button"
            class="sg-pointer"
            style={{ transform: `translate(${place[0]}px, ${place[1]}px)` }}
            aria-label={w.scrollTo(name)}
            onClick={() => show(at)}
          >
            <svg viewBox="-70 -70 140 140" aria-hidden="true">
              <path
                class="pin"
                transform={`rotate(${(Math.atan2(below, right) * 180) / Math.PI})`}
                d="M76 0L38 34a51 51 0 1 1 0-68z"
              />
              <g transform="scale(.85)">{art}</g>
            </svg>
          </button>
        );
      })}
    </>
  );
}
