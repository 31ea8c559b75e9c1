import { signal } from "@preact/signals";
import type { ComponentProps, ComponentType } from "preact";
import { useChunk } from "../link/useLoaded";

/** Returns stand-ins for components whose code loads only once one of them is drawn, and a hook that loads it sooner. */
// biome-ignore lint/suspicious/noExplicitAny: each stand-in takes the props of its own component
export function lazyParts<Parts extends Record<string, ComponentType<any>>>(key: string, load: () => Promise<Parts>) {
  const loaded = signal<Parts | undefined>(undefined);

  function useCode(wanted: boolean): void {
    useChunk(wanted && !loaded.value ? key : undefined, async () => {
      loaded.value = await load();
    });
  }

  function part<Name extends keyof Parts>(name: Name) {
    return (props: ComponentProps<Parts[Name]>) => {
      useCode(true);
      const Part = loaded.value?.[name] as ComponentType<object> | undefined;
      return Part ? <Part {...(props as object)} /> : null;
    };
  }
  return { part, useCode };
}
