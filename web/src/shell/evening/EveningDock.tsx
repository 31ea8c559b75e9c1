import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useGame } from "../games";
import { hostName, isHost } from "../room";
import { DroppedOff } from "../tables/DroppedOff";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { titleOf, variantOf } from "./gameWords";
import { OfferSheet, PlanSheet } from "./PlanSheet";
import type { InEvening } from "./ranking";
import { words } from "./words.en";

/** The rooms' rounds whose lesson this page has put on. A lesson is not stored, so the server can't say. */
const taught = signal<string[]>([]);

/** Shows what comes next, and gives the host the button for it. */
export function EveningDock(props: InEvening) {
  const { frame, evening } = props;
  const { room } = frame;
  return (
    <div class="dock">
      <NextLine {...props} />
      {room.phase === "lobby" && room.blocker && !evening.over && (
        <p>{t.lobby.blocked(room.blocker, room.bots_fill)}</p>
      )}
      {!evening.over && <DroppedOff {...props} />}
      {isHost(frame) && <NextRound {...props} />}
      {!isHost(frame) && !evening.over && <p class="hint">{words.hostStarts(hostName(frame))}</p>}
    </div>
  );
}

export function NextLine({ evening }: InEvening) {
  const next = evening.rounds[evening.round];
  useGame(next?.game); // Its code is then here by the time that the round starts.
  return (
    <p class="next-line" role="status">
      {next ? words.nextIs(titleOf(next), variantOf(next, evening.rounds[evening.round - 1])) : words.lastRoundPlayed}
    </p>
  );
}

/** Shows the host's way on: the lesson, the next round or the finale. */
function NextRound(props: InEvening) {
  const { link, frame, evening } = props;
  const [sheet, setSheet] = useState<"plan" | "add">();
  const close = () => setSheet(undefined);
  const number = evening.round;
  const next = evening.rounds[number];
  const lesson = `${link.code} ${next?.game} ${next?.offer}`;
  const start = () => link.send({ type: "start" });

  async function teach() {
    // Going to the lobby sets the room to the next round's game, whose slides every screen then has.
    if (frame.room.phase !== "lobby" && !(await link.send({ type: "lobby" }))) return;
    if (await link.send({ type: "lesson", slide: 0 })) taught.value = [...taught.value, lesson];
  }

  const teaching = next?.lesson && !taught.value.includes(lesson);
  return (
    <div class="buttons">
      {next && !teaching && (
        <Button kind="quiet" onClick={() => setSheet("plan")}>
          {words.change}
        </Button>
      )}
      {teaching && (
        <Button kind="quiet" onClick={start}>
          {words.skipLesson}
        </Button>
      )}
      {next && (
        <Button kind="primary" onClick={teaching ? teach : start}>
          {teaching ? words.learn : words.start(number)}
        </Button>
      )}
      {!next && (
        <>
          <Button kind="quiet" onClick={() => setSheet("add")}>
            {words.oneMore}
          </Button>
          <Button kind="primary" onClick={() => link.send({ type: "end_evening" })}>
            {words.revealWinner}
          </Button>
        </>
      )}
      {sheet === "plan" && <PlanSheet {...props} onClose={close} />}
      {sheet === "add" && <OfferSheet {...props} round={evening.rounds.length} onClose={close} />}
    </div>
  );
}
