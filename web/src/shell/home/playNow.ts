import { createRoom, joinRoom } from "../link/api";
import { keepUnanswered, withId } from "../link/outbox";
import { recall, remember } from "../preferences";
import { go } from "../route";
import { t } from "../words.en";

export function hasLearned(game: string): boolean {
  return recall(`learned:${game}`) !== null;
}

export function markLearned(game: string): void {
  remember(`learned:${game}`, "yes");
}

/** Starts a game against bots: the lesson for a newcomer, and after that the easiest settings. */
export async function playNow(game: string, preset = hasLearned(game) ? "easy" : "lesson"): Promise<void> {
  await startAlone(await createRoom(game), preset);
}

export async function startAlone(code: string, preset: string | null, bots: string[] = []): Promise<void> {
  const token = await joinRoom(code, recall("name") ?? t.home.guestName);
  const seating = bots.map((bot) => withId({ type: "add_bot", bot }));
  keepUnanswered(token, [...seating, withId({ type: "start", preset })]); // The room's page sends them.
  go(`r/${code}`);
}
