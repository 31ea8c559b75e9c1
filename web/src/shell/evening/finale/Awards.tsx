import { Robot } from "../../robots/Robot";
import { awardWords } from "../gameWords";
import type { Ranked } from "../ranking";
import { words } from "../words.en";

export function Awards({ people }: { people: Ranked[] }) {
  return (
    <ul class="awards">
      {people.map((each, index) => {
        const award = each.award && awardWords(each.award);
        return (
          <li key={each.player} class="fades" style={{ "--turn": Math.min(index, 6) }}>
            <Robot of={each} mood="happy" />
            <div>
              <p class="award-holder">
                <bdi>{each.name}</bdi> <span>{words.placeAndPoints(each)}</span>
              </p>
              <h3>{award?.title}</h3>
              <p>{award?.fact}</p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
