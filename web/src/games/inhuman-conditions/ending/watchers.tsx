import type { ComponentChildren } from "preact";
import type { Someone } from "../../../shell/robots/Robot";
import type { Beat } from "../../../shell/show/beats";
import { Avatar } from "../../../shell/ui/Avatar";
import { guessName, nameOf, seatIn } from "../lookup";
import { Crowd } from "../show/Crowd";
import { told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";

const [MOST_CHOICES, MOST_FACES, MOST_WITH_NAMES] = [3, 24, 4];

interface Camp {
  label: string;
  count: number;
  people: Someone[];
}

function Camps({ camps }: { camps: Camp[] }) {
  const [width, height] = [32.5 / camps.length - 1.4, 21.5 / camps.length - 3.4];
  return (
    <div class="ic-camps">
      {camps.map(({ label, count, people }) => {
        const withNames = count <= MOST_WITH_NAMES;
        return (
          <section key={label} class="fades">
            <h3>
              <span class="ic-name">{label}</span> <b>{count}</b>
            </h3>
            <Crowd cell={withNames ? [4.6, 4.4] : [3.1, 3.1]} wide={[width, 9.5]} tall={[16.5, height]} largest={1.5}>
              {people.slice(0, MOST_FACES).map((person, place) => (
                <div key={place} class="ic-watcher" style={{ "--place": place / Math.min(count, MOST_FACES) }}>
                  <Avatar of={person} />
                  {withNames && <bdi class="ic-name">{person.name}</bdi>}
                </div>
              ))}
            </Crowd>
          </section>
        );
      })}
    </div>
  );
}

/** Returns an ending's first beat: what the watchers guessed, or the one given if nobody did. */
export function watchers(ended: Ended, otherwise: { says: string; picture: ComponentChildren }): Beat {
  const guesses = ended.predictions ?? [];
  const beat = { ...otherwise, seconds: 2.5, sound: sounds.verdicts };
  if (!guesses.length) return beat;
  const choices = ended.view.stage.type === "interview" ? ["human", "robot"] : guesses.map(({ choice }) => choice);
  const camps = [...new Set(choices)]
    .map((choice) => {
      const people = guesses.filter((guess) => guess.choice === choice);
      const seat = seatIn(choice);
      const label = seat === null ? guessName(ended, choice) : told.suspects(nameOf(ended, seat));
      return { label, count: people.length, people };
    })
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_CHOICES);
  return { ...beat, says: told.watchers(camps), picture: <Camps camps={camps} /> };
}
