import type { EveningView, RoomView } from "../types.gen";

/** Returns the room's evening, from when it is planned until the host ends it. */
export function eveningOf({ evening }: RoomView): EveningView | undefined {
  return evening && !evening.ended ? evening : undefined;
}
