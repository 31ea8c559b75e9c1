import { nameOf } from "../lookup";
import { Person } from "../parts/Person";
import type { Scene } from "../types";
import type { NightView } from "../types.gen";
import { w } from "../words.en";

export function NightBoard({ stage, ...props }: Scene & { stage: NightView }) {
  return (
    <div class="ic-people">
      {props.view.people.map((_, seat) => (
        <Person key={seat} {...props} seat={seat}>
          {props.view.step === "conversation" && seat === stage.asker && <span class="pill">{w.night.asking}</span>}
        </Person>
      ))}
    </div>
  );
}

export function HowStarsWork() {
  return (
    <section class="ic-card">
      <h3 class="ic-label">{w.night.howItWorks}</h3>
      {w.night.explained.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}

export function Scores({ stage, ...props }: Scene & { stage: NightView }) {
  if (!stage.scores) return null;
  return (
    <section class="ic-card">
      <table class="ic-scores">
        <thead>
          <tr>
            {w.night.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {stage.scores.map((score, seat) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{nameOf(props, seat)}</bdi> <small>{w.night.chose(nameOf(props, score.chose))}</small>
              </th>
              <td>{score.own}</td>
              <td>{w.signed(score.margin)}</td>
              <td>{w.signed(-score.votes)}</td>
              <td>
                <b>{score.points}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
