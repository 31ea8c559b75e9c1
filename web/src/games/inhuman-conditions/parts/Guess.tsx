import { Choice } from "../../../shell/ui/Choice";
import { guessName } from "../lookup";
import type { Playing } from "../types";
import { w } from "../words.en";
import { Drawer } from "./Drawer";

const MOST_IN_THE_DOCK = 3;

/** Shows a watcher's job: to judge the Suspect, or to name a Robot among several. */
export function Guess({
  small,
  ...props
}: Playing & { prediction: NonNullable<Playing["prediction"]>; small: boolean }) {
  const { choices, chosen, make } = props.prediction;
  const made = chosen && w.prediction.yours(guessName(props, chosen));
  const question = (onMade?: () => void) => (
    <Choice
      legend={w.prediction.legends[props.view.stage.type]}
      value={chosen}
      choices={choices.map((value) => ({ value, label: guessName(props, value) }))}
      onChange={(value) => {
        onMade?.();
        return value && make(value);
      }}
    />
  );
  if (!choices.length) return <p>{made}</p>;
  if (choices.length <= MOST_IN_THE_DOCK && !small) return question();
  return (
    <Drawer label={made || w.prediction.open} kind={made ? undefined : "primary"}>
      {(close) => <div class="ic-line-up">{question(close)}</div>}
    </Drawer>
  );
}
