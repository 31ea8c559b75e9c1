import { Mugshot } from "../art/Mugshot";
import type { secretRules } from "../facts";
import { personOf } from "../lookup";
import { shown, told } from "../show.en";
import type { Scene } from "../types";

/** Shows some secret rules, each beside the player who had to follow it. */
export function SecretRules({ rules, seats }: Pick<Scene, "seats"> & { rules: ReturnType<typeof secretRules> }) {
  return (
    <div class="ic-secret-rules">
      {rules.map(({ seat, text, slips }, place) => {
        const person = personOf({ seats }, seat);
        return (
          <div key={seat} class="ic-sheet fades" style={{ "--place": place }}>
            <Mugshot of={person} mood={slips ? "shocked" : "happy"} />
            <p>
              <b>
                <bdi>{person.name}</bdi>
              </b>{" "}
              {told.quote(text)}
            </p>
            {slips > 0 && <span class="ic-tag bad">{shown.slips(slips)}</span>}
          </div>
        );
      })}
    </div>
  );
}
