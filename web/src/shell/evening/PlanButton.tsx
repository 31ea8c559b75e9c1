import { useEffect, useState } from "preact/hooks";
import { cameToPlan, forgetWishToPlan } from "../home/hosting";
import type { InRoom } from "../room";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { eveningOf } from "./eveningOf";
import { words } from "./start.en";

const LENGTHS = [20, 30, 45, 60, 90, 120];

export function PlanButton({ link, frame, label }: InRoom & { label: string }) {
  const [asking, setAsking] = useState(cameToPlan(frame.room.code));
  useEffect(forgetWishToPlan, []);
  const plan = async (minutes: number) => (await link.send({ type: "plan_evening", minutes })) && setAsking(false);
  return (
    <>
      <Button icon="clock" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Sheet title={words.howLong} onClose={() => setAsking(false)}>
          <p>{eveningOf(frame.room)?.round ? words.fromNow : words.pitch}</p>
          <div class="evening-lengths">
            {LENGTHS.map((minutes) => (
              <Button key={minutes} onClick={() => plan(minutes)}>
                {words.length(minutes)}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
