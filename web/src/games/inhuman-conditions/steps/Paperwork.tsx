import { Button } from "../../../shell/ui/Button";
import { can, nameOf, offered, SUSPECT } from "../lookup";
import { Drawer } from "../parts/Drawer";
import { Pick } from "../parts/Pick";
import { RuleCard } from "../parts/RuleCard";
import type { Playing } from "../types";
import type { InterviewView } from "../types.gen";
import { w } from "../words.en";
import { PenaltyFace } from "./Choices";

const BOXES = [0, 1, 2];

export function Calibration({ stage, ...props }: Playing & { stage: InterviewView }) {
  const { view } = props;
  return (
    <>
      {view.penalty && <RuleCard label={w.penaltyIs} rule={view.penalty} />}
      <div class="ic-calibration">
        <p class="ic-boxes" role="img" aria-label={w.calibration.done(stage.calibrations)}>
          {BOXES.map((box) => (
            <i key={box}>{box < stage.calibrations ? "✓" : ""}</i>
          ))}
        </p>
        {can(props, "swap") && (
          <Drawer label={w.calibration.swap}>
            {(close) =>
              offered(props, "swap").map((action) => (
                <Pick
                  key={action.penalty}
                  verb={w.verbs.swap}
                  onPick={async () => (await props.act(action)) && close()}
                >
                  <PenaltyFace among={stage.discarded} id={action.penalty} />
                </Pick>
              ))
            }
          </Drawer>
        )}
      </div>
    </>
  );
}

export function Field(props: { name: string; label: string; initial?: string; longest: number }) {
  return (
    <label class="ic-notes">
      <span class="ic-label">{props.label}</span>
      <input
        dir="auto"
        required
        autocomplete="off"
        maxLength={props.longest}
        name={props.name}
        defaultValue={props.initial}
      />
    </label>
  );
}

/** Reads the fields themselves, since a copy in the state may be a keystroke behind. */
export function typedIn(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries([...form.querySelectorAll("input")].map(({ name, value }) => [name, value]));
}

export function Identity(props: Playing) {
  const { view } = props;
  const background = view.people[SUSPECT]?.background?.text ?? "";
  const question = view.sealed_files ? w.identity.askSelf : w.identity.askBackground(background);
  if (!can(props, "introduce")) {
    return (
      <section class="ic-card">
        <p class="ic-typed">{w.identity.askName}</p>
        <p class="ic-typed">{question}</p>
      </section>
    );
  }
  return (
    <form
      class="ic-card"
      onSubmit={(event) => {
        event.preventDefault();
        const { name = "", text = "" } = typedIn(event.currentTarget);
        props.act({ type: "introduce", name, text });
      }}
    >
      <p class="ic-typed">{w.identity.askName}</p>
      <Field
        label={view.sealed_files ? w.identity.ownName : w.identity.name}
        name="name"
        initial={nameOf(props, SUSPECT).slice(0, 40)}
        longest={40}
      />
      <p class="ic-typed">{question}</p>
      {view.talk === "text" && <Field label={w.identity.detail} name="text" longest={400} />}
      <Button kind="primary">{w.identity.sign}</Button>
    </form>
  );
}

export function CoverSheet({ view }: Playing) {
  const [topic] = view.topics;
  return (
    <section class="ic-card">
      <h3 class="ic-label">{w.cover(topic?.title ?? "")}</h3>
      <p class="ic-typed ic-light">{topic?.cover}</p>
    </section>
  );
}
