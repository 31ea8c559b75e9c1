import { useState } from "preact/hooks";
import { hostName, type InRoom, isHost } from "../room";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";
import { stillPlaying } from "./grouping";
import { tables } from "./words.en";

/** Shows what someone who isn't playing can do next: play again at their table, or as the host start a round. */
export function RoundDock(props: InRoom) {
  const { frame } = props;
  const { room } = frame;
  const [ending, setEnding] = useState(false);
  const playing = stillPlaying(room);
  const host = isHost(frame);
  if (host && !playing) {
    return (
      <div class="dock">
        {room.blocker && <p>{t.lobby.blocked(room.blocker)}</p>}
        <RoundButtons {...props} interrupt={false} />
      </div>
    );
  }
  return (
    <div class="dock">
      <p role="status">{playing ? tables.stillPlaying(playing) : tables.hostStarts(hostName(frame))}</p>
      <div class="buttons">
        {host && <Button onClick={() => setEnding(true)}>{tables.endRound}</Button>}
        {frame.table !== null && <PlayAgain {...props} />}
      </div>
      {host && ending && (
        <Sheet title={tables.endRoundTitle} onClose={() => setEnding(false)}>
          <p>
            {tables.stillPlaying(playing)} {tables.endRoundWarning}
          </p>
          <Button onClick={() => setEnding(false)}>{tables.keepPlaying}</Button>
          <RoundButtons {...props} interrupt />
        </Sheet>
      )}
    </div>
  );
}

export function PlayAgain({ link }: InRoom) {
  return <Button onClick={() => link.send({ type: "play_again" })}>{tables.playAgain}</Button>;
}

function RoundButtons({ link, frame: { room }, interrupt }: InRoom & { interrupt: boolean }) {
  const next = room.grouping?.next_round ?? "same";
  const start = (regroup: boolean) => () => link.send({ type: "start", regroup, interrupt });
  return (
    <div class="buttons">
      <Button kind="quiet" onClick={() => link.send({ type: "lobby" })}>
        {t.end.toLobby}
      </Button>
      {next !== "mix" && (
        <Button disabled={!!room.blocker} onClick={start(true)}>
          {next === "swap" ? tables.nextRound.mix : tables.newTables}
        </Button>
      )}
      <Button kind={interrupt ? "danger" : "primary"} disabled={!!room.blocker} onClick={start(false)}>
        {tables.nextRound[next]}
      </Button>
    </div>
  );
}
