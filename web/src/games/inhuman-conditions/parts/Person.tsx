import type { ComponentChildren } from "preact";
import { Badges } from "../../../shell/ui/Badges";
import { Emblem } from "../art/Emblem";
import { Mugshot } from "../art/Mugshot";
import { moduleTitle, nameOf, personOf } from "../lookup";
import type { Scene } from "../types";
import { w } from "../words.en";

const OFFICIALS = ["investigator", "go_between", "moderator"];

/** Shows an identity card: all that is public about a seat. */
export function Person(props: Scene & { seat: number; lit?: boolean; children?: ComponentChildren }) {
  const { view, seat, seats } = props;
  const person = view.people[seat];
  if (!person) return null;
  const lit = props.lit ?? props.toAct.includes(seat);
  return (
    <div class={`ic-person ${lit ? "lit" : ""} ${person.malfunctioned ? "broken" : ""}`}>
      <Mugshot
        of={personOf(props, seat)}
        mood={person.malfunctioned ? "shocked" : "calm"}
        official={OFFICIALS.includes(person.role)}
      />
      <div>
        <p class="ic-label">
          {lit && "▸ "}
          {w.roles[person.role]} {seat === view.seat && !props.byName && w.you}
        </p>
        <p>
          <strong>
            <bdi>{nameOf(props, seat)}</bdi>
          </strong>{" "}
          <Badges of={seats[seat]?.badges} />
          {person.malfunctioned && <span class="pill worn">{w.malfunctioned}</span>}
        </p>
        {person.background && view.stage.type !== "two-roombas" && <p class="hint">{person.background.text}</p>}
        {view.topics.length > 1 && (
          <p class="ic-backs">
            {person.modules.map((module) => (
              <span key={module}>
                <Emblem module={module} /> <span>{moduleTitle(props, module)}</span>
              </span>
            ))}
          </p>
        )}
        {props.children}
      </div>
    </div>
  );
}
