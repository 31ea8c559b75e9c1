import { RobotHead, type RobotProps } from "../../../shell/robots/Robot";

export type MugshotProps = RobotProps & { official?: boolean | undefined };

/** Draws an identity photograph, 100 wide and 116 tall. It is the player's own robot, whatever card they hold. */
export function Photograph({ official, ...robot }: MugshotProps) {
  return (
    <>
      <rect width="100" height="116" fill="#d5dbd2" />
      <path d="M0 18h100M0 40h100M0 62h100M0 84h100" stroke="#9aa5a1" stroke-width="1.5" />
      <path d="M0 29h7M0 51h7M0 73h7M93 29h7M93 51h7M93 73h7" stroke="#9aa5a1" stroke-width="1.5" />
      <path d="M10 116q2-28 40-28t40 28z" fill={official ? "#27343d" : "#7d8f96"} />
      {official ? (
        <>
          <path d="M36 89l14 24 14-24z" fill="#f6f3e7" />
          <path d="M46 93h8l-2 5 4 18H44l4-18z" fill="#b92a20" />
        </>
      ) : (
        <>
          <rect x="27" y="100" width="46" height="16" fill="#1c272e" />
          <path d="M33 108h34" stroke="#f6f3e7" stroke-width="6" stroke-dasharray="4 2 2 2 6 3" />
        </>
      )}
      <g transform="translate(3 2) scale(.94)">
        <RobotHead {...robot} />
      </g>
    </>
  );
}

export function Mugshot(props: MugshotProps) {
  return (
    <svg class="ic-mugshot" viewBox="0 0 100 116" aria-hidden="true">
      <Photograph {...props} />
    </svg>
  );
}
