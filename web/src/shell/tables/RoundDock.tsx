import { useState } from "preact/hooks";
import { eveningOf } from "../evening/eveningOf";
import { hostName, type InRoom, isHost, onwardFrom } from "../room";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";
import { DroppedOff } from "./DroppedOff";
import { stillPlaying } from "./grouping";
import { WatchSheet } from "./Standings";
import { tables } from "./words.en";

/** Shows what someone who isn't playing can do next. */
export function RoundDock(props: InRoom) {
  const { frame } = props;
  const { room } = frame;
  if (stillPlaying(room)) return <WhileOthersPlay {...props} />;
  return (
    <div class="dock">
      {!isHost(frame) && <p>{tables.hostStarts(hostName(frame))}</p>}
      {isHost(frame) && room.blocker && <p>{t.lobby.blocked(room.blocker, room.bots_fill)}</p>}
      <DroppedOff {...props} />
      {isHost(frame) && <RoundButtons {...props} interrupt={false} />}
    </div>
  );
}

function WhileOthersPlay(props: InRoom) {
  const { frame } = props;
  const [sheet, setSheet] = useState<"watch" | "end">();
  const close = () => setSheet(undefined);
  const playing = tables.stillPlaying(stillPlaying(frame.room));
  const evening = eveningOf(frame.room);
  const hasTable = frame.table !== null;
  return (
    <div class="dock">
      <p role="status">{playing}</p>
      <div class="buttons">
        {isHost(frame) && <Button onClick={() => setSheet("end")}>{tables.endRound}</Button>}
        {hasTable && !frame.room.grouping?.deal_hidden && (
          <Button onClick={() => setSheet("watch")}>{tables.watch}</Button>
        )}
        {hasTable && <PlayAgain {...props} />}
      </div>
      {sheet === "watch" && <WatchSheet {...props} onClose={close} />}
      {sheet === "end" && isHost(frame) && (
        <Sheet title={tables.endRoundTitle} onClose={close}>
          <p>
            {playing} {tables.endRoundWarning}
          </p>
          <Button onClick={close}>{tables.keepPlaying}</Button>
          {evening ? (
            <Button kind="danger" onClick={() => props.link.send({ type: "lobby" })}>
              {t.play.yes}
            </Button>
          ) : (
            <RoundButtons {...props} interrupt />
          )}
        </Sheet>
      )}
    </div>
  );
}

/** Once every table has finished, the button must be told from the host's, which starts them all. */
export function PlayAgain({ link, frame }: InRoom) {
  const label = stillPlaying(frame.room) ? tables.playAgain : tables.playAgainHere;
  return <Button onClick={() => link.send({ type: "play_again" })}>{label}</Button>;
}

function RoundButtons({ interrupt, ...inRoom }: InRoom & { interrupt: boolean }) {
  const { link } = inRoom;
  const { room } = inRoom.frame;
  // The options can't change under a table that is still playing.
  const onward = interrupt ? undefined : onwardFrom(inRoom);
  const next = room.grouping?.next_round ?? "same";
  const start = (regroup: boolean) => () => {
    if (onward) link.send({ type: "configure", options: onward.options });
    return link.send({ type: "start", regroup, interrupt });
  };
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
        {onward?.label ?? tables.nextRound[next]}
      </Button>
    </div>
  );
}
