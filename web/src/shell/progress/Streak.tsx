import { streak } from "./days";
import { w } from "./words.en";

export function Streak({ game }: { game: string }) {
  const days = streak(game);
  if (!days) return null;
  return (
    <p class="streak">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M14 1L4 14h6l-1 9 11-14h-7z" />
      </svg>
      <b>{days}</b> {w.daily.streak(days)}
    </p>
  );
}
