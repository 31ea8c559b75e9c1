import { Robot, type Someone } from "../../../shell/robots/Robot";
import type { Beat } from "../../../shell/show/beats";
import { headlineOf } from "../facts";
import { personOf } from "../lookup";
import { Crowd } from "../show/Crowd";
import { shown } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";

const MOST_SHOWN = 10;
const SHREDS = Array.from({ length: 14 }, (_, n) => ({
  left: `${(n * 37 + 4) % 96}%`,
  "--place": ((n * 5) % 14) / 14,
}));

function Winners({ title, people, won }: { title: string; people: Someone[]; won: boolean }) {
  return (
    <div class={`ic-winners ${won ? "won" : ""}`}>
      {won && SHREDS.map((style, n) => <i key={n} style={style} />)}
      <h3 class="fades">{title}</h3>
      <Crowd cell={[5.6, 7.6]} wide={[34, 11]} tall={[18, 17]}>
        {people.map((person, place) => (
          <div key={place} class="ic-winner fades">
            <Robot of={person} mood={won ? "happy" : "sad"} />
            <bdi class="ic-name">{person.name}</bdi>
          </div>
        ))}
      </Crowd>
    </div>
  );
}

/** Returns an ending's last beat. */
export function winners(ended: Ended): Beat {
  const people = ended.outcome.winners.map((seat) => personOf(ended, seat));
  const won = people.length > 0;
  const onShow = won ? people.slice(0, MOST_SHOWN) : ended.seats.map((_, seat) => personOf(ended, seat));
  return {
    says: shown.winners(people.map(({ name }) => name)),
    picture: <Winners title={headlineOf(ended)[0]} people={onShow} won={won} />,
    seconds: 2.5,
    sound: won ? sounds.won : sounds.nobodyWon,
  };
}
