import { useRef } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { nameInPlay, nameOf } from "../lookup";
import type { Scene } from "../types";
import type { Line, Moment } from "../types.gen";
import { w } from "../words.en";
import { useFollowing } from "./useFollowing";

function Said({ line, ...props }: Scene & { line: Line }) {
  if (line.kind === "sealed") return <p class="ic-aside">{w.sealed.topicSealed}</p>;
  if (line.kind === "yielded") return <p class="ic-aside">{w.debate.yielded(nameOf(props, line.seat))}</p>;
  return (
    <p class={`ic-line ${line.seat === props.view.seat ? "mine" : ""} ${line.channel}`}>
      <span class="ic-label">
        <bdi>{nameInPlay(props, line.seat)}</bdi> {line.channel !== "table" && `· ${w.channels[line.channel]}`}{" "}
        {line.step === "final_question" && line.kind === "question" && `· ${w.finalQuestion} `}
      </span>
      {line.text === null ? <i>{w.sealed.notKept}</i> : <bdi translate>{line.text}</bdi>}
    </p>
  );
}

function Tapped({ moment, ...props }: Scene & { moment: Moment }) {
  const idle = !["violation", "drive", "penalty"].includes(moment.kind);
  return (
    <p class={`ic-moment ${idle ? "idle" : ""}`}>
      <time>{w.time(moment.at, Math.floor)}</time>
      <span>{w.moment(nameOf(props, moment.seat), moment.kind, moment.text)}</span>
    </p>
  );
}

/** Shows what was typed. Once the cards are face up, each private tap stands where it was made. */
export function Transcript({ lines, follow, ...props }: Scene & { lines: Line[]; follow?: boolean }) {
  const end = useRef<HTMLDivElement>(null);
  useFollowing(end, !!follow, lastOf(lines)?.seat === props.view.seat ? lines.length : undefined);
  const moments = lines === props.view.lines ? (props.view.reveal?.timeline ?? []) : [];
  const tapsAfter = (count: number) =>
    moments.filter(({ after }) => after === count).map((moment, i) => <Tapped key={i} {...props} moment={moment} />);
  return (
    <div class="ic-transcript" role="log" ref={end}>
      {lines.some((line) => line.text === null) && <p class="ic-aside">{w.sealed.textGone}</p>}
      {tapsAfter(0)}
      {lines.flatMap((line, index) => [<Said key={index} {...props} line={line} />, tapsAfter(index + 1)])}
    </div>
  );
}
