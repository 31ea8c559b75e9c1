import type { ComponentChildren } from "preact";
import type { Someone } from "../shell/robots/Robot";
import { Avatar } from "../shell/ui/Avatar";
import { Icon } from "../shell/ui/Icon";
import { Lineup } from "./Lineup";

export interface Backed {
  /** What was guessed. */
  title: ComponentChildren;
  people: Someone[];
  /** It is left out while the truth is still to come. */
  right?: boolean | undefined;
}

const MOST_GUESSES = 4;
const MOST_PEOPLE = 6;

/** Shows, in an ending, the first few guesses and who made each. */
export function Backers({ guesses }: { guesses: Backed[] }) {
  return (
    <Lineup kind="backers" cell={[13, 11.5]} wide={[34, 14]} tall={[18, 22]} most={1.25}>
      {guesses.slice(0, MOST_GUESSES).map(({ title, people, right }, place) => {
        const shown = people.length > MOST_PEOPLE ? people.slice(0, MOST_PEOPLE - 1) : people;
        const mood = right === undefined ? "thinking" : right ? "happy" : "sad";
        return (
          <li key={place} class="fades" style={{ "--place": `${place}` }}>
            <div class={right === undefined ? "" : right ? "right" : "wrong"}>
              <h3>
                {right !== undefined && <Icon name={right ? "check" : "close"} />}
                {title}
              </h3>
              <p class={people.length > 2 ? "" : "few"}>
                {shown.map((person, index) => (
                  <span key={index}>
                    <Avatar of={person} mood={mood} />
                    <bdi>{person.name}</bdi>
                  </span>
                ))}
                {shown !== people && <b>+{people.length - shown.length}</b>}
              </p>
            </div>
          </li>
        );
      })}
    </Lineup>
  );
}
