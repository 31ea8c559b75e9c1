import { useTicking } from "../../../shell/ui/useTicking";
import { Lamp } from "../art/Furniture";
import { INVESTIGATOR, SUSPECT } from "../lookup";
import { LetterRow } from "../parts/Catalyzation";
import { SmallCard } from "../show/Cards";
import { Figure, Name } from "../show/Figure";
import { shown } from "../show.en";
import { isTalking } from "../talking";
import { timeLeft } from "../tension";
import type { Scene } from "../types";
import type { InterviewView } from "../types.gen";
import { w } from "../words.en";
import { Exhibit } from "./Exhibit";

const SWEATING_FROM = 0.8;

/** Shows the walls, which close in on the Suspect as the clock runs. Every Suspect sweats at the same time. */
function Walls({ view, now }: Scene) {
  useTicking();
  const gone = view.clock ? 1 - timeLeft(view.clock, now) / view.clock.length : Number(isTalking(view));
  return (
    <>
      <div class="ic-walls" style={{ "--gone": gone.toFixed(2) }}>
        <div />
        <div />
      </div>
      {gone >= SWEATING_FROM && (
        <div class="ic-sweat">
          <i />
          <i />
        </div>
      )}
    </>
  );
}

export function InterviewRoom({ stage, ...scene }: Scene & { stage: InterviewView }) {
  const { view } = scene;
  const { modules = [], background } = view.people[SUSPECT] ?? {};
  return (
    <div class="ic-set">
      <div class={`ic-cell ${isTalking(view) ? "lit" : ""}`}>
        <Walls {...scene} />
        <Lamp />
        <Figure {...scene} seat={INVESTIGATOR} />
        <Figure {...scene} seat={SUSPECT} />
        <div class="ic-table">
          <p>
            <small>{w.roles.investigator}</small> <Name {...scene} seat={INVESTIGATOR} />
          </p>
          <p>
            <small>{w.roles.suspect}</small> <Name {...scene} seat={SUSPECT} /> <span>{background?.text}</span>
          </p>
          {modules[0] && <SmallCard module={modules[0]} />}
        </div>
      </div>
      <Exhibit {...scene}>
        {stage.catalyzation?.start && view.step === "interview" && (
          <>
            <p class="ic-legend">{shown.mazeLetters}</p>
            <LetterRow record={stage.catalyzation} />
          </>
        )}
      </Exhibit>
    </div>
  );
}
