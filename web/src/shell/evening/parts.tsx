/** The evening's screens. Their code loads only once a room needs it. */
import { signal } from "@preact/signals";
import type { ComponentProps, ComponentType } from "preact";
import { useChunk } from "../link/useLoaded";

type Chunk = typeof import("./index");
type Parts = Chunk["parts"];

const chunk = signal<Chunk | undefined>(undefined);

async function load(): Promise<void> {
  const loaded = await import("./index");
  await loaded.loadGameWords();
  chunk.value = loaded;
}

/** Loads the code ahead of the screen that needs it. */
export function useEveningCode(wanted: boolean): void {
  useChunk(wanted && !chunk.value ? "evening" : undefined, load);
}

function part<Name extends keyof Parts>(name: Name) {
  return (props: ComponentProps<Parts[Name]>) => {
    useEveningCode(true);
    const Part = chunk.value?.parts[name] as ComponentType<object> | undefined;
    return Part ? <Part {...(props as object)} /> : null;
  };
}

export const BetweenRounds = part("BetweenRounds");
export const EveningDock = part("EveningDock");
export const EveningMenu = part("EveningMenu");
export const EveningPanel = part("EveningPanel");
export const Finale = part("Finale");
export const LookBack = part("LookBack");
export const TvBetweenRounds = part("TvBetweenRounds");
export const TvPlan = part("TvPlan");
