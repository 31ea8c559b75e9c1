/** The words for who is who in a room, and who is watching. */
import type { PlayerView } from "./types.gen";
import { named } from "./wording";

const satOut: Record<NonNullable<PlayerView["sat_out"]>, string> = {
  chose: "You chose to sit out and watch.",
  host: "The host has asked you to watch instead of playing.",
  away: "You were away, so you are watching.",
};

export const people = {
  satOut,
  running: "You are hosting without playing.",
  botsWillJoin: (bots: number) => `If you start now, ${bots === 1 ? "a bot" : `${bots} bots`} will make up the number.`,
  play: "Play",
  playNext: "Play next game",
  startedWithout: "This game started without you. You are in line for a seat in the next.",
  seatsFull: (seats: number) => `All ${seats} seats are taken this time. You are in line for the game after.`,
  needsDevice: "Needs their own device for this game",
  minded: (by: string | undefined) => `${by ? named(by) : "A bot"} is playing your seat.`,
  takeBack: "Take it back",

  isItThem: (newcomer: string, name: string) => `Is ${named(newcomer)} really ${named(name)}, on a new device?`,
  yes: "Yes, it’s them",
  no: "No, someone else",
  isItYou: (name: string) => `Are you the ${named(name)} who was here before? The host can give you your place back.`,
  isItYouHost: (name: string) => `Are you the ${named(name)} who was here before?`,
  itsMe: "Yes, it’s me",
  notMe: "No, I’m new",
  isReally: (name: string) => `This is ${named(name)}, on a new device`,
  reunited: (name: string) => `${named(name)} now plays on the new device.`,
  undo: "Undo",
  fine: "OK",
  separate: (newcomer: string, name: string) => `Undo: ${named(newcomer)} is not ${named(name)}`,
  separateSure: (name: string) => `Give ${named(name)}’s place back to their old device?`,

  makeHost: "Make host",
  makeHostSure: (name: string) => `Make ${named(name)} the host? Only they can hand it back.`,
  remove: "Remove from the room",
  removeSure: (name: string) => `Remove ${named(name)}? Their browser stays out until you let them back.`,
  removeGuestSure: (name: string) => `Remove ${named(name)}, and their place in the tally?`,
  removed: "Removed",
  letBack: "Let back in",
  youStandIn: "The host is away, so you are the host until they are back.",
  standingIn: "Only the host’s original device can delete the room or make someone else the host.",

  door: {
    ifHost: "If you are the host, on a new device, join under the same name.",
    removed: "The host has removed you from this room. If they let you back in, this page will show it.",
    replaced:
      "Another device has been let in under your name. If that is a mistake, ask the host to tap ⋯ beside your name, and then Undo. Or join as someone new.",
    letBack: "The host has let you back in. Join again to play.",
  },
};
