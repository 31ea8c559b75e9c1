/** The Ministry's things. Each takes its size from a style sheet. */

export function Lamp() {
  return (
    <div class="ic-lamp">
      <svg viewBox="0 0 200 240" aria-hidden="true">
        <path class="beam" d="M76 38h48l76 202H0z" fill="#ffe9a3" />
        <path d="M100-20v36" stroke="#0d1317" stroke-width="3" />
        <circle class="bulb" cx="100" cy="38" r="10" fill="#fff6cf" />
        <path d="M93 12h14v7q19 4 22 20H71q3-16 22-20z" fill="#2f6b57" stroke="#0d1317" stroke-width="2" />
      </svg>
    </div>
  );
}

export function RubberStamp({ ink = "#27343d" }: { ink?: string }) {
  return (
    <svg class="ic-rubber" viewBox="0 0 100 90" stroke="#0d1317" stroke-width="2.5" aria-hidden="true">
      <path d="M41 36a18 18 0 1 1 18 0l3 24H38z" fill="#a5672f" />
      <path d="M40 15a11 11 0 0 1 9-6" fill="none" stroke="#e2b27d" stroke-linecap="round" />
      <rect x="4" y="60" width="92" height="18" rx="4" fill="#c58b4d" />
      <rect x="8" y="78" width="84" height="9" fill={ink} />
    </svg>
  );
}

export function Broom() {
  return (
    <svg class="ic-broom" viewBox="0 0 30 120" stroke="#0d1317" stroke-width="2" aria-hidden="true">
      <rect x="12" y="2" width="6" height="90" rx="3" fill="#c58b4d" />
      <path d="M8 88h14l6 30H2z" fill="#ffd166" stroke-linejoin="round" />
      <path d="M11 102l-1 16M19 102l1 16M7 95h16" />
    </svg>
  );
}

/** Shows a maze as an ornament. The real one is on the secret cards. */
export function MazeSign() {
  return (
    <svg class="ic-maze-sign" viewBox="-1 -1 122 42" fill="none" stroke="#27343d" stroke-width="1.6" aria-hidden="true">
      <path d="M0 10V0h120v30M120 40H0V20M10 10h20v20M10 20h10v20M40 0v20h20V10H50M40 30h30V0M80 40V20h20M80 10h30v20H90M100 0v10" />
      <path d="M0 15h25v20h10V25h30" stroke="#b0241b" stroke-dasharray="3 2" />
    </svg>
  );
}

export function Teacup() {
  return (
    <svg class="ic-teacup fades" viewBox="0 0 120 100" fill="none" stroke-linecap="round" aria-hidden="true">
      <path class="steam" d="M44 34c-9-10 9-14 0-26M64 34c-9-10 9-14 0-26" stroke="#b4c0c2" stroke-width="4" />
      <path d="M86 52c24-4 20 26-6 22" stroke="#f6f3e7" stroke-width="7" />
      <path d="M20 44h68c0 30-12 42-34 42S20 74 20 44z" fill="#f6f3e7" />
      <path d="M23 57h62" stroke="#6fa893" stroke-width="5" />
      <path d="M14 91h80" stroke="#f6f3e7" stroke-width="7" />
    </svg>
  );
}

export function BallotBox() {
  return (
    <svg class="ic-ballot-box" viewBox="0 0 120 120" stroke="#0d1317" stroke-width="2.5" aria-hidden="true">
      <g class="slip">
        <rect x="42" y="8" width="36" height="44" fill="#f6f3e7" />
        <path d="M51 20l18 18M69 20L51 38" stroke="#b92a20" stroke-width="5" />
      </g>
      <rect x="14" y="58" width="92" height="58" rx="3" fill="#52707e" />
      <rect x="8" y="50" width="104" height="13" rx="3" fill="#7d98a3" />
      <circle cx="60" cy="84" r="10" fill="#ffd166" />
      <path d="M60 80v9" stroke-width="4" stroke-linecap="round" />
    </svg>
  );
}
