import { effect, signal } from "@preact/signals";
import { lastOf } from "./lists";

/** Where the server is, sub-path included, ending in a slash. */
export const root = document.baseURI;
// The page's own base is relative, and would drift as the address changes.
document.querySelector("base")?.setAttribute("href", root);

export const PROGRESS_LINK = "#progress=";

type Route =
  | { page: "home"; wrongAddress: boolean }
  | { page: "room" | "table"; code: string }
  | { page: "tv" }
  | { page: "replay"; id: string }
  | { page: "print" | "edit"; game: string; room: string | null; packed: string | null }
  | { page: "solo"; game: string }
  | { page: "deal" | "progress"; packed: string };

function current(): Route {
  const [kind, name, rest] = location.pathname.slice(new URL(root).pathname.length).split("/");
  if (kind === "r" && name) return { page: rest === "table" ? "table" : "room", code: name };
  if (kind === "tv") return { page: kind };
  if (kind === "replay" && name) return { page: "replay", id: name };
  if (kind === "solo" && name) return { page: "solo", game: name };
  if (location.hash.startsWith(PROGRESS_LINK)) return { page: "progress", packed: location.hash };
  const packed = location.hash.match(/^#deal=(.*)/)?.[1];
  if ((kind === "print" || kind === "edit") && name) {
    const room = location.search.match(/[?&]room=(\w+)/)?.[1] ?? null;
    return { page: kind, game: name, room, packed: packed ?? null };
  }
  return packed === undefined ? { page: "home", wrongAddress: !!kind } : { page: "deal", packed };
}

export const route = signal(current());

/** The sheets that are open, lowest first. All that lies under the top one is hidden from eyes and screen readers. */
export const openSheets = signal<{ id: string; close(): void }[]>([]);

// A phone's Back button should close a sheet, not leave the game. So an open sheet has an entry of its own in the
// history. A sheet that is closed by a tap leaves that entry behind, to be stepped over later.
const SHEET = "sheet";
let onSheetEntry = history.state === SHEET;

effect(() => {
  if (openSheets.value.length && !onSheetEntry) {
    history.pushState(SHEET, "");
    onSheetEntry = true;
  }
});

addEventListener("popstate", () => {
  const here = current();
  const leftSheetEntry = onSheetEntry && JSON.stringify(here) === JSON.stringify(route.value);
  onSheetEntry = history.state === SHEET;
  const top = lastOf(openSheets.value);
  if (!leftSheetEntry) route.value = here;
  else if (top) top.close();
  else history.back();
});

export function go(path: string): void {
  history[onSheetEntry ? "replaceState" : "pushState"](null, "", root + path);
  onSheetEntry = false;
  route.value = current();
  scrollTo(0, 0);
}
