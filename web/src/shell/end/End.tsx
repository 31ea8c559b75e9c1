import { useEffect, useState } from "preact/hooks";
import { markLearned } from "../home/playNow";
import { chime } from "../play/alerts";
import { hostName, type InRoom, isHost, predictionsOf, sceneOf } from "../room";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { settle } from "../ui/settle";
import { t } from "../words.en";
import { Replay } from "./Replay";
import { ShareDeal } from "./ShareDeal";
import { Tally } from "./Tally";

/** The game may end under a finger, and a tap that was meant for it must not start the rematch. */
const SETTLE_MS = 700;

export function End(props: InRoom) {
  const { link, frame, game } = props;
  const { room, outcome } = frame;
  const [reviewing, setReviewing] = useState(false);
  const won = frame.seats.some((seat) => outcome?.winners.includes(seat));
  const reviewTitle = game.Review ? t.end.review : t.replay.title;
  const next = game.nextPresets?.[room.preset ?? ""];
  const alone = room.players.filter((player) => !player.bot && !player.watching).length === 1;
  const preset = (alone && next?.preset) || null;
  const onward = outcome && game.nextOptions?.({ ...sceneOf(props), outcome, preset: room.preset });
  function playOn() {
    if (onward) link.send({ type: "configure", options: onward.options });
    return link.send({ type: "start", preset });
  }
  const note = (key: string, value: string | null) =>
    link.send({ type: "note", key, value, seat: frame.seat, match: room.match_number });

  useEffect(() => {
    if (frame.seats.length) {
      markLearned(room.game);
      chime(won ? [523, 659, 784, 1047] : [392, 330, 262]);
    }
    settle(SETTLE_MS);
  }, []);

  return (
    <>
      <div class="scroller">
        <div class="columns end">
          <div>
            {outcome && (
              <game.Result
                {...sceneOf(props)}
                outcome={outcome}
                note={frame.seat === null ? undefined : note}
                predictions={predictionsOf(frame)}
              />
            )}
            <Button icon="bulb" onClick={() => setReviewing(true)}>
              {reviewTitle}
            </Button>
            <ShareDeal {...props} />
            <Tally room={room} />
          </div>
          <div>
            <game.Scene {...sceneOf(props)} />
          </div>
        </div>
      </div>
      <div class="dock">
        {!isHost(frame) && <p>{t.end.waitingFor(hostName(frame))}</p>}
        {isHost(frame) && room.blocker && <p>{t.lobby.blocked(room.blocker)}</p>}
        {isHost(frame) && (
          <div class="buttons">
            <Button kind="quiet" onClick={() => link.send({ type: "lobby" })}>
              {t.end.toLobby}
            </Button>
            {room.preset !== "lesson" && !game.dealIsTheSecret && (
              <Button onClick={() => link.send({ type: "start", same_deal: true })}>{t.end.sameDeal}</Button>
            )}
            <Button kind="primary" disabled={!!room.blocker} onClick={playOn}>
              {onward?.label ||
                (preset && next?.label) ||
                (room.preset === "lesson" ? t.end.playForReal : t.end.rematch)}
            </Button>
          </div>
        )}
      </div>
      {reviewing && room.replay && (
        <Sheet title={reviewTitle} size="full" onClose={() => setReviewing(false)}>
          <Replay id={room.replay} seat={frame.seat} room={room} />
        </Sheet>
      )}
    </>
  );
}
