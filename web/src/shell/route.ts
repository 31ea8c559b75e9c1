import { signal } from "@preact/signals";

/** Where the server is, sub-path included, ending in a slash. */
export const root = document.baseURI;
// The page's own base is relative, and would drift as the address changes.
document.querySelector("base")?.setAttribute("href", root);

type Route = { page: "home" } | { page: "room" | "table"; code: string } | { page: "replay"; id: string };

function current(): Route {
  const [kind, name, rest] = location.pathname.slice(new URL(root).pathname.length).split("/");
  if (kind === "r" && name) return { page: rest === "table" ? "table" : "room", code: name };
  if (kind === "replay" && name) return { page: "replay", id: name };
  return { page: "home" };
}

export const route = signal(current());
addEventListener("popstate", () => {
  route.value = current();
});

export function go(path: string): void {
  history.pushState(null, "", root + path);
  route.value = current();
  scrollTo(0, 0);
}
