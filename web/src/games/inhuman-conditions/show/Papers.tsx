import { RubberStamp } from "../art/Furniture";
import { Mugshot, type MugshotProps } from "../art/Mugshot";
import { shown } from "../show.en";
import { STAMP_FALLS } from "../sounds";
import { w } from "../words.en";

export interface PapersProps extends MugshotProps {
  /** What is typed under the name. */
  details: string[];
  stamp?: keyof typeof shown.stamps | undefined;
  /** A stamp hangs over the papers, and has not come down. */
  hovering?: boolean;
  /** How many times a killer has stamped them. */
  rampage?: number;
}

/** Shows someone's papers, large enough for a room. A stamp comes down on them when they are given one. */
export function Papers({ details, stamp, hovering, rampage = 0, ...shot }: PapersProps) {
  return (
    <div class={`ic-papers ${stamp ? "stamped" : ""}`} style={{ "--falls": `${STAMP_FALLS}s` }}>
      <div>
        <p class="ic-letterhead">{w.form.title}</p>
        <Mugshot {...shot} />
        <div class="ic-details">
          <bdi class="ic-name">{shot.of.name}</bdi>
          {details.map((detail) => (
            <p key={detail}>{detail}</p>
          ))}
        </div>
        <p class="ic-stamp-box">{!stamp && shown.stampHere}</p>
        {stamp && (
          <b class="ic-imprint fades" data-stamp={stamp}>
            {shown.stamps[stamp]}
          </b>
        )}
        {Array.from({ length: rampage }, (_, n) => (
          <b
            key={n}
            class="ic-imprint wild fades"
            data-stamp={n % 3 === 1 ? "robot" : "human"}
            style={{
              left: `${(n * 37 + 42) % 55}%`,
              top: `${(n * 53 + 62) % 76}%`,
              "--tilt": `${((n * 47 + 25) % 70) - 35}deg`,
              "--falls": `${n < 3 ? n * 0.25 : 0}s`,
            }}
          >
            {shown.stamps[n % 3 === 1 ? "robot" : "human"]}
          </b>
        ))}
      </div>
      {(stamp || hovering) && <RubberStamp />}
    </div>
  );
}
