import { TOP } from "./record";

/** Shows a rank's badge: the Department's eye, over a stripe for each promotion. Past the top it has the grade. */
export function Badge({ rank }: { rank: number }) {
  return (
    <svg class="ic-badge" viewBox="0 0 48 60" aria-hidden="true">
      <path d="M3 3h42v40L24 57 3 43z" fill="#27343d" stroke="#c9a24a" stroke-width="2.5" />
      <g fill="none" stroke="#ffd166" stroke-width="2.2">
        <path d="M11 15q13-13 26 0-13 13-26 0z" />
        <circle cx="24" cy="15" r="2" />
        {rank <= TOP && [...Array(rank).keys()].map((at) => <path key={at} d={`M11 ${23 + at * 4.4}l13 7 13-7`} />)}
      </g>
      {rank > TOP && (
        <text x="24" y="43" fill="#ffd166" font-size="19" font-weight="700" text-anchor="middle">
          {rank - TOP + 1}
        </text>
      )}
    </svg>
  );
}
