import type { ComponentChildren } from "preact";
import type { Slide } from "../../shell/games";
import { type Look, Mugshot } from "./art/Mugshot";
import { teach } from "./teach.en";
import type { Types } from "./types.gen";
import { w } from "./words.en";

function Picture({ looks, children }: { looks: Look[]; children?: ComponentChildren }) {
  return (
    <div class="ic ic-slide">
      {looks.map((look) => (
        <Mugshot key={look} look={look} />
      ))}
      {children}
    </div>
  );
}

function Card({ lines: [label, text] }: { lines: readonly [string, string] }) {
  return (
    <div class="ic-card">
      <p class="ic-label">{label}</p>
      <p class="ic-typed">{text}</p>
    </div>
  );
}

const { slides: words } = teach;
const LOOKS = { human: "human", patient: "robot", penalty: "unknown", violent: "robot" } as const;

export const slides: Slide<Types>[] = [
  { ...words.interview, Picture: () => <Picture looks={["officer", "unknown"]} /> },
  ...(["human", "patient", "penalty", "violent"] as const).map((name) => ({
    ...words[name],
    Picture: () => (
      <Picture looks={[LOOKS[name]]}>
        <Card lines={words[name].card} />
      </Picture>
    ),
  })),
  {
    ...words.stamps,
    Picture: () => (
      <Picture looks={[]}>
        <p class="ic-big-stamp human">{w.stamps.human}</p>
        <p class="ic-big-stamp robot">{w.stamps.robot}</p>
      </Picture>
    ),
  },
];
