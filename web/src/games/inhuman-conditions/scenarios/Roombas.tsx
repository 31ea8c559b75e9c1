import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Check } from "../../../shell/ui/Check";
import { can, nameOf, offered } from "../lookup";
import { Person } from "../parts/Person";
import { Examples } from "../parts/RuleCard";
import type { Playing, Scene } from "../types";
import type { RoombasView } from "../types.gen";
import { w } from "../words.en";

const ROOMS = ["a", "b"] as const;

/** Shows who is in which room. With `playing`, a Lead Investigator's own Suspects have a button each. */
export function RoomsBoard({ stage, playing, ...props }: Scene & { stage: RoombasView; playing?: Playing }) {
  const { seat: viewer, step } = props.view;
  const own = stage.rooms[viewer ?? -1];
  const sends = playing ? offered(playing, "send") : [];
  return (
    <div class="ic-rooms">
      {(own === "b" ? [...ROOMS].reverse() : ROOMS).map((room) => (
        <section key={room} class={`ic-room ${room}`}>
          <h3>
            {w.channels[room]}{" "}
            {stage.freed && <span class="pill">{stage.freed === room ? w.roombas.freed : w.roombas.closet}</span>}
          </h3>
          {step !== "penalty_vote" && !stage.freed && (
            <p class="hint">{w.roombas.penalty(stage.penalties[ROOMS.indexOf(room)]?.text ?? "")}</p>
          )}
          <div class="ic-people">
            {stage.rooms.map((where, seat) => {
              const send = sends.find((action) => action.seat === seat);
              return (
                where === room && (
                  <Person key={seat} {...props} seat={seat}>
                    {step !== "round" && stage.moved.includes(seat) && <span class="pill">{w.roombas.moved}</span>}
                    {stage.leaving.includes(seat) && <span class="pill worn">{w.roombas.leaving}</span>}
                    {send && (
                      <Button onClick={() => playing?.act(send)}>
                        {(send.leaving ? w.roombas.send : w.roombas.keep)(nameOf(props, seat))}
                      </Button>
                    )}
                  </Person>
                )
              );
            })}
          </div>
        </section>
      ))}
    </div>
  );
}

export function PenaltyVote({ stage, ...props }: Playing & { stage: RoombasView }) {
  const [rejected, setRejected] = useState<string[]>([]);
  const voting = can(props, "reject");
  const penalties = stage.penalties.map(({ id }) => id).filter((id) => rejected.includes(id));
  const toggle = (id: string) =>
    setRejected(penalties.includes(id) ? penalties.filter((x) => x !== id) : [...penalties, id]);
  return (
    <>
      {stage.replaced > 0 && <p class="ic-aside">{w.roombas.replaced}</p>}
      {stage.penalties.map((card) => (
        <section key={card.id} class="ic-card">
          <p class="ic-typed">{card.text}</p>
          <Examples rule={card} />
          {voting && (
            <Check checked={penalties.includes(card.id)} onChange={() => toggle(card.id)}>
              {w.roombas.reject}
            </Check>
          )}
        </section>
      ))}
      {voting && (
        <Button kind="primary" onClick={() => props.act({ type: "reject", penalties })}>
          {w.roombas.castVote(penalties.length)}
        </Button>
      )}
    </>
  );
}

export function Picks({ stage, ...props }: Scene & { stage: RoombasView }) {
  return stage.picks.map(
    (room, seat) =>
      room && (
        <p key={seat} class="ic-aside">
          {w.roombas.wouldFree(nameOf(props, seat), w.channels[room])}
        </p>
      ),
  );
}
