import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Maze } from "../art/Maze";
import { offered } from "../lookup";
import type { Playing } from "../types";
import { w } from "../words.en";

const LETTERS = [..."ABCDEF"];

/**
 * Shows the maze, the question and the letters to answer with. A Robot's differs in one small line, which gives the
 * order.
 */
export function MazeTask({ question, tried, ...props }: Playing & { question: string; tried: string[] }) {
  const [begun, setBegun] = useState("");
  const { own, keys } = props.view;
  const answers = offered(props, "letters");
  const key = keys[own?.cards[0]?.module ?? ""];
  function add(letter: string) {
    const answer = answers.find(({ letters }) => letters === begun + letter);
    setBegun(answer ? "" : begun + letter);
    return answer && props.act(answer);
  }
  if (!own?.maze) return null;
  return (
    <section class="ic-card ic-task">
      <h3 aria-live="polite">
        {question} {begun && <b>{[...begun].join(" ")} …</b>}
      </h3>
      {tried.length > 0 && <p class="problem">{w.maze.wrong(tried)}</p>}
      <Maze maze={own.maze} />
      <div class="ic-answer">
        <p class="ic-standing">{key ? w.maze.parsed(key) : w.maze.unparsed}</p>
        {answers.length > 0 && (
          <div class="buttons ic-even">
            {LETTERS.map((letter) =>
              begun.endsWith(letter) ? (
                <Button key={letter} kind="primary" onClick={() => setBegun(begun.slice(0, -1))}>
                  <bdi>{letter}</bdi>
                </Button>
              ) : (
                <Button
                  key={letter}
                  disabled={!answers.some(({ letters }) => letters.startsWith(begun + letter))}
                  onClick={() => add(letter)}
                >
                  <bdi>{letter}</bdi>
                </Button>
              ),
            )}
          </div>
        )}
      </div>
    </section>
  );
}
