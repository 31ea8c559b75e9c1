import type { Beat } from "../../../shell/show/beats";
import { Teacup } from "../art/Furniture";
import { ministryLook } from "../ministry";
import { told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import { debateBeats } from "./debate";
import { interviewBeats } from "./interview";
import { nightBeats } from "./night";
import { roombasBeats } from "./roombas";

/** A game that someone has stopped names nobody, and turns over no card. */
const STOPPED: Beat[] = told.stopped.map((says, index) => ({
  says,
  picture: <Teacup />,
  seconds: 4,
  ...(index === 0 && { alone: 2, sound: sounds.rest }),
}));

function scenarioBeats(ended: Ended): Beat[] {
  const { stage } = ended.view;
  switch (stage.type) {
    case "interview":
      return interviewBeats(ended, stage);
    case "calibration-night":
      return nightBeats(ended, stage);
    case "great-debate":
      return debateBeats(ended, stage);
    case "two-roombas":
      return roombasBeats(ended, stage);
  }
}

export function beats(ended: Ended): Beat[] {
  return (ended.outcome.reason === "stopped" ? STOPPED : scenarioBeats(ended)).map((beat) => ({
    ...beat,
    picture: (
      <div class="ic-show ic-shot" ref={ministryLook}>
        {beat.picture}
      </div>
    ),
  }));
}
