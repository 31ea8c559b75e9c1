import { guide } from "../guide";
import { ministryLook } from "../ministry";
import { shown } from "../show.en";
import type { Scene, Step } from "../types";
import { useCues } from "../useCues";
import { w } from "../words.en";
import { BigClock } from "./BigClock";
import { Box } from "./Box";
import { DebateHall } from "./DebateHall";
import { Factory } from "./Factory";
import { InterviewRoom } from "./InterviewRoom";
import { TwoRooms } from "./TwoRooms";

/** The line of an interview's checklist that each step of its paperwork fills in. */
const PAPERWORK: Partial<Record<Step, number>> = {
  penalty: 0,
  calibration: 0,
  module: 1,
  maze_question: 2,
  maze: 2,
  background: 3,
  assign_background: 3,
  name: 4,
  cover: 5,
  ready: 5,
};

function Checklist({ at }: { at: number }) {
  return (
    <ol class="ic-checklist">
      {shown.checklist.map((item, place) => (
        <li key={item} class={place === at ? "now" : ""}>
          <Box ticked={place < at} /> {item}
        </li>
      ))}
    </ol>
  );
}

function Setting(scene: Scene) {
  const { stage } = scene.view;
  switch (stage.type) {
    case "interview":
      return <InterviewRoom {...scene} stage={stage} />;
    case "calibration-night":
      return <Factory {...scene} stage={stage} />;
    case "great-debate":
      return <DebateHall {...scene} stage={stage} />;
    case "two-roombas":
      return <TwoRooms {...scene} stage={stage} />;
  }
}

/** Shows a game in progress on the TV: the step, the Penalty and the clock above the scene, and a caption under it. */
export function Stage(scene: Scene) {
  const { stage, step, penalty, perma_penalty, clock } = scene.view;
  const { title, text } = guide(scene);
  const paperwork = stage.type === "interview" ? PAPERWORK[step] : undefined;
  useCues(scene);
  return (
    <div class={`ic-show ic-stage ${stage.type}`} ref={ministryLook}>
      <header class="ic-marquee">
        <h2 key={title} class="fades">
          {title}
        </h2>
        {paperwork !== undefined && <Checklist at={paperwork} />}
        {paperwork === undefined && penalty && (
          <p class={`ic-penalty-sign ${perma_penalty ? "both" : ""}`}>
            <b>{w.penaltyIs}</b> {penalty.text} {perma_penalty && w.orPerma(perma_penalty.text)}
          </p>
        )}
        {clock && <BigClock clock={clock} now={scene.now} />}
      </header>
      <Setting {...scene} />
      <div class="ic-caption" role="status">
        <p key={text} class="fades">
          {text}
        </p>
      </div>
    </div>
  );
}
