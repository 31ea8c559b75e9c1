import { useEffect, useState } from "preact/hooks";
import { DownloadResults } from "../class/DownloadResults";
import { eveningOf } from "../evening/eveningOf";
import { BetweenRounds } from "../evening/parts";
import { cardOf } from "../games";
import { DailyDock, DailyPanel } from "../progress/parts";
import { finishedOf, hostName, type InRoom, isAlone, isHost, onwardFrom, predictionsOf, sceneOf } from "../room";
import { go } from "../route";
import { hasTables, proposal, stillPlaying } from "../tables/grouping";
import { PlayAgain, RoundDock } from "../tables/RoundDock";
import { ContestWinner, StandingsPanel } from "../tables/Standings";
import { StartTables } from "../tables/StartTables";
import { tables } from "../tables/words.en";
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
  const reviewTitle = game.Review ? t.end.review : t.replay.title;
  const atTables = hasTables(room);
  const note = (key: string, value: string | null) =>
    link.send({ type: "note", key, value, seat: frame.seat, match: room.match_number });

  useEffect(() => settle(SETTLE_MS), []);

  const evening = eveningOf(room);
  const daily = frame.seats.length ? room.date : null;
  const puzzle = game.isPuzzle?.(room.options);
  const soloPage = room.preset && !daily && isAlone(room) && cardOf(room.game)?.solo;
  const result = (
    <div class="scroller">
      <div class="columns end">
        <div>
          {atTables && frame.following === null && <ContestWinner frame={frame} />}
          {outcome && (
            <game.Result
              {...sceneOf(props)}
              outcome={outcome}
              note={frame.seat === null ? undefined : note}
              predictions={predictionsOf(frame)}
            />
          )}
          {daily && <DailyPanel {...props} date={daily} />}
          <div class="buttons">
            {room.replay && (
              <Button icon="bulb" onClick={() => setReviewing(true)}>
                {reviewTitle}
              </Button>
            )}
            {(room.classroom || frame.seat === null) && <DownloadResults {...props} />}
            {soloPage && <Button onClick={() => go(`solo/${room.game}`)}>{soloPage}</Button>}
            {atTables && frame.table !== null && !stillPlaying(room) && !evening && <PlayAgain {...props} />}
          </div>
          {atTables && <StandingsPanel {...props} />}
          {!room.grouping?.deal_hidden && !daily && <ShareDeal {...props} />}
          {!evening && !daily && !puzzle && <Tally room={room} you={frame.you} />}
        </div>
        <div>
          <game.Scene {...sceneOf(props)} />
        </div>
      </div>
    </div>
  );
  return (
    <>
      {evening && !stillPlaying(room) ? (
        <BetweenRounds {...props} evening={evening}>
          {result}
        </BetweenRounds>
      ) : (
        <>
          {result}
          {daily && isHost(frame) ? (
            <DailyDock {...props} date={daily} />
          ) : atTables ? (
            <RoundDock {...props} />
          ) : (
            <RematchDock {...props} />
          )}
        </>
      )}
      {reviewing && room.replay && (
        <Sheet title={reviewTitle} size="full" onClose={() => setReviewing(false)}>
          <Replay id={room.replay} seat={frame.seat} room={room} />
        </Sheet>
      )}
    </>
  );
}

function RematchDock(props: InRoom) {
  const { link, frame, game } = props;
  const { room } = frame;
  const proposed = proposal(room);
  const finished = finishedOf(props);
  const next = (finished && game.nextPreset?.(finished)) ?? game.nextPresets?.[room.preset ?? ""];
  const alone = room.players.filter((player) => !player.bot && !player.watching).length === 1;
  const preset = (alone && next?.preset) || null;
  const onward = preset ? undefined : onwardFrom(props);
  function playOn() {
    if (onward) link.send({ type: "configure", options: onward.options });
    return link.send({ type: "start", preset });
  }
  return (
    <div class="dock">
      {!isHost(frame) && <p>{t.end.waitingFor(hostName(frame))}</p>}
      {isHost(frame) && room.blocker && <p>{t.lobby.blocked(room.blocker, room.bots_fill)}</p>}
      {isHost(frame) && proposed && <p>{tables.split(proposed, cardOf(room.game))}</p>}
      {isHost(frame) && (
        <div class="buttons">
          <Button kind="quiet" onClick={() => link.send({ type: "lobby" })}>
            {t.end.toLobby}
          </Button>
          {room.preset !== "lesson" &&
            !game.dealIsTheSecret &&
            !game.isPuzzle?.(room.options) &&
            onward?.sameDeal !== false && (
              <Button onClick={() => link.send({ type: "start", same_deal: true })}>
                {onward?.sameDeal || t.end.sameDeal}
              </Button>
            )}
          {proposed ? (
            <StartTables {...props} proposed={proposed} />
          ) : (
            <Button kind="primary" disabled={!!room.blocker} onClick={playOn}>
              {onward?.label ||
                (preset && next?.label) ||
                (room.preset === "lesson" ? t.end.playForReal : t.end.rematch)}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
