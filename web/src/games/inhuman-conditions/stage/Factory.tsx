import { SmallCard } from "../show/Cards";
import { Crowd } from "../show/Crowd";
import { Figure, Name } from "../show/Figure";
import { standing } from "../show/LineUp";
import { shown } from "../show.en";
import type { Scene } from "../types";
import type { NightView } from "../types.gen";
import { Exhibit } from "./Exhibit";

const MOST_IN_A_ROW = 3;

/** Shows Calibration Night: everyone on the factory's conveyor belt, with the cards that they have kept. */
export function Factory({ stage, ...scene }: Scene & { stage: NightView }) {
  const { people, step, reveal } = scene.view;
  const oneRow = people.length <= MOST_IN_A_ROW;
  function tagOf(seat: number) {
    const score = stage.scores?.[seat];
    if (score) return shown.stars(score.points);
    if (step === "conversation" && seat === stage.asker) return shown.asking;
    return (step === "conversation" || step === "final_statement") && seat === stage.speaker && shown.speaking;
  }
  return (
    <div class="ic-set">
      <div class={`ic-factory ${oneRow ? "one-row" : ""}`}>
        <Crowd cell={[11.5, 11.8]} wide={[35, 23.6]} largest={1.3}>
          {people.map(({ background }, seat) => (
            <div key={seat} class={`ic-station ${tagOf(seat) ? "lit" : ""}`}>
              <div>
                <Figure {...scene} seat={seat} />
                <div class="ic-hand">
                  {standing(scene, seat, reveal !== null).cards.map((card, index) => (
                    <SmallCard key={index} {...card} after={seat * 0.3} />
                  ))}
                </div>
              </div>
              <p>
                <Name {...scene} seat={seat} /> {tagOf(seat) && <span class="ic-tag good">{tagOf(seat)}</span>}
              </p>
              <small>{background?.text}</small>
            </div>
          ))}
        </Crowd>
      </div>
      <Exhibit {...scene} />
    </div>
  );
}
