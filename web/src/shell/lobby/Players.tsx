import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { picksNames } from "../class/NamePicker";
import { realNameOf } from "../class/realNames";
import { words } from "../class/words.en";
import { useGameList } from "../games";
import { people } from "../people.en";
import { type InRoom, isHost, playerOf } from "../room";
import { hasTables, proposal } from "../tables/grouping";
import type { GameInfo, PlayerView, StateFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Badges } from "../ui/Badges";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { named } from "../wording";
import { t } from "../words.en";
import { AddGuest } from "./AddGuest";
import { PlayerSheet } from "./PlayerSheet";
import { headCount, whyNoBot } from "./seatLines";

/** In a list longer than this, people would have to hunt for themselves, and for the button that adds a friend. */
const LONG_LIST = 10;

function hasOwnPanel(frame: StateFrame): boolean {
  return !!frame.you && !isHost(frame) && (picksNames(frame) || frame.room.players.length > LONG_LIST);
}

/** Shows the people on this device, in a class or a crowd. */
export function OnThisDevice(props: InRoom) {
  const { room, you } = props.frame;
  const sharing = useGameList()?.find((game) => game.id === room.game)?.turn_based;
  if (!hasOwnPanel(props.frame)) return null;
  return (
    <section class="panel">
      <h2>{words.onThisDevice}</h2>
      <PlayerList {...props} players={room.players.filter(({ device }) => device === you)} sharing={sharing} />
      {sharing && <AddGuest {...props} kind="primary" />}
    </section>
  );
}

interface ListProps extends InRoom {
  players: PlayerView[];
  sharing: boolean | undefined;
  children?: ComponentChildren;
}

function PlayerList({ players, sharing, children, ...inRoom }: ListProps) {
  const { frame } = inRoom;
  const [managed, setManaged] = useState<string | null>(null);
  const player = playerOf(frame.room, managed);
  return (
    <>
      <ul class="players">
        {players.map((each) => (
          <PlayerRow key={each.id} player={each} frame={frame} sharing={sharing}>
            {frame.you && (isHost(frame) || each.device === frame.you) && (
              <IconButton icon="more" label={t.lobby.manage(each.name)} onClick={() => setManaged(each.id)} />
            )}
          </PlayerRow>
        ))}
        {children}
      </ul>
      {player && <PlayerSheet {...inRoom} player={player} onClose={() => setManaged(null)} />}
    </>
  );
}

export function Players(props: InRoom & { info?: GameInfo | undefined }) {
  const { link, frame, info } = props;
  const { room } = frame;
  const lobby = room.phase === "lobby";
  const addsBots = room.bots_fill && lobby && isHost(frame);
  const canAddBot = addsBots && room.seats.length < room.most_seats;
  const noBot = addsBots && whyNoBot(room);
  const joining = lobby && !room.tables.length ? room.seats.filter(({ owners }) => !owners.length).length : 0;
  const apart = hasOwnPanel(frame);
  const listed = room.players.filter(({ device }) => !apart || device !== frame.you);
  return (
    <section class="panel">
      <h2>
        {apart ? words.everyoneElse : t.lobby.players} <small>{headCount(frame, listed)}</small>
      </h2>
      <PlayerList {...props} players={listed} sharing={info?.turn_based}>
        {isHost(frame) &&
          room.removed.map(({ id, name }) => (
            <li key={id} class="away">
              <div>
                <p>
                  <bdi>{name}</bdi>
                </p>
                <p class="hint">{people.removed}</p>
              </div>
              <Button onClick={() => link.send({ type: "let_back", player: id })}>{people.letBack}</Button>
            </li>
          ))}
      </PlayerList>
      {joining > 0 && <p class="hint">{people.botsWillJoin(joining)}</p>}
      {noBot && <p class="hint">{noBot}</p>}
      <div class="buttons">
        {canAddBot && (
          <Button icon="plus" onClick={() => link.send({ type: "add_bot", bot: "sharp" })}>
            {t.lobby.addBot}
          </Button>
        )}
        {canAddBot &&
          info?.bots
            .filter((bot) => bot !== "sharp")
            .map((bot) => (
              <Button key={bot} kind="quiet" onClick={() => link.send({ type: "add_bot", bot })}>
                {t.lobby.addKind(t.lobby.bot(bot))}
              </Button>
            ))}
        {frame.you && info?.turn_based && !apart && <AddGuest {...props} kind="quiet" />}
      </div>
    </section>
  );
}

interface RowProps {
  player: PlayerView;
  frame: StateFrame;
  /** Whether people can share a device in this game. */
  sharing?: boolean | undefined;
  children?: ComponentChildren;
}

function PlayerRow(props: RowProps) {
  const { player, frame } = props;
  const { room } = frame;
  const seat = room.seats.findIndex((each) => each.players.includes(player.id));
  const carrier = room.players.find((each) => each.id === player.device && each !== player);
  const waiting = carrier && props.sharing === false ? people.needsDevice : t.lobby.nextGame;
  const realName = realNameOf(frame, player.id);
  const table = room.tables.find((each) => each.players.includes(player.id));
  const place = table ? hasTables(room) && named(table.name) : seat >= 0 ? t.lobby.seat(seat) : waiting;
  const details = [
    player.watching && seat < 0 && !table ? t.lobby.watching : !(room.phase === "lobby" && proposal(room)) && place,
    player.bot && t.lobby.bot(player.bot),
    carrier && t.lobby.guestOf(carrier.name),
    !player.connected && t.lobby.away,
  ];
  return (
    <li class={player.connected ? "" : "away"}>
      <Avatar of={player} mood={player.connected ? "calm" : "asleep"} />
      <div>
        <p>
          <bdi>{player.name}</bdi> {realName && <bdi class="real-name">{realName}</bdi>}
          {player.id === frame.you && <span class="pill">{t.lobby.you}</span>}
          {player.id === room.host && <span class="pill gold">{t.lobby.host}</span>}
          <Badges of={player.badges} />
        </p>
        <p class="hint">{details.filter(Boolean).join(" · ")}</p>
      </div>
      {props.children}
    </li>
  );
}
