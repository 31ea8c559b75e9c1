import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import { Emblem } from "../art/Emblem";
import { holdsSeveral, moduleTitle } from "../lookup";
import { HowStarsWork } from "../scenarios/Night";
import type { Scene } from "../types";
import type { Held, View } from "../types.gen";
import { w } from "../words.en";
import { PenaltiesInPlay, RuleCard } from "./RuleCard";

/** Returns what a card makes of its holder. Where each player holds several, no one card says what they are. */
function kindOf(view: View, { type }: Held["card"]): string {
  return (holdsSeveral(view) ? w.inducer.oneOfSeveral : w.inducer.youAre)[type];
}

function linesOf({ card }: Held): string[] {
  if (card.type === "human") return [card.text, w.inducer.humanAdvice];
  if (card.type === "patient") return [card.restriction.text, w.inducer.patientAdvice];
  return card.drives.map((drive) => drive.text);
}

/**
 * Shows the face of an inducer card. Every kind has the same colours, the same shape and about as much ink, so that a
 * glance learns nothing.
 */
export function InducerFace({ held, ...props }: Pick<Scene, "reference" | "view"> & { held: Held }) {
  return (
    <span class="ic-inducer">
      <span class="ic-label">
        <Emblem module={held.module} /> <span class="unseen">{moduleTitle(props, held.module)}: </span>
        {held.card.title}
      </span>
      <span class="ic-kind">{kindOf(props.view, held.card)}</span>
      {linesOf(held).map((line) => (
        <span key={line} class="ic-clause">
          {line}
        </span>
      ))}
    </span>
  );
}

export function OwnCards(props: Scene) {
  return props.view.own?.cards.map((held) => <InducerFace key={held.module} {...props} held={held} />);
}

function InFull({ view, held: { card } }: { view: View; held: Held }) {
  const advice = card.type === "violent" && view.stage.type !== "interview" ? "restrained" : card.type;
  return (
    <>
      <section class="ic-card">
        <h3 class="ic-label">{card.title}</h3>
        <p class="ic-typed">
          {kindOf(view, card)} {card.text}
        </p>
        <p>{holdsSeveral(view) && card.type === "human" ? w.inducer.humanAdvice : w.inducer.howTo[advice]}</p>
      </section>
      {card.type === "patient" && <RuleCard label={w.inducer.restriction} rule={card.restriction} />}
      {card.type === "violent" &&
        card.drives.map((drive) => <RuleCard key={drive.text} label={w.inducer.drive} rule={drive} />)}
    </>
  );
}

export function CardButton({ view, short }: { view: View; short?: boolean }) {
  const words = holdsSeveral(view) ? w.inducer.several : w.inducer.one;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{short ? words.short : words.explain}</Button>
      {open && (
        <Sheet title={words.yours} size="full" onClose={() => setOpen(false)}>
          {holdsSeveral(view) && <HowStarsWork />}
          {view.own?.cards.map((held) => (
            <InFull key={held.module} view={view} held={held} />
          ))}
          <PenaltiesInPlay view={view} />
        </Sheet>
      )}
    </>
  );
}
