import { Refusal, request, tokenFor } from "../link/api";
import type { Report } from "../types.gen";

export type SendPack = (file: Blob | string, name: string, replace: boolean) => Promise<Report>;

function query(name: string, replace: boolean): string {
  return String(new URLSearchParams({ name, replace: String(replace) }));
}

/** Returns a function that has the server check a pack, without adding it to any room. */
export function checker(game: string): SendPack {
  return (body, name, replace) => request(`api/games/${game}/packs?${query(name, replace)}`, { method: "POST", body });
}

export function uploader(code: string): SendPack {
  return async (body, name, replace) => {
    const headers = { Authorization: `Bearer ${tokenFor(code)}` };
    try {
      return await request(`api/rooms/${code}/packs?${query(name, replace)}`, { method: "POST", headers, body });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "bad_pack")) throw error;
      const problems = error.message.split("\n").map((message) => ({ message }));
      return { pack: null, summary: "", problems, warnings: [] };
    }
  };
}

export function saveFile(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
