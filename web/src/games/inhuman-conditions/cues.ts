/** Which sound follows a change in the game. It reads nothing of a seat's own: not its card, and not its taps. */
import type { Effect } from "../../shell/sound/effect";
import { sounds } from "./sounds";
import type { Scene, Step } from "./types";

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** Returns the public facts that make a sound. */
export function factsOf({ view, toAct }: Pick<Scene, "view" | "toAct">) {
  const { stage, step, people, lines, clock } = view;
  const interview = stage.type === "interview" ? stage : undefined;
  const debate = stage.type === "great-debate" ? stage : undefined;
  const minutes = interview?.catalyzation?.minutes ?? [];
  return {
    step,
    awaited: toAct.join(),
    ends: clock?.ends ?? null,
    malfunctions: people.filter((person) => person.malfunctioned).length,
    lines: lines.filter(({ channel, kind }) => channel === "table" && kind !== "sealed").length,
    calibrations: interview?.calibrations ?? 0,
    tries: interview?.attempts.length ?? debate?.wrong.length ?? 0,
    letters: debate?.letters.length ?? minutes.filter(({ letter }) => letter).length,
    strikes: minutes.filter(({ struck }) => struck).length,
    cheers: sum(debate?.cheers ?? []),
    boos: sum(debate?.boos ?? []),
    penalty: stage.type === "two-roombas" ? `${stage.replaced}` : view.penalty?.id,
    rooms: stage.type === "two-roombas" ? stage.rooms.join() : "",
  };
}

export type Facts = ReturnType<typeof factsOf>;

const ON_ARRIVAL: Record<Step, Effect | undefined> = {
  consent: sounds.rest,
  penalty: sounds.card,
  calibration: sounds.card,
  module: sounds.ticked,
  maze_question: sounds.folder,
  maze: sounds.dealt,
  background: sounds.right,
  assign_background: sounds.right,
  name: sounds.camera,
  cover: sounds.signed,
  ready: sounds.signed,
  interview: sounds.lampOn,
  final_question: undefined,
  final_answer: sounds.question,
  verdict: sounds.decide,
  draft: sounds.dealt,
  conversation: sounds.lampOn,
  final_statement: undefined,
  vote: sounds.decide,
  tie_break: sounds.cardsTurn,
  platform: sounds.folder,
  call_speaker: sounds.gavel,
  speech: sounds.lampOn,
  call_questioner: sounds.gavel,
  spotlight: sounds.question,
  spinal_tap: sounds.decide,
  election: sounds.accused,
  casting_vote: sounds.decide,
  penalty_vote: sounds.card,
  between_rounds: sounds.door,
  round: sounds.lampOn,
  decision: sounds.decide,
  over: undefined,
};

const ON_A_TURN: Partial<Record<Step, Effect>> = {
  consent: sounds.ballot,
  penalty: sounds.card,
  draft: sounds.card,
  maze: sounds.ticked,
  background: sounds.camera,
  conversation: sounds.question,
  final_statement: sounds.gavel,
  spotlight: sounds.question,
  vote: sounds.ballot,
  tie_break: sounds.ballot,
  election: sounds.ballot,
  penalty_vote: sounds.ballot,
  between_rounds: sounds.ticked,
  decision: sounds.ballot,
};

/** Returns the sound of the most important thing that has happened. The clock rings for itself when it runs out. */
export function cueFor(before: Facts, now: Facts): Effect | undefined {
  if (now.malfunctions > before.malfunctions) return sounds.malfunction;
  if (now.rooms !== before.rooms) return sounds.footsteps;
  if (now.step !== before.step) return ON_ARRIVAL[now.step];
  if (now.strikes > before.strikes) return sounds.strike;
  if (now.tries > before.tries) return sounds.wrong;
  if (now.letters > before.letters) return now.step === "maze" ? sounds.right : sounds.ticked;
  if (now.calibrations > before.calibrations) return sounds.ticked;
  if (now.penalty !== before.penalty) return sounds.card;
  if (now.cheers > before.cheers) return sounds.cheer;
  if (now.boos > before.boos) return sounds.boo;
  if (now.lines > before.lines) return sounds.typed;
  if (now.awaited !== before.awaited && ON_A_TURN[now.step]) return ON_A_TURN[now.step];
  return now.ends === before.ends ? undefined : sounds.skipped;
}
