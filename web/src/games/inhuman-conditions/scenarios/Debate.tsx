import { Button } from "../../../shell/ui/Button";
import { offered } from "../lookup";
import { Person } from "../parts/Person";
import { Pick } from "../parts/Pick";
import { Field, typedIn } from "../steps/Paperwork";
import type { Playing, Scene } from "../types";
import type { DebateView } from "../types.gen";
import { w } from "../words.en";

export function Platform({ stage }: { stage: DebateView }) {
  if (!stage.office || !stage.value) return null;
  return <p class="ic-banner">{w.debate.platform(stage.office, stage.value)}</p>;
}

export function DebateBoard({ stage, ...props }: Scene & { stage: DebateView }) {
  const { people, step } = props.view;
  const onStage = people.flatMap(({ role }, seat) => (role === "candidate" || role === "moderator" ? [seat] : []));
  const speaking = step === "speech" || step === "spotlight";
  return (
    <>
      <Platform stage={stage} />
      <div class="ic-people">
        {onStage.map((seat) => (
          <Person
            key={seat}
            {...props}
            seat={seat}
            lit={speaking ? seat === stage.speaker : props.toAct.includes(seat)}
          >
            <p>
              {seat === stage.questioner && <span class="pill">{w.debate.questioning}</span>}
              {seat === stage.tapped && <span class="pill worn">{w.debate.tapped}</span>}
              {seat === stage.elected && <span class="pill gold">{w.debate.elected}</span>}
              {!!stage.votes?.[seat] && <span class="pill">{w.debate.votes(stage.votes[seat])}</span>}
            </p>
            <Applause cheers={stage.cheers[seat] ?? 0} boos={stage.boos[seat] ?? 0} />
          </Person>
        ))}
      </div>
    </>
  );
}

export function Applause({ cheers, boos }: { cheers: number; boos: number }) {
  if (!cheers && !boos) return null;
  return (
    <p class="ic-applause">
      <span key={`cheers ${cheers}`}>{w.debate.cheers(cheers)}</span>
      <span key={`boos ${boos}`}>{w.debate.boos(boos)}</span>
    </p>
  );
}

export function ChoosePlatform(props: Playing) {
  const platforms = offered(props, "set_platform");
  if (!platforms.length) return null;
  return (
    <>
      <details class="ic-card">
        <summary>{w.debate.ownPlatform}</summary>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const { office = "", value = "" } = typedIn(event.currentTarget);
            props.act({ type: "set_platform", office, value });
          }}
        >
          <Field label={w.debate.office} name="office" longest={60} />
          <Field label={w.debate.value} name="value" longest={60} />
          <Button kind="primary">{w.debate.announce}</Button>
        </form>
      </details>
      {platforms.map((action) => (
        <Pick key={action.office} verb={w.verbs.choose} onPick={() => props.act(action)}>
          <span class="ic-typed">{action.office}</span>
          <span class="hint">{action.value}</span>
        </Pick>
      ))}
    </>
  );
}
