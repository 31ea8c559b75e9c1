const HAND = "M58 38q16-14 30-8l22 12q6 6-2 8l-14-5 18 15q2 8-7 6l-4 6-8 1-6 4q-18-2-29-15z";
const GLOVE = "#f6f3e7";

/** Shows the handshake. The Suspect's hand is in a glove until it is known to be warm, or a claw. */
export function Hands({ theirs }: { theirs: "gloved" | "warm" | "claw" }) {
  return (
    <svg
      class={`ic-hands ${theirs}`}
      viewBox="0 15 200 70"
      stroke="#0d1317"
      stroke-width="2.5"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <g class="ours">
        <path d={HAND} fill={GLOVE} />
        <path d="M-40 32h98v36h-98z" fill="#3f5562" />
        <path d="M50 32h8v36h-8z" fill="#b92a20" />
      </g>
      <g class="theirs">
        <g transform="matrix(-1 0 0 1 200 0)">
          {theirs === "claw" ? (
            <>
              <path d="M54 44h18v14H54z" fill="#66777e" />
              <path d="M72 38l24-14 22 16-8 6-14-8-10 13 10 13 14-8 8 6-22 16-24-14z" fill="#a9b8bd" />
              <circle cx="77" cy="51" r="4" fill="#ff4b3a" />
            </>
          ) : (
            <path d={HAND} fill={theirs === "warm" ? "#d9a074" : GLOVE} />
          )}
          <path d="M-40 32h98v36h-98z" fill="#7d8f96" />
        </g>
      </g>
    </svg>
  );
}
