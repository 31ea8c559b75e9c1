import { joinRoom } from "../link/api";
import { words } from "./words.en";

/** Joins a room that has nobody in it yet, and so becomes its host, without a seat. */
export function joinToRun(code: string, name?: string): Promise<string> {
  return joinRoom(code, name || words.run.name, true);
}
