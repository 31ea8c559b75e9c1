import { effect, type Signal, signal } from "@preact/signals";

// A browser may refuse storage. What is remembered then lasts as long as the page.
const fallback = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (fallback.has(key)) return fallback.get(key) ?? null;
  try {
    return localStorage.getItem(`robotnight:${key}`);
  } catch {
    return null;
  }
}

/** Returns the rest of each remembered key that starts in this way. */
export function keysUnder(start: string): string[] {
  const prefix = `robotnight:${start}`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`robotnight:${key}`);
    else localStorage.setItem(`robotnight:${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}

export function remembered<T extends string>(key: string, otherwise: T): Signal<T> {
  const value = signal((recall(key) as T | null) ?? otherwise);
  effect(() => remember(key, value.value));
  return value;
}

export const theme = remembered<"auto" | "light" | "dark">("theme", "auto");

/** A TV's scenes are dark, and a light page between two of them would flash. */
export const isTvPage = signal(false);

export function applyTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(system.matches);
  system.addEventListener("change", () => {
    systemIsDark.value = system.matches;
  });
  effect(() => {
    const automatic = systemIsDark.value ? "dark" : "light";
    document.documentElement.dataset.theme = isTvPage.value ? "dark" : theme.value === "auto" ? automatic : theme.value;
  });
}
