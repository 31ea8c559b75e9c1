import { w } from "../words.en";
import { atStake, CASES } from "./record";
import { cw } from "./words.en";

/** Returns the warning before an early ROBOT stamp. The Mark of Shame costs nothing in a case or a guided game. */
export function stampWarning(preset: string | null): string {
  if (CASES.some(({ id }) => id === preset)) return cw.sure(atStake());
  return preset ? w.stamps.sureAlone : w.stamps.sure;
}
