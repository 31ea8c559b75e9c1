import { useEffect, useState } from "preact/hooks";
import { type InRoom, sceneOf } from "../room";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { t } from "../words.en";

/** Time to see what your own move did, before the cover comes down for the next player. */
const LINGER_MS = 3500;

/** The game, through the seat that this device holds. With several, a cover lies between them. */
export function Seats(props: InRoom) {
  const { link, frame } = props;
  const [shown, setShown] = useState<number | null>(null);
  const next = frame.seats.find((seat) => frame.to_act.includes(seat));
  const open = shown !== null && frame.seats.includes(shown) ? link.bySeat.value[shown] : undefined;
  const passing = next !== undefined && shown !== null && !frame.to_act.includes(shown);
  const nameOf = (seat: number) => frame.room.seats[seat]?.name ?? "";

  // Only a change of turn starts this, so that someone who asks for their seat out of turn can stay in it.
  useEffect(() => {
    const cover = () => setShown((now) => (now === shown ? null : now));
    const timer = passing ? setTimeout(cover, LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [frame.to_act.join()]);

  if (frame.seats.length <= 1) return <Seat key={frame.seat} {...props} />;
  if (!open || shown === null) {
    const first = next ?? frame.seats[0] ?? 0;
    return (
      <div class="pass-cover">
        <Avatar name={nameOf(first)} />
        <h2 aria-live="polite">{t.play.passTo(nameOf(first))}</h2>
        <p>{t.play.noPeeking}</p>
        {[first, ...frame.seats.filter((seat) => seat !== first)].map((seat) => (
          <Button key={seat} kind={seat === first ? "primary" : "plain"} onClick={() => setShown(seat)}>
            {t.play.reveal(nameOf(seat))}
          </Button>
        ))}
      </div>
    );
  }
  return (
    <>
      <div class={`banner ${passing ? "urgent" : ""}`}>
        <p>{t.play.playingAs(nameOf(shown))}</p>
        <Button onClick={() => setShown(null)}>{passing ? t.play.passTo(nameOf(next)) : t.play.cover}</Button>
      </div>
      <Seat key={shown} {...props} frame={open} />
    </>
  );
}

function Seat({ link, frame, game }: InRoom) {
  const to = { seat: frame.seat, match: frame.room.match_number };
  async function preview(action: unknown) {
    const answer = await link.ask({ type: "preview", action, ...to });
    return answer.type === "preview" ? answer.preview : null;
  }
  return (
    <game.Play
      {...sceneOf({ link, frame })}
      legal={frame.room.paused ? [] : frame.legal}
      act={(action) => link.send({ type: "act", action, ...to })}
      preview={preview}
      notes={link.notesOf(frame)}
      note={(key, value) => link.send({ type: "note", key, value, ...to })}
      preset={frame.room.preset}
    />
  );
}
