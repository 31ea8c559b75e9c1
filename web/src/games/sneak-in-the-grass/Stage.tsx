import { Avatar } from "../../shell/ui/Avatar";
import { FittedName } from "../../shell/ui/FittedName";
import { useAnnouncing } from "./announcing";
import { Board } from "./board/Board";
import { initialOf, moodOf } from "./board/Pieces";
import { usePlayback } from "./board/playback";
import { LevelLine } from "./campaign/LevelBar";
import { Legend, Log } from "./Details";
import { Heading } from "./Scene";
import type { Scene } from "./types";
import { w } from "./words.en";

/** Shows a match on the TV: the whole board, and beside it who plays and what has just happened. */
export function Stage(props: Scene) {
  const { view, seats } = props;
  const { shown, playing, settled, told } = usePlayback(view);
  useAnnouncing(props, told);
  return (
    <div class="sg sg-stage">
      <div class="sg-frame">
        <Board view={view} seats={seats} tv shown={shown} playing={playing} whole />
      </div>
      <div class="sg-beside">
        <Heading {...props} view={settled} />
        <LevelLine {...props} view={settled} />
        <ul class="sg-players">
          {seats.map((someone, seat) => {
            const state = !shown.players[seat]?.alive ? "dead" : shown.carrier === seat ? "carrying" : undefined;
            return (
              <li key={seat} class={`seat-${seat} ${state ?? ""} ${seat === settled.turn ? "up" : ""}`}>
                <Avatar of={someone} mood={moodOf(shown, seat)} />
                {seats.length > 1 && <b translate={false}>{initialOf(seats, seat)}</b>}
                <p>
                  <FittedName name={someone.name} />
                  {state && <span>{w.states[state]}</span>}
                </p>
              </li>
            );
          })}
        </ul>
        <div class="sg-news" role="log">
          <Log {...props} lines={1} upTo={told} />
        </div>
        <Legend />
      </div>
    </div>
  );
}
