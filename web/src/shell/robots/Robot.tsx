/** Anyone who has a robot. Without a chosen one, it follows from the name. */
export interface Someone {
  name: string;
  robot?: string | null | undefined;
  bot?: string | null | undefined;
}

export type Mood = "calm" | "happy" | "sad" | "shocked" | "thinking";

export interface RobotProps {
  of: Someone;
  mood?: Mood | undefined;
}

function hueOf({ name, robot }: Someone): number {
  return [...(robot ?? name)].reduce((sum, letter) => (sum * 47 + (letter.codePointAt(0) ?? 0)) % 360, 0);
}

/** Draws a robot's head and hat within a square from 0 to 100, as part of a larger SVG. */
export function RobotHead({ of, mood = "calm" }: RobotProps) {
  return (
    <g data-mood={mood}>
      <rect x="15" y="30" width="70" height="62" rx="18" fill={`hsl(${hueOf(of)}, 80%, 65%)`} />
      <path d="M38 52v10M62 52v10M40 76h20" stroke="#1d1840" stroke-width="7" stroke-linecap="round" />
    </g>
  );
}

/** Shows a whole robot, 1em wide and 1.5em tall. */
export function Robot(props: RobotProps) {
  return (
    <svg class="robot" viewBox="0 0 100 150" width="1em" height="1.5em" aria-hidden="true">
      <rect x="28" y="92" width="44" height="52" rx="12" fill={`hsl(${hueOf(props.of)}, 60%, 50%)`} />
      <RobotHead {...props} />
    </svg>
  );
}
