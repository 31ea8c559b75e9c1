import type { AnyGame, Finished, GameTypes, Prediction } from "./games";
import type { RoomLink } from "./link/RoomLink";
import type { PlayerView, RoomView, StateFrame } from "./types.gen";

/** What every screen inside a room is given. */
export interface InRoom {
  link: RoomLink;
  frame: StateFrame;
  game: AnyGame;
}

export function isHost(frame: StateFrame): boolean {
  return frame.you !== null && frame.you === frame.room.host;
}

/** Returns whether this is a host who takes no seat, as a teacher does. */
export function hostsWithoutPlaying(frame: StateFrame): boolean {
  return isHost(frame) && !!playerOf(frame.room, frame.you)?.watching;
}

/** Returns whether a player is neither a bot nor a guest on someone else's device. */
export function hasOwnDevice(player: PlayerView): boolean {
  return player.device === player.id;
}

export function playerOf(room: RoomView, id: string | null | undefined): PlayerView | undefined {
  return room.players.find((player) => player.id === id);
}

export function hostName(frame: StateFrame): string {
  return playerOf(frame.room, frame.room.host)?.name ?? "";
}

/** Returns the seats, each with the robot of the first who plays it. */
export function seatsOf(room: RoomView) {
  return room.seats.map((seat) => ({ ...seat, robot: playerOf(room, seat.players[0])?.robot }));
}

/** Returns those who have played or guessed, best first. */
export function tallied(room: RoomView): PlayerView[] {
  return room.players.filter((player) => player.played || player.guessed).sort((a, b) => b.points - a.points);
}

export function isAlone(room: RoomView): boolean {
  return room.players.filter((player) => !player.bot).length === 1;
}

export function sceneOf({ link, frame }: Pick<InRoom, "link" | "frame">) {
  return {
    byName: frame.room.phase === "over" && frame.seats.length > 1,
    view: frame.view,
    reference: link.reference.value,
    seats: seatsOf(frame.room),
    toAct: frame.to_act,
    tv: frame.room.tv,
    date: frame.room.date,
    now: () => link.now(),
  };
}

/** Returns the match, if it is over and this device played in it. */
export function finishedOf(inRoom: Pick<InRoom, "link" | "frame">): Finished<GameTypes> | undefined {
  const { outcome, room, seats } = inRoom.frame;
  if (!outcome || !seats.length) return undefined;
  return { ...sceneOf(inRoom), outcome, preset: room.preset, own: seats, alone: isAlone(room) };
}

/** Returns what the game would play after the match that has just ended, where that is not the same again. */
export function onwardFrom(inRoom: InRoom) {
  const { outcome, room } = inRoom.frame;
  return outcome ? inRoom.game.nextOptions?.({ ...sceneOf(inRoom), outcome, preset: room.preset }) : undefined;
}

export function optionsOf({ link, frame }: Pick<InRoom, "link" | "frame">) {
  const { options, seats, packs } = frame.room;
  return { options, reference: link.reference.value, seats, packs: packs.length };
}

export function predictionsOf({ room }: StateFrame): Prediction[] {
  return room.players.flatMap(({ name, robot, prediction }) =>
    prediction ? [{ name, robot, choice: prediction }] : [],
  );
}
