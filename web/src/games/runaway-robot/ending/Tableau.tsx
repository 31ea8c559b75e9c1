import { type Mood, Robot, type Someone } from "../../../shell/robots/Robot";
import { FittedName } from "../../../shell/ui/FittedName";
import { Confetti } from "../art/Confetti";
import { Fate } from "../art/Fate";
import type { Look } from "../art/shapes";
import { Turning } from "../art/Turning";
import { Mark } from "../Mark";
import { aside, inFront } from "./places";

const MOST_ROBOTS = 3;

/** A player, or the watchers who made the same guess, under the tile that they hold up. */
export interface Holder {
  key: string;
  people: Someone[];
  label: string;
  mood: Mood;
  /** Null is a tile that is still face down. */
  tile?: Look | null | undefined;
  right?: boolean | undefined;
  /** Whether the beat is about them. */
  lit?: boolean;
}

export interface TableauProps {
  holders: Holder[];
  /** The Runaway's tile, once it has the middle of the picture. */
  runaway?: { tile?: Look; fate?: "caught" | "escaped" };
  /** Whether everyone is waiting for a tile to turn. */
  tense?: boolean;
}

/** The one picture of an ending. It is given only what its beat may show, and moves from each beat to the next. */
export function Tableau({ holders, runaway, tense }: TableauProps) {
  const place = runaway ? aside : inFront;
  return (
    <div class={`rr-tableau ${tense ? "rr-tense" : ""} ${runaway?.fate === "caught" ? "rr-cheering" : ""}`}>
      <i class="rr-searchlight" />
      <i class="rr-searchlight" />
      {holders.map(({ key, people, label, mood, tile, right, lit }, index) => (
        <div
          key={key}
          class={`rr-holder fades ${lit ? "rr-lit" : ""}`}
          style={{ ...place(index, holders.length), "--i": index }}
        >
          <div class="rr-sign-held">
            {tile !== undefined && <Turning tile={tile ?? undefined} still={!!runaway} />}
            {right !== undefined && <Mark right={right} />}
          </div>
          <div class="rr-people" data-count={Math.min(people.length, MOST_ROBOTS)}>
            {people.slice(0, MOST_ROBOTS).map((person) => (
              <Robot key={person.name} of={person} mood={mood} />
            ))}
          </div>
          <p>
            <FittedName name={label} />
          </p>
        </div>
      ))}
      {runaway && (
        <div class="rr-wanted fades">
          {runaway.tile && runaway.fate ? (
            <Fate tile={runaway.tile} caught={runaway.fate === "caught"} />
          ) : (
            <Turning tile={runaway.tile} />
          )}
        </div>
      )}
      {runaway?.fate === "caught" && <Confetti />}
    </div>
  );
}
