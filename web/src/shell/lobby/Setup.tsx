import { useState } from "preact/hooks";
import { allCards, cardOf } from "../games";
import { GameFacts } from "../home/GameTile";
import { type InRoom, isHost, optionsOf } from "../room";
import type { GameInfo } from "../types.gen";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";
import { BalanceLine } from "./BalanceLine";
import { lessonIsDue } from "./dock";
import { fit } from "./seatLines";

const TIMERS = [0, 30, 60, 120];

export function Setup(props: InRoom & { served: GameInfo[]; info: GameInfo | undefined }) {
  const { link, frame, game, info } = props;
  const { room } = frame;
  const [choosing, setChoosing] = useState(false);
  const card = cardOf(room.game);
  const host = isHost(frame);
  return (
    <section class="panel setup">
      <div class="chosen-game">
        <div class="cover">{card && <card.Cover />}</div>
        <div>
          <h2>{card?.title}</h2>
          <p class="hint">
            {room.blocker && !room.bots_fill
              ? t.table.needs(room.blocker.seats)
              : fit(room, room.most_seats, room.grouping?.left_over)}
          </p>
          {host && <Button onClick={() => setChoosing(true)}>{t.lobby.changeGame}</Button>}
        </div>
      </div>
      {!(room.fixed_deal && game.dealOf) && (
        <game.Options
          {...optionsOf(props)}
          onChange={host ? (options) => link.send({ type: "configure", options }) : undefined}
        />
      )}
      <BalanceLine {...props} />
      {info?.turn_based && <TurnTimer {...props} />}
      {room.fixed_deal && <p class="hint">{t.lobby.fixedDeal}</p>}
      {room.fixed_deal && host && (
        <Button onClick={() => link.send({ type: "configure", deal: null })}>{t.lobby.shuffle}</Button>
      )}
      {host && !lessonIsDue(frame) && <LessonButton {...props} />}
      {choosing && <GamePicker {...props} onClose={() => setChoosing(false)} />}
    </section>
  );
}

export function LessonButton({ link }: InRoom) {
  return (
    <Button icon="tv" onClick={() => link.send({ type: "lesson", slide: 0 })}>
      {t.lobby.lessonForAll}
    </Button>
  );
}

export function TurnTimer({ link, frame }: InRoom) {
  const { turn_seconds } = frame.room;
  return (
    <Choice
      legend={t.lobby.timer}
      value={turn_seconds}
      choices={[...new Set([...TIMERS, turn_seconds])].map((value) =>
        value ? { value, label: t.lobby.seconds(value), hint: t.lobby.timerHint } : { value, label: t.lobby.timerOff },
      )}
      onChange={isHost(frame) ? (seconds) => link.send({ type: "set_table", turn_seconds: seconds }) : undefined}
    />
  );
}

function GamePicker({ link, frame, served, onClose }: InRoom & { served: GameInfo[]; onClose(): void }) {
  const choose = async ({ id, lobby_options }: GameInfo) =>
    (await link.send({ type: "configure", game: id, first_options: lobby_options })) && onClose();
  return (
    <Sheet title={t.lobby.changeGame} onClose={onClose}>
      {allCards.map((card) => {
        const info = card.load && served.find((game) => game.id === card.id);
        const current = card.id === frame.room.game;
        if (info && !info.for_children && frame.room.classroom?.safeguards.childrens_games_only) return null;
        return (
          <button key={card.id} type="button" class="chosen-game" disabled={!info} onClick={() => info && choose(info)}>
            <div class="cover">
              <card.Cover />
            </div>
            <div>
              <strong>{card.title}</strong> {current && <span class="pill">{t.lobby.current}</span>}
              <GameFacts card={card} />
              <p class="hint">{info ? fit(frame.room, info.most) : t.home.notYet}</p>
            </div>
          </button>
        );
      })}
    </Sheet>
  );
}
