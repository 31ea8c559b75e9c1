import { useState } from "preact/hooks";

const SHORT = 8;
/** A list is cut only if that hides more than this many, since the button that shows them takes room too. */
const WORTH_HIDING = 2;

/** Returns the start of a long list, with any later items that must be kept. `showAll` is absent once all are shown. */
export function useShortList<T>(items: T[], keep: (item: T) => boolean): { shown: T[]; showAll?: () => void } {
  const [whole, setWhole] = useState(false);
  if (whole || items.length <= SHORT + WORTH_HIDING) return { shown: items };
  return { shown: items.filter((item, place) => place < SHORT || keep(item)), showAll: () => setWhole(true) };
}
