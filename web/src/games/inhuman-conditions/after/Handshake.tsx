import { useEffect, useState } from "preact/hooks";
import { chime } from "../../../shell/play/alerts";
import { Button } from "../../../shell/ui/Button";
import { settle } from "../../../shell/ui/settle";
import { INVESTIGATOR, nameOf, SUSPECT } from "../lookup";
import { ministryLook } from "../ministry";
import type { Scene } from "../types";
import { w } from "../words.en";

/** A screen with no seat goes on by itself, after about as long as two people take to shake hands. */
const WATCHING_MS = 8000;

function Hands({ shaken, weird }: { shaken: boolean; weird: boolean }) {
  const hand = "M58 38q16-14 30-8l22 12q6 6-2 8l-14-5 18 15q2 8-7 6l-4 6-8 1-6 4q-18-2-29-15z";
  return (
    <svg
      class={`ic-hands ${shaken ? "shaken" : ""} ${shaken && weird ? "weird" : ""}`}
      viewBox="0 0 200 100"
      stroke="#27343d"
      stroke-width="2.5"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <g class="theirs">
        <g transform="matrix(-1 0 0 1 200 0)">
          {shaken && weird ? (
            <>
              <path d="M54 44h18v14H54z" fill="#66777e" />
              <path d="M72 38l24-14 22 16-8 6-14-8-10 13 10 13 14-8 8 6-22 16-24-14z" fill="#a9b8bd" />
              <circle cx="77" cy="51" r="4" fill="#ff4b3a" />
            </>
          ) : (
            <path d={hand} fill="#c9956c" />
          )}
          <path d="M-40 32h98v36h-98z" fill="#8fa0a5" />
        </g>
      </g>
      <g class="ours">
        <path d={hand} fill="#e9c6a4" />
        <path d="M-40 32h98v36h-98z" fill="#3a4d57" />
        <path d="M50 32h8v36h-8z" fill="#edeadc" />
      </g>
    </svg>
  );
}

/** Plays the handshake after a HUMAN stamp, which reveals what the Suspect was. */
export function Handshake({ onDone, ...props }: Scene & { onDone(): void }) {
  const { seat, stage, talk } = props.view;
  const [shaken, setShaken] = useState(false);
  const weird = stage.type === "interview" ? stage.handshake : null;
  const goOn = shaken ? onDone : () => setShaken(true);
  useEffect(() => {
    settle(700);
    chime(shaken && weird ? [233, 220, 208] : [131]);
    const timer = seat === null ? setTimeout(goOn, shaken ? WATCHING_MS / 2 : WATCHING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shaken]);
  const words = w.handshake;
  const before = seat === SUSPECT ? (weird ?? words.normally) : words.offer(seat === INVESTIGATOR, talk === "voice");
  const suspect = nameOf(props, SUSPECT);
  return (
    <div class="ic ic-finale" ref={ministryLook}>
      <p class="ic-big-stamp human">{w.stamps.human}</p>
      <Hands shaken={shaken} weird={weird !== null} />
      <div aria-live="polite">
        {shaken && <h2>{weird ? words.weird(suspect) : words.warm(suspect)}</h2>}
        <p>{shaken ? weird && words.instruction(weird) : before}</p>
      </div>
      {seat !== null && (
        <Button kind="primary" onClick={goOn}>
          {shaken ? words.seeResult : words.shake}
        </Button>
      )}
    </div>
  );
}
