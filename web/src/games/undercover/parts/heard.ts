/** What is heard in play. It is worked out without `you` and `me`, so that no phone's sounds say whose it is. */
import type { SeatLabel } from "../../../shell/games";
import type { Effect } from "../../../shell/sound/effect";
import { caughtIn, nameOf } from "../lookup";
import { sounds } from "../sounds";
import type { LogEntry, View } from "../types";
import { w } from "../words.en";

export interface Heard {
  number: number;
  sound: Effect;
  /** What the announcer reads. */
  line: string | undefined;
}

const SHOWN_EARLY_TO_SENDER: LogEntry["kind"][] = ["throw", "yes", "no"];
const ANNOUNCED: LogEntry["kind"][] = ["hit", "no", "finish"];

function soundOf({ kind, role }: LogEntry, named: boolean): Effect {
  if (kind !== "hit") return sounds[kind];
  return role === null && !named ? sounds.sentBack : role === "robot" ? sounds.hitARobot : sounds.caught;
}

/** In the arena a thrower sees the throw a tick before the others. Their phone waits, or it would be heard first. */
export function heardIn(view: View, seats: SeatLabel[]): Heard[] {
  const early = view.log.findIndex(
    ({ kind, tick }) => view.place === "arena" && tick >= view.tick && SHOWN_EARLY_TO_SENDER.includes(kind),
  );
  return view.log.slice(0, early < 0 ? undefined : early).map((entry) => ({
    number: entry.number,
    sound: soundOf(entry, !!caughtIn(view, seats, entry.piece)),
    line: ANNOUNCED.includes(entry.kind)
      ? w.happening(
          entry,
          view.board.options,
          nameOf(view, seats, entry.piece),
          nameOf(view, seats, entry.by),
          caughtIn(view, seats, entry.piece)?.name,
        )
      : undefined,
  }));
}
