/** The ways to open a room for other people. */
import { joinToRun } from "../class/joinToRun";
import { createRoom, getJson } from "../link/api";
import { keepUnanswered, withId } from "../link/outbox";
import { recall, remember } from "../preferences";
import { go } from "../route";
import type { GameInfo } from "../types.gen";

async function openRoom(game: string, options: "lobby_options" | "easiest_options" = "lobby_options"): Promise<string> {
  const info = (await getJson<GameInfo[]>("api/games")).find(({ id }) => id === game);
  return createRoom(game, { options: info?.[options] });
}

export async function host(game: string): Promise<void> {
  go(`r/${await openRoom(game)}`);
}

/** Only a room's host can plan, so the wish waits in this browser until they have given their name. */
export async function hostEvening(game: string): Promise<void> {
  const code = await openRoom(game);
  remember("planning", code);
  go(`r/${code}`);
}

export function cameToPlan(code: string): boolean {
  return recall("planning") === code;
}

export function forgetWishToPlan(): void {
  remember("planning", null);
}

/** Opens a room on the game's easiest settings. The room's page sends the command that sets it up for children. */
export async function hostClass(game: string): Promise<void> {
  const code = await openRoom(game, "easiest_options");
  keepUnanswered(await joinToRun(code), [withId({ type: "set_class", children: true })]);
  go(`r/${code}`);
}
