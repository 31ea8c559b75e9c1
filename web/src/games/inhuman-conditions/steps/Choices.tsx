import { Emblem } from "../art/Emblem";
import { offered } from "../lookup";
import { InducerFace } from "../parts/Inducer";
import { Person } from "../parts/Person";
import { Pick } from "../parts/Pick";
import type { Playing } from "../types";
import type { Penalty } from "../types.gen";
import { w } from "../words.en";

export function PenaltyFace({ id, among }: { id: string; among: Penalty[] }) {
  const card = among.find((each) => each.id === id);
  return (
    <>
      <span class="ic-typed">{card?.text}</span>
      {card?.example && <span class="hint">{w.suchAs(card.example)}</span>}
    </>
  );
}

/** Shows whatever is on offer that is chosen by picking one card. */
export function Choices(props: Playing) {
  const { act, reference, view } = props;
  const withBots = props.seats.some((seat) => seat.bot && seat.bot !== "llm");
  return (
    <>
      {offered(props, "discard").map((action) => (
        <Pick key={action.penalty} verb={w.verbs.discard} onPick={() => act(action)}>
          <PenaltyFace among={view.penalty_draft} id={action.penalty} />
        </Pick>
      ))}
      {offered(props, "choose_module").map((action) => {
        const module = reference.modules.find(({ id }) => id === action.module);
        return (
          <Pick key={action.module} verb={w.verbs.choose} onPick={() => act(action)}>
            <span class="ic-typed">
              <Emblem module={action.module} /> {module?.title}{" "}
              {module?.deeper && <span class="pill">{w.options.deeper}</span>}
            </span>
            <span class="hint">
              {module?.pitch} {module?.easy && <b>{w.options.easy}</b>}{" "}
              {module?.deeper && <b>{w.options.deeperHint}</b>}{" "}
              {withBots && !module?.scripted && <b>{w.options.unscripted}</b>}
            </span>
          </Pick>
        );
      })}
      {offered(props, "ask_maze").map((action) => (
        <Pick key={action.asks + action.letter} verb={w.verbs.ask} onPick={() => act(action)}>
          <span class="ic-typed">{w.maze.question(action)}</span>
        </Pick>
      ))}
      {offered(props, "choose_background").map((action) => (
        <Pick key={action.background} verb={w.verbs.choose} onPick={() => act(action)}>
          <span class="ic-typed">{reference.backgrounds.find(({ id }) => id === action.background)?.text}</span>
        </Pick>
      ))}
      {offered(props, "keep").map((action) => {
        const held = view.offered.find(({ module }) => module === action.module);
        return (
          <Pick key={action.module} verb={w.verbs.keep} onPick={() => act(action)}>
            {held && <InducerFace {...props} held={held} />}
          </Pick>
        );
      })}
      {offered(props, "choose").map((action) => (
        <Pick key={action.seat} verb={w.verbs.bySeat[view.step] ?? w.verbs.vote} onPick={() => act(action)}>
          <Person {...props} seat={action.seat} lit={false} />
        </Pick>
      ))}
    </>
  );
}
