import { createRoom, joinRoom } from "../link/api";
import { RoomLink } from "../link/RoomLink";
import { recall, remember } from "../preferences";
import { go } from "../route";
import { t } from "../words.en";

export function hasLearned(game: string): boolean {
  return recall(`learned:${game}`) !== null;
}

export function markLearned(game: string): void {
  remember(`learned:${game}`, "yes");
}

/** One tap to a game against bots: the lesson for a newcomer, and after that the easiest settings. */
export async function playNow(game: string, preset = hasLearned(game) ? "easy" : "lesson"): Promise<void> {
  const code = await createRoom(game);
  const link = new RoomLink(code, await joinRoom(code, recall("name") ?? t.home.guestName));
  await link.send({ type: "start", preset });
  link.close();
  go(`r/${code}`);
}
