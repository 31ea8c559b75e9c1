import type { Beat } from "../../../shell/show/beats";
import { robotSeats } from "../facts";
import { nameOf, seatsAs } from "../lookup";
import { LineUp, type Standing, standing } from "../show/LineUp";
import { told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import type { RoombasView } from "../types.gen";
import { w } from "../words.en";
import { ending } from "./pacing";
import { slips } from "./slips";
import { watchers } from "./watchers";
import { winners } from "./winners";

function Doors({ open }: { open?: "a" | "b" }) {
  return (
    <div class="ic-doors">
      {(["a", "b"] as const).map((room) => (
        <div key={room} class={room === open ? "open" : ""}>
          <p>{room === open && w.roombas.freed}</p>
          <div>
            <b>{w.channels[room]}</b>
            {open && room !== open && <span class="ic-tag bad fades">{w.roombas.closet}</span>}
          </div>
        </div>
      ))}
    </div>
  );
}

export function roombasBeats(ended: Ended, { rooms, freed }: RoombasView): Beat[] {
  if (!freed) return [];
  const out = seatsAs(ended, "suspect").filter((seat) => rooms[seat] === freed);
  const robots = robotSeats(ended);
  const loose = robots.filter((seat) => out.includes(seat));
  const people = (faceUp: boolean, change?: (seat: number) => Partial<Standing>) =>
    out.map((seat) => ({ ...standing(ended, seat, faceUp), ...change?.(seat) }));
  const byCoin = ended.outcome.reason === "no_agreement";
  const buildUp: Beat[] = [
    watchers(ended, { says: told.roomsWait, picture: <Doors /> }),
    {
      says: (byCoin ? told.coin : told.freed)(w.channels[freed]),
      picture: <Doors open={freed} />,
      seconds: 2.8,
      alone: 1,
      sound: byCoin ? sounds.coin : sounds.door,
    },
    {
      says: told.anyRobot,
      picture: <LineUp people={people(false, () => ({ trembling: true }))} />,
      seconds: 2,
      sound: sounds.heartbeat,
    },
    { says: told.cardsTurn, picture: <LineUp people={people(true)} oneByOne />, seconds: 2.6, sound: sounds.cardsTurn },
  ];
  const exposed = (seat: number): Partial<Standing> => ({
    mood: loose.length && !loose.includes(seat) ? "shocked" : "happy",
    dim: loose.length > 0 && !loose.includes(seat),
  });
  return ending(buildUp, [
    {
      says: loose.length ? told.loose(loose.map((seat) => nameOf(ended, seat))) : told.allHuman,
      picture: <LineUp people={people(true, exposed)} />,
      seconds: 2.6,
      alone: 1.7,
      sound: loose.length ? sounds.robot : sounds.human,
    },
    ...slips(ended, loose.length ? loose : robots, 1),
    winners(ended),
  ]);
}
