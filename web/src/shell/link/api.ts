import { signal } from "@preact/signals";
import { recall, remember } from "../preferences";
import { ownRobot } from "../robots/ownRobot";
import { root } from "../route";
import type { SentPack } from "../types.gen";
import { filledIn } from "../wording";
import { t } from "../words.en";

/** What an error frame or the body of an HTTP error says. One that the client makes up has only a code. */
export interface ErrorFields {
  code: string;
  message?: string;
  key?: string;
  params?: Record<string, unknown>;
}

/** An error in the reader's words: the message file's for its key, or else for its code, or else the server's. */
export class Refusal extends Error {
  readonly code: string;

  constructor({ code, message = "", key = code, params = {} }: ErrorFields) {
    const sentence = t.refusals[key] ?? t.refusals[code];
    super(sentence === undefined ? message : filledIn(sentence, params));
    this.code = code;
  }
}

const TEMPORARY = [
  "unreachable",
  "storage_failed",
  "server_full",
  "too_many_sockets",
  "too_many_guesses",
  "busy",
  "room_reloading",
  "too_fast",
];

/** Returns whether a request that failed with this error is worth trying again. */
export function isTemporary(error: unknown): boolean {
  return error instanceof Refusal && TEMPORARY.includes(error.code);
}

/** The player backed out, and needn't be told so. */
export class Cancelled extends Error {}

export async function request<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(root + path, init).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (!response || body === undefined) throw new Refusal({ code: "unreachable" });
  if (!response.ok) throw new Refusal(body);
  return body;
}

/** Fetches a file that takes a token, which a plain link can't send. */
export async function fetchFile(path: string, token: string | null): Promise<Blob> {
  const response = await fetch(root + path, { headers: { Authorization: `Bearer ${token}` } }).catch(() => null);
  const file = response?.ok && (await response.blob().catch(() => null));
  if (file) return file;
  throw new Refusal((await response?.json().catch(() => null)) ?? { code: "unreachable" });
}

export function getJson<T>(path: string): Promise<T> {
  return request(path);
}

export function postJson<T>(path: string, body: object): Promise<T> {
  return request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/** The question that is open, while the player is being asked for the server's password. */
export const passwordWanted = signal<{ offer(password: string): Promise<void>; giveUp(): void } | null>(null);

async function withPassword<T>(attempt: (password: string | null) => Promise<T>): Promise<T> {
  try {
    return await attempt(recall("password"));
  } catch (error) {
    if (!(error instanceof Refusal && ["password_needed", "wrong_password"].includes(error.code))) throw error;
    remember("password", null);
    return new Promise<T>((resolve, reject) => {
      const offer = async (password: string) => {
        resolve(await attempt(password));
        remember("password", password);
      };
      passwordWanted.value = { offer, giveUp: () => reject(new Cancelled()) };
    }).finally(() => {
      passwordWanted.value = null;
    });
  }
}

export async function createRoom(
  game: string,
  more: { options?: unknown; deal?: unknown; packs?: unknown[] } = {},
): Promise<string> {
  const { code } = await withPassword((password) =>
    postJson<{ code: string }>("api/rooms", { game, ...more, password }),
  );
  forgetRoom(code); // Codes are reused, and a token for an earlier room of that name is no good here.
  remember("opened", code);
  return code;
}

/** Gives those of the chosen options that still hold with these packs. `added` names one that has just been loaded. */
export function refit(game: string, options: unknown, packs: SentPack[], added?: string) {
  return postJson<Record<string, unknown>>(`api/games/${game}/refit`, { options, packs, added });
}

export async function joinRoom(code: string, name: string, watching = false): Promise<string> {
  const joining = { name, token: tokenFor(code), watching, robot: ownRobot() };
  const { token } = await postJson<{ token: string }>(`api/rooms/${code}/join`, joining);
  remember(`token:${code}`, token);
  remember("room", code);
  return token;
}

export function tokenFor(code: string): string | null {
  return recall(`token:${code}`);
}

export function forgetRoom(code: string): void {
  remember(`token:${code}`, null);
  if (recall("room") === code) remember("room", null);
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : t.loadFailed;
}
