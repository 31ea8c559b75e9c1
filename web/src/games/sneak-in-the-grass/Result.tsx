import { useEffect } from "preact/hooks";
import { recall, remember } from "../../shell/preferences";
import { Guesses } from "../Guesses";
import { MowerArt, WarheadArt } from "./board/art";
import { cameTrue } from "./calls";
import type { Ended } from "./types";
import { w } from "./words.en";

export function isBeaten(level: string): boolean {
  return recall(`sneak:beaten:${level}`) !== null;
}

export function Result(ended: Ended) {
  const { view, outcome, note, predictions } = ended;
  const won = outcome.winners.length > 0;
  useEffect(() => {
    if (won && note && view.options.level) remember(`sneak:beaten:${view.options.level}`, "yes");
  }, []);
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
