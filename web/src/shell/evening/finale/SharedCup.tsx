import { Robot } from "../../robots/Robot";
import { FittedName } from "../../ui/FittedName";
import type { Step } from "../ranking";
import { words } from "../words.en";
import { Confetti } from "./Confetti";

const MOST_SHOWN = 10;
const MOST_IN_A_ROW = 5;

/** Shows a room in which everyone tied, dancing under one big cup. It is in em, as the podium is. */
export function SharedCup({ step: { people, points } }: { step: Step }) {
  const shown = people.slice(0, MOST_SHOWN);
  return (
    <div class={`shared-cup ${shown.length > MOST_IN_A_ROW ? "crowd" : ""}`}>
      <svg class="cup fades" viewBox="0 0 120 100" aria-hidden="true">
        <path
          d="M32 16H14c0 22 8 30 24 32M88 16h18c0 22-8 30-24 32"
          fill="none"
          stroke="#e0a11b"
          stroke-width="7"
          stroke-linejoin="round"
        />
        <path d="M53 60h14v20H53z" fill="#e0a11b" />
        <path d="M28 4h64v24c0 24-14 38-32 38S28 52 28 28zM42 78h36l8 18H34z" fill="#ffc93c" />
        <path d="M36 12v16c0 8 2 15 6 20" fill="none" stroke="#fff9" stroke-width="4" stroke-linecap="round" />
        <path
          d="M51 24v6M69 24v6M50 41q10 10 20 0"
          fill="none"
          stroke="#1d1840"
          stroke-width="5"
          stroke-linecap="round"
        />
      </svg>
      <p>{people.length > 1 ? words.finale.each(points) : words.points(points)}</p>
      <ul>
        {shown.map((each) => (
          <li key={each.player} class="fades">
            <Robot of={each} mood="happy" />
            <FittedName name={each.name} />
          </li>
        ))}
      </ul>
      {people.length > shown.length && <span>{words.morePlayers(people.length - shown.length)}</span>}
      <Confetti />
    </div>
  );
}
