import { clearThroatOnTap } from "./announcer";
import { wakeOnTaps } from "./output";
import { lookForVoices } from "./voice";

/** Gets the page ready to make sound, as soon as the browser will let it. */
export function allowSound(): void {
  wakeOnTaps();
  lookForVoices();
  clearThroatOnTap();
}
