const PATHS: Record<string, string | undefined> = {
  kitchen: "M4 11h16v5a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4zM1 12h3M20 12h3M9 8c-2-2 2-3 0-5M15 8c-2-2 2-3 0-5",
  "lost-property": "M2 12a10 9 0 0 1 20 0zM12 12v7a2.5 2.5 0 0 1-5 0",
  journeys: "M4 8h16v12H4zM9 8V4h6v4M8 8v12M16 8v12",
  neighbours: "M2 20v-9l5-6 5 6 5-6 5 6v9zM12 11v9M7 20v-4M17 20v-4",
  sleep: "M14 3a9 9 0 1 0 7 12 8 8 0 0 1-7-12z",
  gifts: "M3 9h18v4H3zM5 13v8h14v-8M12 9v12M12 9C4 9 7 0 12 9c5-9 8 0 0 0",
  games: "M4 4h16v16H4zM8.5 8.5h.1M15.5 15.5h.1M12 12h.1M15.5 8.5h.1M8.5 15.5h.1",
  bargains: "M3 3h8l10 10-8 8L3 11zM7.5 7.5h.1",
  "school-days": "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6M22 9v6",
  excuses: "M3 4h18v12h-9l-5 5v-5H3zM8 10h.1M12 10h.1M16 10h.1",
  celebrations: "M12 6l7 15H5zM9 13l7 2M12 6V3M4 6l2 2M20 6l-2 2",
  "second-thoughts": "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3 2 0 0 0 6 0zM19 7l-3 7a3 2 0 0 0 6 0z",
  attachments: "M17 8v8a5 5 0 0 1-10 0V6.5a3.5 3.5 0 0 1 7 0V16a2 2 0 0 1-4 0V8",
};
const FOLDER = "M3 5h7l2 3h9v12H3z";

/** Shows the sign on the back of a module's cards. */
export function Emblem({ module }: { module: string }) {
  return (
    <svg class="icon ic-emblem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[module] ?? FOLDER} />
    </svg>
  );
}
