import type { GameTypes, ResultProps } from "../shell/games";
import { Icon } from "../shell/ui/Icon";
import { w } from "./guesses.en";
import "./guesses.css";

interface GuessesProps {
  predictions: ResultProps<GameTypes>["predictions"];
  /** Returns a choice as the end of a sentence that begins with names, such as "guessed Robot". */
  told(choice: string): string;
  isRight(choice: string): boolean;
}

/** Shows what those without a seat guessed, with a line for each choice, and the right ones first. */
export function Guesses({ predictions = [], told, isRight }: GuessesProps) {
  const choices = [...new Set(predictions.map(({ choice }) => choice))];
  if (!choices.length) return null;
  choices.sort((a, b) => Number(isRight(b)) - Number(isRight(a)));
  return (
    <ul class="guesses" aria-label={w.title}>
      {choices.map((choice) => {
        const names = predictions.filter((each) => each.choice === choice).map(({ name }) => name);
        const right = isRight(choice);
        return (
          <li key={choice} class={right ? "right" : "wrong"}>
            <Icon name={right ? "check" : "close"} />
            <span>
              {w.made(names, told(choice))} <strong>{right ? w.right(names.length) : w.wrong}</strong>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
