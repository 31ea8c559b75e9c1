import { Icon } from "../../../shell/ui/Icon";
import type { View } from "../types";
import { MOST_STARS, type Score } from "./progress";
import { w } from "./words.en";

/** A star that is won is solid, and one that is not is hollow. */
export function Star({ won }: { won: boolean }) {
  return (
    <svg class={`sg-star ${won ? "won" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4L5.8 21l1.3-6.9L2 9.3l7-.9z" />
    </svg>
  );
}

export function Stars({ stars, hinted }: Score) {
  return (
    <span class="sg-stars">
      {Array.from({ length: MOST_STARS }, (_, place) => (
        <Star key={place} won={place < stars} />
      ))}
      {hinted && <Icon name="bulb" />}
    </span>
  );
}

/** Shows each star with what it is for. Without `won` they are all still to play for. */
export function Goals({ deal, won, hinted }: { deal: View["deal"]; won?: boolean[] | undefined; hinted?: boolean }) {
  return (
    <div class="sg-goals">
      <ul>
        {w.goals(deal).map((goal, place) => (
          <li key={goal} style={{ "--place": `${place}` }} aria-label={won && w.goal(goal, !!won[place])}>
            <Star won={!!won?.[place]} />
            {goal}
          </li>
        ))}
      </ul>
      {hinted && (
        <p>
          <Icon name="bulb" /> {w.withHints}
        </p>
      )}
    </div>
  );
}
