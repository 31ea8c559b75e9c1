import { INK, type Look, OUTLINE, PAINT } from "./shapes";

const eye = (x: number, radius: number, glance = 0) => (
  <>
    <circle cx={x} cy="-3" r={radius} fill="#fff" />
    <circle cx={x + glance} cy="-2.6" r={radius * 0.45} fill={INK} stroke="none" />
  </>
);

// Seven pairs of eyes and three mouths, so that no two of the twenty have the same face.
const EYES = [
  () => [eye(-6.5, 5), eye(6.5, 5)],
  () => eye(0, 7),
  () => [
    <rect key="visor" x="-11" y="-7.5" width="22" height="9" rx="4.5" fill={INK} />,
    <path key="lights" d="M-6-3h2M4-3h2" stroke="#7df3d6" stroke-width="3.5" />,
  ],
  () => [eye(-5.5, 6, 1), eye(7, 4, 1)],
  () => <path d="M-10-1q3.5-6 7 0M3-1q3.5-6 7 0" fill="none" stroke-width="2.6" />,
  () => [eye(-6, 5, -1.5), eye(6, 5, -1.5)],
  () => [eye(-6, 5), <path key="wink" d="M3-2q3.5-4 7 0" fill="none" stroke-width="2.6" />],
];
const MOUTHS = [
  () => <path d="M-6 7q6 5.5 12 0" fill="none" stroke-width="2.4" />,
  () => <path d="M-7 6.5h14v5h-14zM-2.3 6.5v5M2.3 6.5v5" fill="#fff" stroke-width="1.5" />,
  () => <path d="M-5 6.5h10a5 5.5 0 0 1-10 0z" fill={INK} />,
];
const ARMS = ["M15 66l-8 8M49 66l8 8", "M15 68l-8-9M49 66l8 8", "M15 66l-8 8M49 68l8-9"];

/** Shows a whole robot on a 64 by 84 canvas. Its head has the tile's shape, and its chest the number. */
export function RobotArt({ number, colour, shape }: Look) {
  const { fill } = PAINT[colour];
  const { path, face } = OUTLINE[shape];
  return (
    <g stroke={INK} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      <path d={`M32 16V6${ARMS[number % ARMS.length]}M24 78v4M40 78v4`} stroke-width="3" />
      <circle cx="32" cy="5.5" r="3.2" fill={fill} />
      <rect x="26" y="50" width="12" height="10" fill={INK} />
      <rect x="14" y="57" width="36" height="22" rx="7" fill="#fff" />
      <path d={path} transform="translate(32 33)" fill={fill} />
      <g transform={`translate(32 ${33 + face}) scale(${shape === "triangle" ? 0.85 : 1})`} stroke-width="1.8">
        {EYES[number % EYES.length]?.()}
        {MOUTHS[number % MOUTHS.length]?.()}
      </g>
      <text x="32" y="75.5" fill={INK} stroke="none" font-size="21" font-weight="600" text-anchor="middle">
        {number}
      </text>
    </g>
  );
}

/** Shows the Runaway before it is known: masked, and in a hurry. On an 84 by 84 canvas. */
export function RunawayArt() {
  return (
    <g stroke={INK} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      <path d="M3 46h13M0 56h18M8 66h9" stroke="#9d8cf5" stroke-width="3" />
      <path d="M38 68l-9 7-8-3M50 68l9 4-1 9h6M32 56l-9-4M58 56l10 2 6-8M50 14l-5-8" fill="none" stroke-width="3.5" />
      <g transform="rotate(10 45 50)">
        <rect x="31" y="50" width="28" height="21" rx="7" fill="#fff" />
        <rect x="23" y="13" width="44" height="36" rx="14" fill="#c3b6ff" />
        <path d="M23 26l-10-6 1 8-4 7z" fill={INK} />
        <path d="M23 23h44v12q-16 4-22-1-6 5-22 1z" fill={INK} />
        <path d="M32 29a5 4 0 1 0 10 0 5 4 0 1 0-10 0M49 29a5 4 0 1 0 10 0 5 4 0 1 0-10 0" fill="#fff" stroke="none" />
        <path d="M35 29h.1M52 29h.1" stroke-width="4.5" />
        <path d="M41 42q7 4 12-2" fill="none" stroke-width="2.4" />
        <text x="45" y="67.5" fill={INK} stroke="none" font-size="19" font-weight="600" text-anchor="middle">
          ?
        </text>
      </g>
      <circle cx="44" cy="5" r="3.2" fill="#ffd23f" />
    </g>
  );
}
