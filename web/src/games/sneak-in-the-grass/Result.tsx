import { go } from "../../shell/route";
import { Button } from "../../shell/ui/Button";
import { Guesses } from "../Guesses";
import { MowerArt, WarheadArt } from "./board/art";
import { cameTrue } from "./calls";
import { numberOf } from "./campaign/levels";
import { GAME, scoreOf, starsIn } from "./campaign/progress";
import { Goals } from "./campaign/Stars";
import { w as campaign } from "./campaign/words.en";
import type { Ended } from "./types";
import { w } from "./words.en";

export function Result(ended: Ended) {
  const { view, seats, outcome, note, predictions } = ended;
  const won = outcome.winners.length > 0;
  const alone = note && seats.filter(({ players }) => players?.length).length === 1;
  return (
    <section class="sg sg-result">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {outcome.reason === "warhead" ? (
          <WarheadArt />
        ) : (
          <g class={`sg-mower ${won ? "wreck" : "hunting"}`} transform="rotate(180)">
            <MowerArt />
          </g>
        )}
      </svg>
      <div>
        <h2>{w.result.headlines[outcome.reason]}</h2>
        <Summary {...ended} />
      </div>
      {won && view.stars && <Goals deal={view.deal} won={starsIn(view)} hinted={scoreOf(ended).hinted} />}
      {alone && numberOf(view.options.level) > 0 && <Button onClick={() => go(`solo/${GAME}`)}>{campaign.map}</Button>}
      <Guesses predictions={predictions} told={w.call.told} isRight={(call) => cameTrue(call, ended)} />
    </section>
  );
}

export function Summary({ view, seats, outcome }: Ended) {
  const wrecks = view.robots.filter(({ active }) => !active).length;
  const fallen = view.players.some(({ alive }) => !alive);
  return (
    <>
      {outcome.reason === "warhead" && seats.length > 1 && <p>{w.result.by(seats[view.carrier ?? 0]?.name ?? "")}</p>}
      <p>{outcome.winners.length ? w.result.won(seats.length, fallen) : w.result.lost}</p>
      <p>{w.result.summary(view.round, wrecks, view.robots.length)}</p>
    </>
  );
}
