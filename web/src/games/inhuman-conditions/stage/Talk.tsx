/** What the TV shows while people talk: the lines that they type, or something to listen for, or a question to try. */
import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../../shell/ui/Avatar";
import { Emblem } from "../art/Emblem";
import { nameOf, personOf, rulesOf } from "../lookup";
import { shown } from "../show.en";
import type { Scene } from "../types";
import type { Line, View } from "../types.gen";

const MOST_LINES = 4;
const LONG_LINE = 140;
const TURN_MS = 9000;

/** Returns a place in a list that moves on by itself. */
function useTurning(length: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return turns % length;
}

/** Shows the latest lines that fit. A `question` stays above the answers to it. */
export function Lines({ lines, question, ...scene }: Scene & { lines: Line[]; question?: Line | undefined }) {
  const first = Math.max(lines.length - MOST_LINES, question ? lines.indexOf(question) + 1 : 0);
  const latest = lines.slice(first).map((line) => (
    <div key={scene.view.lines.indexOf(line)} class="ic-speech fades" data-role={scene.view.people[line.seat]?.role}>
      <Avatar of={personOf(scene, line.seat)} />
      <p class={(line.text?.length ?? 0) > LONG_LINE ? "long" : ""}>
        <bdi class="ic-name">{nameOf(scene, line.seat)}</bdi> <bdi translate>{line.text}</bdi>
      </p>
    </div>
  ));
  return (
    <>
      {question && (
        <div key={lines.indexOf(question)} class="ic-sheet ic-asked">
          <h3>{shown.asks(nameOf(scene, question.seat))}</h3>
          <p dir="auto">{question.text}</p>
        </div>
      )}
      {latest.length > 0 && <div class="ic-speeches">{latest.reverse()}</div>}
    </>
  );
}

/** Shows each Robot card that can be in play, in turn. Their order and their time are the same in every game. */
export function ListenFor({ view }: { view: View }) {
  const cards = view.topics.flatMap(({ id, title, robots }) => robots.map((card) => ({ id, title, card })));
  const place = useTurning(cards.length);
  const { id = "", title, card } = cards[place] ?? {};
  if (!card) return null;
  return (
    <div key={place} class="ic-sheet fades">
      <h3>{shown.listen(place + 1, cards.length)}</h3>
      <p>{shown.mayBe[card.type]}</p>
      {rulesOf(card).map((rule) => (
        <p key={rule} class={card.type === "patient" ? "ic-large" : "ic-clause-line"}>
          {rule}
        </p>
      ))}
      <p class="ic-topic">
        <Emblem module={id} /> {title}
      </p>
    </div>
  );
}

export function Questions({ view }: { view: View }) {
  const questions = view.prompts.flatMap(({ prompt }) => prompt.questions);
  const place = useTurning(questions.length);
  return (
    <div key={place} class="ic-sheet fades">
      <h3>{shown.tryAsking}</h3>
      <p class="ic-large">{questions[place]}</p>
    </div>
  );
}
