import type { OptionsProps, PrintOptionsProps } from "../../shell/games";
import { Check } from "../../shell/ui/Check";
import { Choice } from "../../shell/ui/Choice";
import { Emblem } from "./art/Emblem";
import { Credit } from "./Credit";
import type { Options as Chosen, Types } from "./types.gen";
import { w } from "./words.en";

type Scenario = NonNullable<Chosen["scenario"]>;
type Switch = keyof typeof w.options.switches;

const INTERVIEW_ONLY: Switch[] = ["quick_start", "continuous_catalyzation"];

export function Options({ options, reference, seats, onChange }: OptionsProps<Types>) {
  const switches = (Object.keys(w.options.switches) as Switch[])
    .filter((name) => options.scenario === "interview" || !INTERVIEW_ONLY.includes(name))
    .filter((name) => onChange || options[name]);
  const bots = seats.flatMap(({ bot }) => bot ?? []);
  return (
    <>
      <div class="ic-scenarios">
        <Choice
          legend={w.options.scenario}
          value={options.scenario}
          choices={Object.entries(w.scenarios).map(([value, words]) => ({ value: value as Scenario, ...words }))}
          onChange={onChange && ((scenario: Chosen["scenario"]) => onChange({ scenario }))}
        />
      </div>
      <Choice
        legend={w.options.talk}
        value={bots.length ? "text" : options.talk}
        choices={[
          { value: "voice", ...w.options.voice },
          { value: "text", ...w.options.text },
        ]}
        onChange={bots.length ? undefined : onChange && ((talk: Chosen["talk"]) => onChange({ talk }))}
      />
      {bots.length > 0 && (
        <p class="hint">
          {w.options.botsType} {options.sealed_files && w.options.noModel}
        </p>
      )}
      {switches.map((name) => (
        <Check key={name} checked={!!options[name]} onChange={onChange && (() => onChange({ [name]: !options[name] }))}>
          {w.options.switches[name].label} <small>{w.options.switches[name].hint}</small>
        </Check>
      ))}
      <Modules
        {...{ options, reference, onChange }}
        hint={w.options.modulesHint}
        unchosen={w.options.anyModule}
        withScript={bots.some((bot) => bot !== "llm")}
      />
      <Credit />
    </>
  );
}

type ModulesProps = Pick<OptionsProps<Types>, "options" | "reference"> & {
  onChange: OptionsProps<Types>["onChange"] | undefined;
  hint: string;
  unchosen: string;
  /** A bot that talks from the script is seated. */
  withScript?: boolean;
};

function Modules({ options, reference, onChange, hint, unchosen, withScript }: ModulesProps) {
  const chosen = options.modules ?? [];
  const toggle = (id: string) => (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return (
    <details class="ic-modules">
      <summary>{chosen.length ? w.options.modules(chosen.length) : unchosen}</summary>
      <p class="hint">{hint}</p>
      {reference.modules.map(({ id, title, pitch, easy, scripted, deeper }) => (
        <Check key={id} checked={chosen.includes(id)} onChange={onChange && (() => onChange({ modules: toggle(id) }))}>
          <Emblem module={id} /> {title} {deeper && <span class="pill">{w.options.deeper}</span>}
          <small>
            {pitch} {easy && w.options.easy} {deeper && w.options.deeperHint}{" "}
            {withScript && !scripted && w.options.unscripted}
          </small>
        </Check>
      ))}
    </details>
  );
}

export function PrintOptions(props: PrintOptionsProps<Types>) {
  return <Modules {...props} hint={w.options.modulesToPrint} unchosen={w.options.allModules} />;
}
