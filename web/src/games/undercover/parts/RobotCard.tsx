import { useEffect, useRef } from "preact/hooks";
import type { Card } from "../types";
import { w } from "../words.en";

export function Letter({ of, lit = true }: { of: string; lit?: boolean }) {
  return (
    <b class={`uc-letter ${lit ? "" : "unlit"}`} data-letter={of} translate={false}>
      {lit && of}
    </b>
  );
}

/** Shows a card, with its table from a tile's number to steps and a turn. `on` is the number underfoot. */
export function RobotCard({ card, race, on }: { card: Card; race: boolean; on?: number | undefined }) {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [box, cell] = [scroller.current, scroller.current?.querySelector<HTMLElement>(".underfoot")];
    if (box && cell) box.scrollLeft = cell.offsetLeft - box.clientWidth / 2;
  }, [on]);
  const lit = (n: number) => (n === on ? "underfoot" : "");
  return (
    <div class="uc-card">
      <p>
        <Letter of={card.letter} /> <strong>{w.card.move(card.move)}</strong>,{" "}
        {race ? w.card.wait(card.wait) : w.card.turnRule(card.turn)}
      </p>
      <div ref={scroller} tabIndex={card.table.length > 10 ? 0 : undefined}>
        <table>
          <tr>
            <th scope="row">{w.card.tile}</th>
            {card.table.map(({ n }) => (
              <td key={n} class={lit(n)}>
                {n}
              </td>
            ))}
          </tr>
          {!race && (
            <tr>
              <th scope="row">{w.card.turn}</th>
              {card.table.map(({ n, turn }) => (
                <td key={n} class={lit(n)}>
                  <Turn of={turn} />
                </td>
              ))}
            </tr>
          )}
          <tr>
            <th scope="row">{w.card.steps}</th>
            {card.table.map(({ n, steps }) => (
              <td key={n} class={lit(n)}>
                {steps}
              </td>
            ))}
          </tr>
        </table>
      </div>
    </div>
  );
}

const ARROWS = {
  left: "M11 15V7H3M6.5 3L2.5 7l4 4",
  right: "M3 15V7h8M7.5 3l4 4-4 4",
  back: "M12 15V7a3.5 3.5 0 0 0-7 0v7M1.5 11L5 14.5 8.5 11",
};

export function Turn({ of }: { of: keyof typeof w.card.turnNames }) {
  if (of === "straight") return null;
  return (
    <svg class="uc-turn" viewBox="0 0 14 17" role="img" aria-label={w.card.turnNames[of]}>
      <path d={ARROWS[of]} />
    </svg>
  );
}
