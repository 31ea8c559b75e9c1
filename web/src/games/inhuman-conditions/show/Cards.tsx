/** The secret cards, as the whole room sees them. One that is face down is not told what it is. */
import { Emblem } from "../art/Emblem";
import { Sign } from "../art/Sign";
import { rulesOf } from "../lookup";
import { shown } from "../show.en";
import type { Held } from "../types.gen";
import { w } from "../words.en";

/** Shows a card at full size. It turns over when it is given its face. */
export function BigCard({ module, card }: { module: string; card?: Held["card"] | undefined }) {
  return (
    <div class="ic-flip ic-big-card">
      <div class="ic-back">
        <Emblem module={module} />
        <b>{shown.secretCard}</b>
      </div>
      {card && (
        <div class="ic-front fades" data-robot={card.type !== "human"}>
          <p class="ic-kind-line">
            <Sign robot={card.type !== "human"} /> <b>{w.inducer.kinds[card.type]}</b>
          </p>
          {rulesOf(card).map((rule) => (
            <p key={rule} class={card.type === "violent" ? "one-of-two" : ""}>
              {rule}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

/** Shows a card as a token. It turns over, `after` so many seconds, when it is told whether it is a Robot's. */
export function SmallCard({ module, robot, after }: { module: string; robot?: boolean | undefined; after?: number }) {
  return (
    <span class="ic-flip ic-small-card" style={{ "--after": `${after ?? 0}s` }}>
      <span class="ic-back">
        <Emblem module={module} />
      </span>
      {robot !== undefined && (
        <span class="ic-front fades" data-robot={robot}>
          <Sign robot={robot} />
        </span>
      )}
    </span>
  );
}
