/** Which device plays what, so that a room full of phones isn't a din. It goes by public facts alone. */
import type { StateFrame } from "../types.gen";

export interface Duty {
  tv: boolean;
  music: boolean;
  /** Who plays the effects of what everyone can see. */
  effects: "here" | "tv" | "neighbour";
  /** Whether other tables are still playing this one's deal, and must not overhear how it came out. */
  overheard: boolean;
}

export const BY_ITSELF: Duty = { tv: false, music: true, effects: "here", overheard: false };

/** With more phones than this, one plays for each table. */
const CROWD = 8;

export function dutyOf({ room, you, table }: StateFrame, tv: boolean): Duty {
  if (tv) return { ...BY_ITSELF, tv };
  const phones = room.players.filter(({ id, device }) => id === device);
  const own = room.tables.length > 1 && room.phase !== "lobby" && table !== null ? room.tables[table] : undefined;
  const speaker = phones.find(({ id, connected }) => connected && (!own || own.players.includes(id)));
  const amongPhones = phones.length <= CROWD || speaker?.id === you ? "here" : "neighbour";
  return {
    tv,
    music: !room.tv && phones.length === 1 && phones[0]?.id === you,
    // One TV can't play for several tables.
    effects: room.tv && !own ? "tv" : amongPhones,
    overheard: !!room.grouping?.deal_hidden,
  };
}
