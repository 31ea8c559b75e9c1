import type { ComponentChildren } from "preact";
import type { Slide } from "../../shell/games";
import { Mugshot } from "./art/Mugshot";
import { Sign } from "./art/Sign";
import { teach } from "./teach.en";
import type { Types } from "./types.gen";
import { w } from "./words.en";

const INVESTIGATOR = { name: "Investigator" };
const SUSPECT = { name: "Suspect" };

function Picture({ children }: { children: ComponentChildren }) {
  return <div class="ic ic-slide">{children}</div>;
}

function Card({ lines: [label, text], robot }: { lines: readonly [string, string]; robot: boolean }) {
  return (
    <div class="ic-card">
      <p class="ic-label">
        <Sign robot={robot} /> {label}
      </p>
      <p class="ic-typed">{text}</p>
    </div>
  );
}

const { slides: words } = teach;

export const slides: Slide<Types>[] = [
  {
    ...words.interview,
    Picture: () => (
      <Picture>
        <Mugshot of={INVESTIGATOR} mood="thinking" official />
        <Mugshot of={SUSPECT} />
      </Picture>
    ),
  },
  ...(["human", "patient", "penalty", "violent"] as const).map((name) => ({
    ...words[name],
    Picture: () => (
      <Picture>
        <Mugshot of={SUSPECT} />
        <Card lines={words[name].card} robot={name !== "human"} />
      </Picture>
    ),
  })),
  {
    ...words.stamps,
    Picture: () => (
      <Picture>
        <p class="ic-big-stamp human">{w.stamps.human}</p>
        <p class="ic-big-stamp">{w.stamps.robot}</p>
      </Picture>
    ),
  },
];
