import { cardOf } from "../games";
import type { InRoom } from "../room";
import type { Grouping } from "../types.gen";
import { Button } from "../ui/Button";
import { tables } from "./words.en";

/** Shows the button that takes up the proposed split and starts the round, in one tap. */
export function StartTables({ link, frame, proposed }: InRoom & { proposed: Grouping }) {
  const start = async () =>
    (await link.send({ type: "set_table", overflow: "tables" })) && link.send({ type: "start" });
  return (
    <Button kind="primary" onClick={start}>
      {tables.start(proposed.sizes, cardOf(frame.room.game))}
    </Button>
  );
}
