import { Credit } from "../Credit";
import { rulesOf } from "../lookup";
import { Person } from "../parts/Person";
import { Transcript } from "../parts/Transcript";
import type { Scene } from "../types";
import { w } from "../words.en";

export function FaceUp(props: Scene) {
  const { stage, reveal } = props.view;
  return (
    <div class="ic-people">
      {reveal?.cards.map(
        (cards, seat) =>
          cards.length > 0 && (
            <Person key={seat} {...props} seat={seat}>
              {stage.type === "two-roombas" && stage.freed && (
                <span class="pill">{stage.rooms[seat] === stage.freed ? w.roombas.freed : w.roombas.closet}</span>
              )}
              {cards.map((held) => (
                <p key={held.module} class={`ic-face-up ${held.card.type}`}>
                  <b>{w.inducer.kinds[held.card.type]}</b> <span>{rulesOf(held.card).join(` ${w.faults.and} `)}</span>
                </p>
              ))}
            </Person>
          ),
      )}
    </div>
  );
}

/** Shows every card face up, and every private tap beside what was said. */
export function Revealed(props: Scene) {
  const { view } = props;
  const { stage, reveal } = view;
  if (!reveal) return null;
  return (
    <div class={`ic ic-revealed ${stage.type}`}>
      <FaceUp {...props} />
      {(view.lines.length > 0 || reveal.timeline.length > 0) && (
        <section class="ic-timeline">
          <h2>{view.talk === "text" ? w.result.transcript : w.result.timeline}</h2>
          <Transcript {...props} lines={view.lines} />
        </section>
      )}
      <Credit />
    </div>
  );
}
