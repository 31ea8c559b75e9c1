import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NamePicker, picksNames } from "../class/NamePicker";
import { realNameOf } from "../class/realNames";
import { words } from "../class/words.en";
import { people } from "../people.en";
import { type InRoom, isHost, playerOf } from "../room";
import type { GameInfo, PlayerView, StateFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Badges } from "../ui/Badges";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { named } from "../wording";
import { t } from "../words.en";
import { PlayerSheet } from "./PlayerSheet";

const LONG_LIST = 10;

export function Players(props: InRoom & { info?: GameInfo | undefined }) {
  const { link, frame, info } = props;
  const { room } = frame;
  const [managed, setManaged] = useState<string | null>(null);
  const [addingGuest, setAddingGuest] = useState(false);
  const player = playerOf(room, managed);
  const lobby = room.phase === "lobby";
  const canAddBot = lobby && isHost(frame) && room.seats.length < room.most_seats;
  const canShare = !!frame.you && !!info?.turn_based;
  const isHere = (each: PlayerView) => each.device === frame.you;
  // In a long list, those who share a device would have to hunt for themselves, and for the button that adds a friend.
  const ownFirst = !!frame.you && !isHost(frame) && (picksNames(frame) || room.players.length > LONG_LIST);

  async function addGuest(name: string) {
    if (await link.send({ type: "add_guest", name })) setAddingGuest(false);
  }

  const row = (each: PlayerView) => (
    <PlayerRow key={each.id} player={each} frame={frame} sharing={info?.turn_based}>
      {frame.you && (isHost(frame) || each.device === frame.you) && (
        <IconButton icon="more" label={t.lobby.manage(each.name)} onClick={() => setManaged(each.id)} />
      )}
    </PlayerRow>
  );

  return (
    <section class="panel">
      {ownFirst && (
        <>
          <h2>{words.device.title}</h2>
          <ul class="players">{room.players.filter(isHere).map(row)}</ul>
          {canShare && (
            <Button kind="primary" icon="plus" onClick={() => setAddingGuest(true)}>
              {words.device.add}
            </Button>
          )}
          <hr />
        </>
      )}
      <h2>
        {t.lobby.players}{" "}
        <small>
          {room.tables.length ? room.players.length : lobby && t.lobby.seatsTaken(room.seats.length, room.most_seats)}
        </small>
      </h2>
      <ul class="players">
        {room.players.filter((each) => !(ownFirst && isHere(each))).map(row)}
        {isHost(frame) &&
          room.removed.map(({ id, name }) => (
            <li key={id} class="away">
              <Avatar name={name} bot={null} />
              <div>
                <p>
                  <bdi>{name}</bdi>
                </p>
                <p class="hint">{people.removed}</p>
              </div>
              <Button onClick={() => link.send({ type: "let_back", player: id })}>{people.letBack}</Button>
            </li>
          ))}
      </ul>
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
        {canShare && !ownFirst && (
          <Button kind="quiet" icon="people" onClick={() => setAddingGuest(true)}>
            {t.lobby.addGuest}
          </Button>
        )}
      </div>
      {player && <PlayerSheet {...props} player={player} onClose={() => setManaged(null)} />}
      {addingGuest && (
        <Sheet title={t.lobby.addGuest} onClose={() => setAddingGuest(false)}>
          <p>{t.lobby.guestHint}</p>
          {picksNames(frame) ? (
            <NamePicker code={room.code} legend={words.pick.theirs} onPick={addGuest} />
          ) : (
            <TextForm label={t.lobby.guestName} button={t.lobby.add} onSubmit={addGuest} />
          )}
        </Sheet>
      )}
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

export function PlayerRow(props: RowProps) {
  const { player, frame } = props;
  const { room } = frame;
  const seat = room.seats.findIndex((each) => each.players.includes(player.id));
  const carrier = room.players.find((each) => each.id === player.device && each !== player);
  const waiting = carrier && props.sharing === false ? people.needsDevice : t.lobby.nextGame;
  const realName = realNameOf(frame, player.id);
  const table = room.tables.find((each) => each.players.includes(player.id));
  const details = [
    table ? named(table.name) : seat >= 0 ? t.lobby.seat(seat) : player.watching ? t.lobby.watching : waiting,
    player.bot && t.lobby.bot(player.bot),
    carrier && t.lobby.guestOf(carrier.name),
    !player.bot && (player.connected ? t.lobby.here : t.lobby.away),
  ];
  return (
    <li class={player.connected ? "" : "away"}>
      <Avatar name={player.name} bot={player.bot} />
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
