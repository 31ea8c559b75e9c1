/** Frames that the server has not answered, kept for as long as the tab, so that a reload loses none. */
import type { ClientFrame } from "./LiveSocket";

export type FrameWithId = ClientFrame & { id: string };

/** Returns the frame with a random id. `crypto.randomUUID` would do, but browsers withhold it on plain HTTP. */
export function withId(frame: ClientFrame): FrameWithId {
  return { ...frame, id: [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-") };
}

const fallback = new Map<string, FrameWithId[]>();

export function keepUnanswered(token: string, frames: FrameWithId[]): void {
  try {
    if (frames.length) sessionStorage.setItem(`robotnight:outbox:${token}`, JSON.stringify(frames));
    else sessionStorage.removeItem(`robotnight:outbox:${token}`);
  } catch {
    fallback.set(token, frames);
  }
}

export function keptUnanswered(token: string): FrameWithId[] {
  try {
    return fallback.get(token) ?? JSON.parse(sessionStorage.getItem(`robotnight:outbox:${token}`) ?? "[]");
  } catch {
    return [];
  }
}
