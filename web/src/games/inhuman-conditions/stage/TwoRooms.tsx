import { Broom } from "../art/Furniture";
import { nameOf, seatsAs } from "../lookup";
import { Figure, Name } from "../show/Figure";
import { shown } from "../show.en";
import type { Scene } from "../types";
import type { RoombasView } from "../types.gen";
import { w } from "../words.en";

const ROOMS = ["a", "b"] as const;
/** In rem: the floor of a room, and how far the second room lies from the first. */
const [WIDTH, HEIGHT, ACROSS] = [28.6, 17.4, 30.8];

/** Returns how the fuller room must be laid out for everyone to fit. */
function gridFor(most: number) {
  const rows = most <= 4 ? 1 : most <= 10 ? 2 : 3;
  const columns = Math.ceil(most / rows);
  const [width, height] = [WIDTH / columns, HEIGHT / rows];
  return { columns, width, height, size: Math.min(width * 0.8, (height - 1.6) / 1.5, 7.5) };
}

/** Shows Two Roombas and a Broom. Everyone stands on one floor, so that whoever changes rooms is seen to cross. */
export function TwoRooms({ stage, ...scene }: Scene & { stage: RoombasView }) {
  const { step, people } = scene.view;
  const inRoom = ROOMS.map((room) => stage.rooms.flatMap((where, seat) => (where === room ? [seat] : [])));
  const { columns, width, height, size } = gridFor(Math.max(...inRoom.map((seats) => seats.length)));
  const leads = seatsAs(scene, "investigator");
  function placeOf(seat: number) {
    const side = ROOMS.indexOf(stage.rooms[seat] ?? "a");
    const seats = inRoom[side] ?? [];
    const [row, column] = [Math.floor(seats.indexOf(seat) / columns), seats.indexOf(seat) % columns];
    const spare = columns - Math.min(columns, seats.length - row * columns);
    return `translate(${side * ACROSS + (column + spare / 2) * width}rem, ${row * height}rem)`;
  }
  return (
    <div class="ic-set">
      <div class={`ic-two-rooms ${step === "round" ? "lit" : ""}`}>
        {ROOMS.map((room, side) => (
          <section key={room} class={`ic-room-set ${room}`}>
            <h3>
              {w.channels[room]} <small>{shown.ledBy(nameOf(scene, leads[side] ?? null))}</small>
            </h3>
            <p key={stage.penalties[side]?.id} class="ic-sheet fades">
              <b>{step === "penalty_vote" ? w.roombas.proposed : w.penalty}</b> {stage.penalties[side]?.text}
            </p>
          </section>
        ))}
        {people.map(({ role }, seat) => (
          <div
            key={seat}
            class={`ic-walker ${role === "suspect" ? "" : "official"}`}
            style={{ transform: placeOf(seat), width: `${width}rem`, height: `${height}rem`, "--size": `${size}rem` }}
          >
            <Figure {...scene} seat={seat}>
              {role === "suspect" && <Broom />}
            </Figure>
            <Name {...scene} seat={seat} />
          </div>
        ))}
      </div>
    </div>
  );
}
