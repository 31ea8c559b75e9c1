import { NamePicker, picksNames } from "../class/NamePicker";
import { isOwnHost, realNameOf, showsRealNames } from "../class/realNames";
import { words } from "../class/words.en";
import type { ClientFrame } from "../link/LiveSocket";
import { people } from "../people.en";
import { remember } from "../preferences";
import { hasOwnDevice, type InRoom, isHost } from "../room";
import type { PlayerView, RoomView } from "../types.gen";
import { Button, ConfirmButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";

export function PlayerSheet({ link, frame, player: who, onClose }: InRoom & { player: PlayerView; onClose(): void }) {
  const player = who.id;
  const { room } = frame;
  const place = room.players.indexOf(who);

  async function send(command: ClientFrame) {
    if (!(await link.send(command))) return;
    if (command.type === "rename" && player === frame.you && !picksNames(frame)) remember("name", command.name.trim());
    onClose();
  }

  return (
    <Sheet title={t.lobby.manage(who.name)} onClose={onClose}>
      {picksNames(frame) && (
        <NamePicker
          code={room.code}
          legend={words.pick.other}
          onPick={(name) => send({ type: "rename", player, name })}
        />
      )}
      {!picksNames(frame) && (!who.shielded || who.device === frame.you) && (
        <TextForm
          label={t.lobby.name}
          initial={who.name}
          button={t.lobby.rename}
          onSubmit={(name) => send({ type: "rename", player, name })}
        />
      )}
      {room.classroom && isOwnHost(frame) && showsRealNames(frame) && !who.bot && (
        <TextForm
          label={words.names.real}
          initial={realNameOf(frame, player) ?? ""}
          button={words.names.note}
          onSubmit={(name) => send({ type: "note_name", player, name })}
        />
      )}
      <Button onClick={() => send({ type: "watch", player, watching: !who.watching })}>
        {who.watching ? t.lobby.sitIn : t.lobby.sitOut}
      </Button>
      {isHost(frame) && place > 0 && (
        <Button onClick={() => send({ type: "move", player, to: place - 1 })}>{t.lobby.moveUp}</Button>
      )}
      {isHost(frame) && !room.stand_in && hasOwnDevice(who) && player !== frame.you && (
        <ConfirmButton question={people.makeHostSure(who.name)} onClick={() => send({ type: "make_host", player })}>
          {people.makeHost}
        </ConfirmButton>
      )}
      {isHost(frame) &&
        couldBe(room, who).map((away) => (
          <Button key={away.id} onClick={() => send({ type: "reunite", player: away.id, newcomer: player })}>
            {people.isReally(away.name)}
          </Button>
        ))}
      {who.joined_as && (
        <ConfirmButton question={people.separateSure(who.name)} onClick={() => send({ type: "separate", player })}>
          {people.separate(who.joined_as, who.name)}
        </ConfirmButton>
      )}
      {player !== frame.you && !who.shielded && <Remove who={who} onRemove={() => send({ type: "remove", player })} />}
    </Sheet>
  );
}

/** Shows the button that removes a player. A bot is as quickly added again, so only removing a person asks first. */
function Remove({ who, onRemove }: { who: PlayerView; onRemove(): unknown }) {
  if (who.bot) return <Button onClick={onRemove}>{people.remove}</Button>;
  return (
    <ConfirmButton
      question={(hasOwnDevice(who) ? people.removeSure : people.removeGuestSure)(who.name)}
      onClick={onRemove}
    >
      {people.remove}
    </ConfirmButton>
  );
}

/** Returns the people who are away, and whom this player could be, on a new device and under another name. */
function couldBe(room: RoomView, newcomer: PlayerView): PlayerView[] {
  const playing =
    room.phase === "playing" && room.seats.some((seat) => [...seat.players, ...seat.owners].includes(newcomer.id));
  if (!hasOwnDevice(newcomer) || !newcomer.connected || newcomer.shielded || playing) return [];
  return room.players.filter((player) => hasOwnDevice(player) && !player.connected);
}
