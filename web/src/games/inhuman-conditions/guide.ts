import { isAwaited, nameInPlay, nameOf, SUSPECT } from "./lookup";
import { type Situation, steps } from "./steps.en";
import { teach } from "./teach.en";
import type { Playing, Scene } from "./types";

/** Returns what this step is, and what the reader should do about it. */
export function guide(props: Scene): { title: string; text: string } {
  const { view, toAct } = props;
  const { stage } = view;
  const person = view.people[view.seat ?? -1];
  const speaker = "speaker" in stage ? stage.speaker : null;
  const situation: Situation = {
    stage,
    role: props.byName ? undefined : person?.role,
    mine: isAwaited(props) && !props.byName,
    speaking: speaker !== null && speaker === view.seat && !props.byName,
    background: person?.background?.text ?? "",
    sealed: view.sealed_files,
    shamed: !!props.seats[view.seat ?? -1]?.badges?.includes("mark-of-shame"),
    typed: view.talk === "text",
    awaited: toAct.map((seat) => nameInPlay(props, seat)),
    speaker: nameOf(props, speaker),
    asker: nameOf(props, "asker" in stage ? stage.asker : null),
    asking: "asker" in stage && stage.asker === view.seat,
    malfunctioned: view.people.flatMap((each, seat) => (each.malfunctioned ? [nameInPlay(props, seat)] : [])),
    moved: "moved" in stage && stage.moved.includes(view.seat ?? -1),
    room: "rooms" in stage ? stage.rooms[view.seat ?? -1] : undefined,
  };
  const [title, text] = steps[view.step](situation);
  return { title, text };
}

/** Returns what to try next in a guided game. */
export function coaching({ view, preset, legal }: Playing): string | undefined {
  if (view.step !== "interview") return preset ? teach.coach[preset]?.[view.step] : undefined;
  const said = view.lines.filter((line) => line.seat === SUSPECT && line.step === "interview").length;
  if (preset === "lesson") return teach.investigating[Math.min(said, teach.investigating.length - 1)];
  if (preset !== "lesson-as-suspect" || !view.own) return undefined;
  if (legal.some((action) => action.type === "kill")) return teach.suspected.kill;
  if (view.own.obsession_ends !== null) return teach.suspected.wait;
  if (view.own.pads.some((pad) => pad.hinted)) return teach.suspected.tap;
  return said ? teach.suspected.again : teach.suspected.first;
}
