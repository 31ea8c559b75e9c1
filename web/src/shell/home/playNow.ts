import type { Card, SoloStart } from "../games";
import { createRoom, joinRoom } from "../link/api";
import { keepUnanswered, withId } from "../link/outbox";
import { recall } from "../preferences";
import { today } from "../progress/days";
import { best } from "../progress/store";
import { go } from "../route";
import { t } from "../words.en";

export function hasLearned(game: string): boolean {
  return best(game, "learned") > 0;
}

export function lessonOf(card: Card | undefined): SoloStart {
  return { preset: card?.lesson ?? "lesson" };
}

/** Starts a game against bots: the lesson for a newcomer, and after that the game's next step, or its easiest settings. */
export async function playNow(card: Card): Promise<void> {
  const start = hasLearned(card.id)
    ? ((await card.next?.())?.start ?? { preset: card.easy ?? "easy" })
    : lessonOf(card);
  await playAlone(card.id, start);
}

export function playDaily(game: string): Promise<void> {
  return playAlone(game, { preset: "daily", date: today() });
}

export async function playAlone(game: string, start: SoloStart): Promise<void> {
  await startAlone(await createRoom(game, { options: start.options }), start);
}

export async function startAlone(code: string, { preset, date, bots = [] }: SoloStart): Promise<void> {
  const token = await joinRoom(code, recall("name") ?? t.home.guestName);
  const seating = bots.map((bot) => withId({ type: "add_bot", bot }));
  // The room's page sends them.
  keepUnanswered(token, [...seating, withId({ type: "start", preset: preset ?? null, date: date ?? null })]);
  go(`r/${code}`);
}
