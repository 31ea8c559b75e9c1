export type Look = "human" | "robot" | "unknown" | "officer";

const SHOULDERS = "M8 72c1-14 10-18 24-18s23 4 24 18z";

function HumanHead() {
  return (
    <>
      <path d="M27 46h10v10H27z" fill="#d9b08c" />
      <ellipse cx="32" cy="32" rx="14" ry="17" fill="#e9c6a4" />
      <path d="M18 30c-3-20 30-21 28 0-4-3-6-6-7-9-6 4-14 5-21 9z" fill="#27343d" />
      <path d="M26.5 33v1.5M37.5 33v1.5M28 42q4 1.5 8-.5" fill="none" stroke-linecap="round" />
    </>
  );
}

function RobotHead() {
  return (
    <>
      <path d="M28 46h8v10h-8zM32 16V9" fill="#66777e" />
      <circle cx="32" cy="8" r="2.5" fill="#c9352b" />
      <rect x="18" y="16" width="28" height="32" rx="4" fill="#a9b8bd" />
      <circle cx="26" cy="30" r="3.5" fill="#ff4b3a" />
      <circle cx="38" cy="30" r="3.5" fill="#ff4b3a" />
      <path d="M24 39h16v5H24zM28 39v5M32 39v5M36 39v5" fill="#edeadc" stroke-width="1.2" />
    </>
  );
}

/** Shows an identity photograph. Until the cards are turned over, nobody can say which half is the true one. */
export function Mugshot({ look }: { look: Look }) {
  return (
    <svg class="ic-mugshot" viewBox="0 0 64 72" aria-hidden="true" stroke="#27343d" stroke-width="1.8">
      <rect width="64" height="72" fill="#c9cfc6" stroke="none" />
      <path d="M0 14h64M0 28h64M0 42h64M0 56h64" stroke="#aab3ab" stroke-width="1" />
      {look === "robot" ? <RobotHead /> : <HumanHead />}
      {look === "unknown" && (
        <svg x="32" width="32" height="72" viewBox="32 0 32 72" aria-hidden="true">
          <RobotHead />
        </svg>
      )}
      {look === "officer" && <path d="M10 25h44l-8-4-2-12q-12-4-24 0l-2 12z" fill="#3a4d57" stroke-linejoin="round" />}
      <path d={SHOULDERS} fill={look === "officer" ? "#3a4d57" : "#8fa0a5"} />
      {look === "officer" && <path d="M26 54l6 7 6-7M32 61v11" fill="#edeadc" />}
    </svg>
  );
}
