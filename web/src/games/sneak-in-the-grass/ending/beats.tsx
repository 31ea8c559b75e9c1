import { lastOf } from "../../../shell/lists";
import type { Beat } from "../../../shell/show/beats";
import { Backers } from "../../Backers";
import { cameTrue } from "../calls";
import { scoreOf, starsIn } from "../campaign/progress";
import { Goals } from "../campaign/Stars";
import { starsLanding } from "../campaign/sounds";
import { w as campaign } from "../campaign/words.en";
import { namer } from "../Details";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import { Dash, weightOf } from "./Dash";
import { lastMoves } from "./lastMoves";
import { Team } from "./Team";
import { w } from "./words.en";

const SECONDS_A_STEP = 0.4;

export function beats(ended: Ended): Beat[] {
  const { view, seats, outcome, predictions = [] } = ended;
  const name = namer(ended);
  const names = seats.map((seat) => seat.name);
  const { hero, runUp, finish } = lastMoves(view);
  const brink = finish[0] ?? view;
  const dash = { view, seats, tv: ended.tv, around: brink.players[hero]?.at ?? [] };
  const secondsOf = (steps: typeof runUp, most: number) =>
    Math.min(most, 0.8 + SECONDS_A_STEP * steps.reduce((sum, step) => sum + weightOf(step), 0));

  // The most popular call comes first. The order says nothing of which is right.
  const calls = [...new Set(predictions.map(({ choice }) => choice))]
    .map((call) => ({ call, title: w.call(call), people: predictions.filter(({ choice }) => choice === call) }))
    .sort((a, b) => b.people.length - a.people.length);
  const judged = calls.map((each) => ({ ...each, right: cameTrue(each.call, ended) }));
  judged.sort((a, b) => Number(b.right) - Number(a.right));
  const right = predictions.filter(({ choice }) => cameTrue(choice, ended)).map((each) => each.name);

  const { stars, hinted } = scoreOf(ended);

  const all: (Beat | false)[] = [
    calls.length > 0 && { says: w.calls, picture: <Backers guesses={calls} />, seconds: 2.8, sound: sounds.calls },
    runUp.length > 1 && {
      says: w.runUp(name(hero)),
      picture: <Dash {...dash} part="run-up" steps={runUp} />,
      seconds: secondsOf(runUp, 4.5),
    },
    {
      says: w.pause(names, brink.carrier === null ? null : name(brink.carrier)),
      picture: <Dash {...dash} part="pause" steps={[brink]} close />,
      seconds: 2,
      sound: sounds.heartbeat,
    },
    {
      says: w.finish(lastOf(finish)?.event?.type === "attacked" ? name(hero) : null),
      picture: <Dash {...dash} part="finish" steps={finish} close />,
      seconds: secondsOf(finish, 4.5),
      alone: Math.min(1.7, secondsOf(finish, 4.5) / 2),
    },
    {
      says: w.result(outcome.reason, names, name(hero)),
      picture: <Team {...ended} />,
      seconds: 3.8,
      alone: 1,
      sound: outcome.winners.length ? sounds.won : sounds.lost,
    },
    stars > 0 && {
      says: campaign.earned(stars, hinted),
      picture: (
        <div class="sg-earned alone">
          <Goals deal={view.deal} won={starsIn(view)} />
        </div>
      ),
      seconds: 2.2,
      alone: 1.3,
      sound: starsLanding(starsIn(view)),
    },
    right.length > 0 && {
      says: w.calledIt(right),
      picture: <Backers guesses={judged} />,
      seconds: 2.4,
      sound: sounds.calledIt,
    },
  ];
  return all.filter((beat) => beat !== false);
}
