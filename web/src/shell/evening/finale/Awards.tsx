import { Robot } from "../../robots/Robot";
import { awardWords, factOf } from "../gameWords";
import type { Ranked } from "../ranking";
import { words } from "../words.en";

const LONG_FACT = 80;

export function Awards({ people, everyone }: { people: Ranked[]; everyone: Ranked[] }) {
  return (
    <ul class="awards">
      {people.map((each, index) => {
        const award = each.award && awardWords(each.award);
        const fact = factOf(each, everyone) ?? "";
        return (
          <li key={each.player} class="fades" style={{ "--turn": Math.min(index, 6) }}>
            <Robot of={each} mood="happy" />
            <div>
              <p class="award-holder">
                <bdi>{each.name}</bdi> <span>{words.placeAndPoints(each)}</span>
              </p>
              <h3>{award?.title}</h3>
              <p class={fact.length > LONG_FACT ? "long-fact" : ""}>{fact}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
