import { paintOf } from "../AnswerChip";
import { RobotArt } from "../art/Robot";
import { INK, PAINT } from "../art/shapes";
import { longerThan } from "../longerThan";
import { answerTo, tileOf } from "../lookup";
import { words } from "../show.en";
import type { Move, Scene } from "../types";
import type { Answer } from "../types.gen";
import { type Layout, WIDTH } from "./layout";

/** A Helper's middle stays this far from the sides of the stage. */
const MARGIN = 6.2;

/** Acts a move out: something flies from the player to the tile. It ends unseen, and leaves the stage as it was. */
export function Flight({ layout, move, latest, ...scene }: Scene & { layout: Layout; move: Move; latest: boolean }) {
  const { left = 0, width = 0 } = layout.benches[move.by] ?? {};
  const tile = layout.middleOf(move);
  const stop = Math.min(Math.max(tile, MARGIN), WIDTH - MARGIN);
  const path = { left: `${tile}em`, "--from": `${left + width / 2 - tile}em`, "--aside": `${stop - tile}em` };
  return (
    <div class={`rr-flight ${latest ? "" : "rr-overtaken"}`} style={path} aria-hidden="true">
      <i class="rr-aim" />
      {move.type === "placed" ? (
        <Helper {...scene} move={move} />
      ) : (
        <div class="rr-call">
          <p>{move.type === "flipped" ? words.stage.flip : words.stage.declare(move.number)}</p>
        </div>
      )}
    </div>
  );
}

/** Like the printed tile, it has an answer on each edge, and turns the true one towards the robot. */
function Helper({ move, ...scene }: Scene & { move: Extract<Move, { type: "placed" }> }) {
  const tile = tileOf(scene.reference, move.helper);
  const answer = answerTo(scene, move);
  return (
    <div class="rr-flyer">
      <div class="rr-dial" style={{ "--turn": `${-360 - 90 * tile.answers.indexOf(answer)}deg` }}>
        {tile.answers.map((each, edge) => (
          <div key={edge} style={{ transform: `rotate(${90 * edge}deg)` }}>
            <Words answer={each} />
          </div>
        ))}
      </div>
      <div class="rr-asker" style={{ background: PAINT[tile.colour].pale }}>
        <svg viewBox="0 0 64 86" aria-hidden="true">
          <RobotArt {...tile} />
        </svg>
        <p>{words.stage.questions[tile.asks]}</p>
      </div>
      <div class="rr-true">
        <Words answer={answer} />
      </div>
    </div>
  );
}

function Words({ answer: { facts } }: { answer: Answer }) {
  // One colour of two would mislead.
  const [only] = facts.length === 1 ? facts.filter((fact) => fact.type === "colour" && fact.colours.length === 1) : [];
  const text = facts.map(words.stage.edge).join("\n");
  const paint = only && paintOf(only);
  return (
    <p class={longerThan(12, text)} style={paint && { background: paint, color: INK }}>
      {text}
    </p>
  );
}
