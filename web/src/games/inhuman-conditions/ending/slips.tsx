import { lastOf } from "../../../shell/lists";
import type { Someone } from "../../../shell/robots/Robot";
import type { Beat } from "../../../shell/show/beats";
import { Mugshot } from "../art/Mugshot";
import { nameOf, personOf } from "../lookup";
import { told } from "../show.en";
import { sounds } from "../sounds";
import type { Ended } from "../types";
import type { Moment, View } from "../types.gen";

const TELLING: Moment["kind"][] = ["violation", "drive", "penalty"];

interface EvidenceProps {
  of: Someone;
  /** Each tap's place along the game, from 0 to 1. */
  pins: { along: number; penalty: boolean; shown: boolean }[];
  label?: string | undefined;
  rule?: string | undefined;
  quote?: string | undefined;
}

function Evidence({ of, pins, label, rule, quote }: EvidenceProps) {
  return (
    <div class="ic-evidence">
      <Mugshot of={of} mood={pins.length ? "shocked" : "happy"} />
      <div key={`${label} ${quote}`} class="ic-sheet fades">
        {quote && <p class="ic-quote">{told.quote(quote)}</p>}
        {label && <h3>{label}</h3>}
        <p class={quote ? "" : "ic-quote"}>{rule}</p>
      </div>
      <div class="ic-tape">
        {pins.map(({ along, penalty, shown }, index) => (
          <i key={index} class={`${penalty ? "paid" : ""} ${shown ? "now" : ""}`} style={{ left: `${along * 100}%` }} />
        ))}
      </div>
    </div>
  );
}

/** Returns the typed line that a tap was about. Nothing that was typed under Sealed Files is ever brought up again. */
function lineOf(view: View, moment: Moment): string | undefined {
  const line = view.sealed_files ? undefined : view.lines[moment.after - 1];
  return (line?.seat === moment.seat && line.at !== null && line.text) || undefined;
}

/** Returns what the Penalty was. Where two were in play, a tap doesn't say which was performed. */
function penaltyOf({ stage, penalty, perma_penalty }: View): string {
  const inPlay = stage.type === "two-roombas" ? stage.penalties : [penalty];
  return [...inPlay, perma_penalty].flatMap((card) => card?.text ?? []).join(" / ");
}

/** Returns a beat for the first slip of these Robots, and up to `most` in all. It is one beat if they never slipped. */
export function slips(ended: Ended, robots: number[], most: 1 | 2): Beat[] {
  const { view } = ended;
  const moments = (view.reveal?.timeline ?? [])
    .filter(({ seat, kind }) => robots.includes(seat) && TELLING.includes(kind))
    .sort((a, b) => a.at - b.at || a.seat - b.seat || TELLING.indexOf(a.kind) - TELLING.indexOf(b.kind));
  const beat = { seconds: 2.8, sound: sounds.slip };
  const [first] = moments;
  if (!first) {
    const [seat = 0] = robots;
    const violent = view.reveal?.cards[seat]?.[0]?.card.type === "violent";
    const says = violent ? told.noTasks(nameOf(ended, seat)) : told.noSlips(robots.map((each) => nameOf(ended, each)));
    const picture = <Evidence of={personOf(ended, seat)} pins={[]} rule={violent ? told.idle : told.spotless} />;
    return [{ ...beat, says, picture }];
  }
  const second = moments.find(({ kind }) => kind !== first.kind) ?? lastOf(moments.slice(1));
  const length = 1.15 * Math.max(60_000, ...moments.map(({ at }) => at));
  return [first, ...(second && most > 1 ? [second] : [])].map((moment) => ({
    ...beat,
    says: told.slip(nameOf(ended, moment.seat), moment),
    picture: (
      <Evidence
        of={personOf(ended, moment.seat)}
        pins={moments
          .filter(({ seat }) => seat === moment.seat)
          .map((each) => ({ along: each.at / length, penalty: each.kind === "penalty", shown: each === moment }))}
        label={told.slipLabels[moment.kind]}
        rule={moment.kind === "penalty" ? penaltyOf(view) : moment.text}
        quote={lineOf(view, moment)}
      />
    ),
  }));
}
