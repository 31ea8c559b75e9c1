import type { ComponentChildren } from "preact";
import { type Mood, Robot } from "../../../shell/robots/Robot";
import { nameOf, personOf } from "../lookup";
import type { Scene } from "../types";
import { w } from "../words.en";

interface FigureProps {
  seat: number;
  mood?: Mood | undefined;
  children?: ComponentChildren;
}

/** Shows a seat's whole robot, with three dots over it while the game waits for it. */
export function Figure({ seat, mood, children, ...scene }: Scene & FigureProps) {
  const broken = scene.view.people[seat]?.malfunctioned;
  const awaited = scene.toAct.includes(seat);
  return (
    <div class={`ic-figure ${broken ? "broken" : ""}`}>
      <Robot of={personOf(scene, seat)} mood={broken ? "shocked" : (mood ?? (awaited ? "thinking" : "calm"))} />
      {awaited && !broken && (
        <span class="ic-dots">
          <i />
          <i />
          <i />
        </span>
      )}
      {broken && <span class="ic-tag bad">{w.malfunctioned}</span>}
      {children}
    </div>
  );
}

export function Name({ seat, ...scene }: Pick<Scene, "seats"> & { seat: number }) {
  return <bdi class="ic-name">{nameOf(scene, seat)}</bdi>;
}
