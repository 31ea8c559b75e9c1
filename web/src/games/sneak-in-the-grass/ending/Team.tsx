import { Robot } from "../../../shell/robots/Robot";
import { Lineup } from "../../Lineup";
import { MowerArt, WarheadArt } from "../board/art";
import type { Ended } from "../types";
import { w } from "../words.en";

/** Shows the headline, and the players' robots: cheering, or knocked over under a mower's glare. */
export function Team({ view, seats, outcome }: Ended) {
  const won = outcome.winners.length > 0;
  const mower = (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <g class={`sg-mower ${won ? "wreck" : "hunting"}`} transform="rotate(180)">
        <MowerArt />
      </g>
    </svg>
  );
  const mowers = outcome.reason !== "warhead" && mower;
  return (
    <div class={`sg sg-team fades ${won ? "won" : "lost"}`}>
      <header>
        {mowers}
        <h2>{w.result.headlines[outcome.reason]}</h2>
        {mowers}
      </header>
      <Lineup kind="" cell={[6.4, 9.4]} wide={[27, 10.2]} tall={[17.5, 16.5]} most={1.5}>
        {seats.map((someone, seat) => {
          const alive = view.players[seat]?.alive;
          return (
            <li key={seat} class={alive ? "" : "dead"} style={{ "--place": `${seat}` }}>
              <span>
                <Robot of={someone} mood={won ? "happy" : "sad"} />
                {view.carrier === seat && (
                  <svg class="sg-held" viewBox="-40 -40 80 80" aria-hidden="true">
                    <WarheadArt />
                  </svg>
                )}
              </span>
              <bdi>{someone.name}</bdi>
              {!alive && <small>{w.states.dead}</small>}
            </li>
          );
        })}
      </Lineup>
    </div>
  );
}
