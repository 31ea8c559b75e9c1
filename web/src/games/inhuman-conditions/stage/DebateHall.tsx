import { INVESTIGATOR, seatsAs } from "../lookup";
import { Figure, Name } from "../show/Figure";
import { shown } from "../show.en";
import type { Scene } from "../types";
import type { DebateView } from "../types.gen";
import { w } from "../words.en";
import { Audience } from "./Audience";
import { Exhibit } from "./Exhibit";

function Podium({ seat, stage, ...scene }: Scene & { seat: number; stage: DebateView }) {
  const speaking = seat === stage.speaker;
  const [cheers = 0, boos = 0] = [stage.cheers[seat], stage.boos[seat]];
  const votes = stage.votes?.[seat];
  const doing = speaking ? shown.speaking : seat === stage.questioner && shown.asking;
  const tag = seat === stage.tapped ? w.debate.tapped : votes ? w.debate.votes(votes) : doing;
  return (
    <div class={`ic-podium ${speaking ? "lit" : ""} ${seat === stage.tapped ? "out" : ""}`}>
      <Figure {...scene} seat={seat} mood={seat === stage.tapped ? "sad" : speaking ? "happy" : undefined} />
      <div class="ic-lectern">
        {tag && <span class={`ic-tag ${seat === stage.tapped ? "bad" : "good"}`}>{tag}</span>}
        <Name {...scene} seat={seat} />
        {seat === INVESTIGATOR ? (
          <small>{w.roles.moderator}</small>
        ) : (
          <>
            <small>{scene.view.people[seat]?.background?.text}</small>
            <p>
              <b key={`cheers ${cheers}`}>{cheers > 0 && w.debate.cheers(cheers)}</b>
              <b key={`boos ${boos}`}>{boos > 0 && w.debate.boos(boos)}</b>
            </p>
          </>
        )}
      </div>
    </div>
  );
}

export function DebateHall({ stage, ...scene }: Scene & { stage: DebateView }) {
  return (
    <>
      <div class="ic-set">
        <div class="ic-hall">
          {stage.office && stage.value && (
            <p class="ic-bunting fades">{w.debate.platform(stage.office, stage.value)}</p>
          )}
          {[INVESTIGATOR, ...seatsAs(scene, "candidate")].map((seat) => (
            <Podium key={seat} {...scene} seat={seat} stage={stage} />
          ))}
        </div>
        <Exhibit {...scene} />
      </div>
      <Audience {...scene} />
    </>
  );
}
