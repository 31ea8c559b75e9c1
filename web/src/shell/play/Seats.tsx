import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ClientFrame } from "../link/LiveSocket";
import { type InRoom, isHost, sceneOf, seatsOf } from "../room";
import { hasTables, shownTable } from "../tables/grouping";
import type { StateFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { settle } from "../ui/settle";
import { t } from "../words.en";

const COVER_SETTLE_MS = 1000;

/** Shows the game, through the seat that this device holds. With several, a cover lies between their secrets. */
export function Seats(props: InRoom) {
  return props.game.nothingSecret ? <OpenSeats {...props} /> : <CoveredSeats {...props} />;
}

/** Shows the seat whose turn it is, and offers what any of the device's seats can do. */
function OpenSeats(props: InRoom) {
  const { link, frame } = props;
  const own = frame.seats.flatMap((seat) => link.bySeat.value[seat] ?? []);
  const shown = own.find(({ seat, to_act }) => seat !== null && to_act.includes(seat)) ?? own[0] ?? frame;
  return <Seat {...props} frame={shown} others={own.filter((other) => other !== shown)} />;
}

function CoveredSeats(props: InRoom) {
  const { link, frame } = props;
  const [opened, setOpened] = useState<{ seat: number } | null>(null);
  // A device that was shared stays covered when it is down to one seat: the wrong person may be holding it.
  const shared = useRef(false);
  shared.current ||= frame.seats.length > 1;
  const next = frame.seats.find((seat) => frame.to_act.includes(seat));

  // The cover falls in the very render that passes the turn to another seat here, and an effect would be too late. Only
  // a change of turn does it, so that someone who asks for their seat out of turn can stay in it.
  const turn = useRef("");
  const passedOn = useRef(opened);
  if (turn.current !== frame.to_act.join() && next !== undefined && !frame.to_act.includes(opened?.seat ?? next)) {
    passedOn.current = opened;
  }
  turn.current = frame.to_act.join();
  const shown = opened && opened !== passedOn.current && frame.seats.includes(opened.seat) ? opened.seat : null;
  const open = shown === null ? undefined : link.bySeat.value[shown];

  if (!shared.current || frame.seats.length === 0) return <Seat key={frame.seat} {...props} />;
  if (!open || shown === null) return <Cover {...props} next={next} onOpen={(seat) => setOpened({ seat })} />;
  return (
    <>
      <div class="banner">
        <p>{t.play.playingAs(frame.room.seats[shown]?.name ?? "")}</p>
        <Button onClick={() => setOpened(null)}>{t.play.cover}</Button>
      </div>
      <Seat key={shown} {...props} frame={open} />
    </>
  );
}

function Cover({ link, frame, game, next, onOpen }: InRoom & { next: number | undefined; onOpen(seat: number): void }) {
  const nameOf = (seat: number) => frame.room.seats[seat]?.name ?? "";
  const seats = [...frame.seats].sort((a, b) => Number(b === next) - Number(a === next));
  useLayoutEffect(() => settle(COVER_SETTLE_MS), []);
  return (
    <div class="pass-cover">
      {game.LastMove && <game.LastMove {...sceneOf({ link, frame })} byName />}
      {next !== undefined && <Avatar of={seatsOf(frame.room)[next] ?? { name: "" }} />}
      <h2 aria-live="polite">
        {next === undefined ? t.play.waitingFor(frame.to_act.map(nameOf)) : t.play.passTo(nameOf(next))}
      </h2>
      <p>{t.play.noPeeking}</p>
      {seats.map((seat) => (
        <Button key={seat} kind={seat === next ? "primary" : "plain"} onClick={() => onOpen(seat)}>
          {t.play.reveal(nameOf(seat))}
        </Button>
      ))}
    </div>
  );
}

function Seat({ link, frame, game, others = [] }: InRoom & { others?: StateFrame[] }) {
  const to = { seat: frame.seat, match: frame.room.match_number };
  const sending = link.unanswered.value.some(
    (sent) => sent.type === "act" && (others.length > 0 || sent.seat === frame.seat),
  );
  const choices = frame.room.predictions;
  const make = (choice: string) => link.send({ type: "predict", choice, table: shownTable(frame) });
  const prediction = { choices, chosen: frame.prediction, make };
  const referee = (action: unknown) =>
    link.send({ type: "referee", action, match: to.match, table: shownTable(frame) });
  async function ask<Answer>(question: ClientFrame) {
    const answer = await link.ask(question);
    return answer.type === "preview" ? (answer.preview as Answer) : null;
  }
  const { date } = frame.room;
  const restart = () =>
    link.send({ type: "start", interrupt: true, ...(date ? { preset: "daily", date } : { same_deal: true }) });
  const legal = [frame, ...others].flatMap((each) => each.legal);
  const seatFor = (action: unknown) =>
    [frame, ...others].find((each) => each.legal.some((listed) => JSON.stringify(listed) === JSON.stringify(action)))
      ?.seat ?? frame.seat;
  return (
    <game.Play
      {...sceneOf({ link, frame })}
      byName={others.length > 0}
      legal={!game.realTime && (frame.room.paused || sending) ? [] : legal}
      sending={sending}
      paused={frame.room.paused || frame.room.held || frame.room.stalled}
      act={(action) => link.send({ type: "act", action, ...to, seat: seatFor(action) })}
      referee={isHost(frame) ? referee : undefined}
      hint={() => ask({ type: "hint", ...to })}
      query={(query) => ask({ type: "query", query, ...to })}
      attempt={(action) => link.attempt({ type: "act", action, ...to })}
      attemptOnce={(action) => link.attemptOnce({ type: "act", action, ...to })}
      preview={(action) => ask({ type: "preview", action, ...to })}
      notes={link.notesOf(frame)}
      note={(key, value) => link.send({ type: "note", key, value, ...to })}
      preset={frame.room.preset}
      restart={isHost(frame) && !hasTables(frame.room) && !frame.room.evening ? restart : undefined}
      prediction={frame.you && frame.seat === null && (choices.length || frame.prediction) ? prediction : undefined}
    />
  );
}
