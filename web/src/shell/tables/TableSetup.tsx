import { cardOf } from "../games";
import { type InRoom, isHost } from "../room";
import type { Grouping } from "../types.gen";
import { Button } from "../ui/Button";
import { Check } from "../ui/Check";
import { Choice } from "../ui/Choice";
import { Stepper } from "../ui/Stepper";
import { t } from "../words.en";
import { dividesPeople, hasTables, proposal } from "./grouping";
import { SeatingPlan } from "./SeatingPlan";
import { tables } from "./words.en";

/** This many table sizes fit side by side on a phone. */
const SIZES_IN_A_ROW = 6;

/** Shows what becomes of more people than the game seats: tables, turns or teams. */
export function TableSetup(props: InRoom & { turnBased: boolean }) {
  const { link, frame, turnBased } = props;
  const { room } = frame;
  const { grouping } = room;
  if (!grouping) return null;
  const split = room.overflow === "tables";
  const proposed = !!proposal(room);
  // A room stays split when it changes to a game that could seat everyone together.
  const people = grouping.sizes.reduce((sum, size) => sum + size, grouping.left_over);
  const allFit = people <= grouping.most;
  const choices = [
    { value: "tables", label: tables.title, offered: split || grouping.sizes.length > 1 },
    { value: "turns", label: allFit ? tables.oneGame : t.lobby.turns, hint: t.lobby.turnsHint, offered: true },
    { value: "teams", label: t.lobby.teams, hint: t.lobby.teamsHint, offered: turnBased && !allFit },
  ] as const;
  const offered = choices.filter((choice) => choice.offered);
  const host = isHost(frame);
  if (offered.length < 2) return null;
  // At a single table there is only the host's choice to split it, which takes two people.
  if (split && !dividesPeople(grouping) && (!host || people === 1)) return null;
  return (
    <section class="panel table-setup">
      {(split || proposed) && dividesPeople(grouping) && (
        <div>
          <h2>{tables.split(grouping, cardOf(room.game))}</h2>
          <p class="hint">{grouping.left_over ? tables.leftOver(grouping.left_over) : tables.everyonePlays}</p>
        </div>
      )}
      {(host || !(split || proposed)) && (
        <Choice
          legend={allFit ? tables.howToPlay : t.lobby.overflow}
          value={proposed ? "tables" : room.overflow}
          choices={offered}
          onChange={host ? (overflow) => link.send({ type: "set_table", overflow }) : undefined}
        />
      )}
      {proposed && <Contest {...props} grouping={grouping} />}
      {proposed && host && (
        <Button icon="people" onClick={() => link.send({ type: "set_table", overflow: "tables" })}>
          {tables.arrange}
        </Button>
      )}
      {split && host && <TableSize {...props} grouping={grouping} />}
      {hasTables(room) && <Contest {...props} grouping={grouping} />}
      {hasTables(room) && <SeatingPlan {...props} />}
    </section>
  );
}

function TableSize({ link, grouping: { fewest, most, table_size } }: InRoom & { grouping: Grouping }) {
  const sizes = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
  const resize = (size: number) => link.send({ type: "set_table", table_size: size });
  if (sizes.length > SIZES_IN_A_ROW) {
    return <Stepper label={tables.size} value={table_size} least={fewest} most={most} onChange={resize} />;
  }
  const choices = sizes.map((value) => ({ value, label: String(value) }));
  return sizes.length > 1 ? (
    <Choice legend={tables.size} value={table_size} choices={choices} onChange={resize} />
  ) : null;
}

function Contest({ link, frame, grouping }: InRoom & { grouping: Grouping }) {
  // A deal that the host chose goes to every table.
  const { fixed_deal } = frame.room;
  const sameDeal = grouping.same_deal || fixed_deal;
  if (!grouping.can_be_contest) return null;
  if (!isHost(frame)) return sameDeal ? <p>{tables.isContest}</p> : null;
  const toggle = () => link.send({ type: "set_table", same_deal: !sameDeal });
  return (
    <Check checked={sameDeal} onChange={fixed_deal ? undefined : toggle}>
      {tables.contest} <small>{tables.contestHint}</small>
    </Check>
  );
}
