import { useEffect, useRef, useState } from "preact/hooks";
import { type InRoom, isHost } from "../room";
import { Button } from "../ui/Button";
import { eveningOf } from "./eveningOf";
import { EndEvening, PlanSheet, PlanSummary } from "./PlanSheet";
import { RoundLine } from "./RoundLine";
import { hasStandings, type InEvening } from "./ranking";
import { StandingsBoard } from "./StandingsBoard";
import { words } from "./words.en";

const MOST_SHOWN = 4;

/** Shows the lobby the next few rounds, and the standings. */
export function EveningPanel(props: InEvening) {
  const { evening } = props;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isHost(props.frame)) panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const ahead = evening.rounds.slice(evening.round);
  return (
    <>
      {ahead.length > 0 && (
        <section class="panel" ref={panel}>
          <h2>{words.plan}</h2>
          <PlanSummary evening={evening} />
          <ol class="rounds" style={{ "--before": evening.round }}>
            {ahead.slice(0, MOST_SHOWN).map((round, index) => (
              <li key={index}>
                <RoundLine round={round} before={evening.rounds[evening.round + index - 1]} />
              </li>
            ))}
          </ol>
          <OpenPlan {...props} label={isHost(props.frame) ? words.change : words.wholePlan} />
        </section>
      )}
      {hasStandings(evening) && <StandingsBoard {...props} fresh={false} />}
    </>
  );
}

/** Shows the evening's part of the menu. A room that has played with no plan can have a finale too. */
export function EveningMenu({ onClose, ...inRoom }: InRoom & { onClose(): void }) {
  const { room } = inRoom.frame;
  const evening = eveningOf(room);
  const hasPlayed = evening ? evening.round > 0 : !room.evening && room.players.some(({ played }) => played);
  return (
    <>
      {evening && <OpenPlan {...inRoom} evening={evening} label={words.plan} />}
      {hasPlayed && isHost(inRoom.frame) && <EndEvening {...inRoom} onDone={onClose} />}
    </>
  );
}

function OpenPlan({ label, ...props }: InEvening & { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="clock" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <PlanSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
