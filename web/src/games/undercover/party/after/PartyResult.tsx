import { useState } from "preact/hooks";
import { Avatar } from "../../../../shell/ui/Avatar";
import { Guesses } from "../../../Guesses";
import { betOn, isRace, maskName } from "../lookup";
import { tieOf } from "../news";
import type { PartyEnded, Revealed } from "../types";
import { headlineOf, isRightBet, type Person, peopleOf, reasonOf } from "./outcome";
import { Replayed } from "./Replayed";
import { type Part, w } from "./words.en";

const PARTS: Part[] = ["boldest_lie", "closest_escape", "best_catch"];

function Clip({ person: { story }, part, ...ended }: Revealed & { person: Person; part: Part }) {
  const [plays, setPlays] = useState(0);
  const moment = story[part];
  if (!moment) return null;
  const said = w.caption(moment.kind, ended.view.board.options);
  return (
    <button type="button" onClick={() => setPlays(plays + 1)}>
      <strong>{w.part(part)}</strong>
      <Replayed key={plays} {...ended} moment={moment} />
      <small>{said}</small>
      <span class="unseen">{w.playAgain}</span>
    </button>
  );
}

export function PartyResult(props: PartyEnded) {
  const { view, outcome, byName, predictions = [] } = props;
  const { reveal } = view;
  if (!reveal) return null;
  const ended = { ...props, reveal };
  const own = byName ? undefined : view.me?.seat;
  function betOf(choice: string) {
    const piece = view.pieces.find((each) => betOn(view, each) === choice);
    return piece ? w.betOnMask(maskName(piece)) : w.bet(Number.parseInt(choice, 10), view.board.dashes);
  }
  return (
    <section class="panel up-result">
      <header>
        <h2>{headlineOf(ended)}</h2>
        {own !== undefined && <strong>{outcome.winners.includes(own) ? w.youWon : w.youLost}</strong>}
        <p>
          {!isRace(view) && w.ended(outcome, view)} {reasonOf(ended)} {w.lastDash(tieOf(props))}
        </p>
      </header>
      <div>
        {peopleOf(ended).map((person) => (
          <details key={person.seat} open={person.seat === own}>
            <summary>
              <Avatar of={person.friend} mood={person.won ? "happy" : "calm"} />
              <span>
                <strong>
                  {person.won && "★ "}
                  <bdi>{person.friend.name}</bdi>
                </strong>
                <small>{`${person.award.title}: ${person.award.fact}`}</small>
              </span>
              {person.standing}
            </summary>
            <div>
              {PARTS.map((part) => (
                <Clip key={part} {...ended} person={person} part={part} />
              ))}
              {PARTS.every((part) => !person.story[part]) && <p class="hint">{w.nothingToShow}</p>}
            </div>
          </details>
        ))}
      </div>
      <p class="hint">{w.trueMove}</p>
      <Guesses predictions={predictions} told={betOf} isRight={(choice) => isRightBet(ended, choice)} />
    </section>
  );
}
